import type { Filling } from '@shared/board/values'
import type { Verdict } from './verdict'

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'extreme', 'insane'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export const rankOf = (difficulty: Difficulty): number => DIFFICULTIES.indexOf(difficulty)

export interface Step {
  technique: string
  difficulty: Difficulty
  score: number
  text: string
  /** The cells that the reasoning rests on. */
  cells: readonly number[]
  placed: [cell: number, value: number][]
  /** The values that each cell loses, as a mask with a bit for each value. */
  removed: [cell: number, values: number][]
}

export interface Grade {
  verdict: Verdict
  /** Null unless the puzzle is unique and its grading ran to the end. */
  difficulty: Difficulty | null
  /** From 1 for the easiest. Its whole part is the difficulty's place on the scale. */
  score: number | null
  /** True when the named techniques finish the board with no search. */
  logical: boolean
  steps: Step[]
  /** Each cell's possible values before the first step, as a mask. */
  start: number[]
  /** Why grading ended early, if it did. */
  stopped?: string
}

export interface Hint {
  /** Comes first and alone: there is no use reasoning on from a wrong position. */
  mistake?: { text: string; cells: readonly number[] }
  /** The reasoning up to the next thing that can be entered. Empty if no technique applies. */
  steps: Step[]
  /** What each cell can still hold in the player's position, as a mask. */
  possible: number[]
}

/** The index of the first step that is as hard as any. */
export const hardestStep = (steps: readonly Step[]): number =>
  steps.reduce((hardest, { score }, i) => (score > steps[hardest].score ? i : hardest), 0)

/** The board as it stands after some steps. */
export function fillingAfter(start: readonly number[], steps: readonly Step[]): Required<Filling> {
  const notes = [...start]
  const values = notes.map(() => 0)
  for (const { placed, removed } of steps) {
    for (const [cell, value] of placed) values[cell] = value
    for (const [cell, lost] of removed) notes[cell] &= ~lost
  }
  return { values, notes }
}
