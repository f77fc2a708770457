import type { NotedFilling } from '@shared/board/values'
import type { Judged } from './verdict'

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'extreme', 'insane'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export const rankOf = (difficulty: Difficulty): number => DIFFICULTIES.indexOf(difficulty)

/** A technique, as `regent techniques` lists it. */
export interface TechniqueEntry {
  /** Its name in a step. */
  technique: string
  /** The easiest level at which it is used. */
  difficulty: Difficulty
  /** How hard it is within that level, from 0 up to 1. */
  effort: number
  /** What it is, in a sentence or two. */
  text: string
  /** It is one constraint's own step. */
  isOfConstraint?: boolean
}

/** The hardest that a step may be: any of a level, or as hard as a technique. */
export type Ceiling = Difficulty | Pick<TechniqueEntry, 'difficulty' | 'effort'>

/** A place on one scale, on which a level stands just below the next. */
export const heightOf = (ceiling: Ceiling): number =>
  typeof ceiling === 'string'
    ? rankOf(ceiling) + 0.999
    : rankOf(ceiling.difficulty) + ceiling.effort

export const easiestFirst = (a: Ceiling, b: Ceiling): number => heightOf(a) - heightOf(b)

export type Candidate = [cell: number, value: number]

/** Which of two things that an argument sets against each other: a fish's rows and its columns, say. */
export type Group = 0 | 1

/** What is drawn of a step's argument, on the board as it stands before the step. */
export interface Figure {
  /** The units, blocks or cages that are counted. A label is a few characters, such as a sum. */
  areas?: { cells: readonly number[]; group: Group; label?: string }[]
  /** The candidates that make the pattern, as a mask for each cell. */
  marked?: [cell: number, values: number, group: Group][]
  /** A chain's arrows, in order. Of a strong link's ends one is true; of a weak link's, not both. */
  links?: { from: Candidate; to: Candidate; isStrong: boolean }[]
  /** What a what-if supposes, then each thing that it forces. They are numbered from 1. */
  trial?: Candidate[]
  /** The candidates that cells which it does not settle lose on the way, as a mask for each. */
  struck?: [cell: number, values: number][]
  /** Where the what-if breaks a rule. */
  failure?: readonly number[]
}

export interface Step {
  technique: string
  difficulty: Difficulty
  score: number
  /** At most 400 characters. Of a longer argument it gives the start and the end. */
  text: string
  /** An argument of several moves in full, a short line for each. */
  lines?: string[]
  /** The cells that the reasoning rests on. */
  cells: readonly number[]
  /** The only values in those cells that matter to it, as a mask. Without this, all do. */
  about?: number
  figure?: Figure
  placed: [cell: number, value: number][]
  /** The values that each cell loses, as a mask with a bit for each value. */
  removed: [cell: number, values: number][]
}

/** How far logic goes. */
export interface Reach {
  /** Each cell's possible values before the first step, as a mask. */
  start: number[]
  steps: Step[]
  /** True when the named techniques finish the board with no search. */
  logical: boolean
  /** True when they run into a contradiction. */
  isBroken?: boolean
  /** Why it ended early, if it did. */
  stopped?: string
}

export interface Grade extends Judged, Reach {
  /** Null unless the puzzle is unique and its grading ran to the end. */
  difficulty: Difficulty | null
  /** From 1 for the easiest. Its whole part is the difficulty's place on the scale. */
  score: number | null
}

/** A grade of which nothing is known yet. */
export const ungraded = (start: number[]): Grade => ({
  verdict: 'unknown',
  difficulty: null,
  score: null,
  logical: false,
  steps: [],
  start,
})

export interface PlayerPosition {
  /** What the player has committed to, where 0 rules a cell out. */
  entries: Candidate[]
  /** All that shows. */
  values: number[]
  /** The values that the player still allows in each cell, as a mask, or 0 if it has no marks. */
  notes: number[]
  /** What earlier hints have ruled out, as a mask for some cells. */
  shown?: [cell: number, values: number][]
}

export interface Hint {
  /** Comes first and alone: there is no use reasoning on from a wrong position. */
  mistake?: { text: string; cells: readonly number[] }
  /** Each cell's candidates before the first step, as a mask. */
  start: number[]
  /** Only the reasoning that the next thing to enter needs. Empty if no technique applies. */
  steps: Step[]
  /** What each cell can still hold in the player's position, as a mask. The page has none. */
  possible?: number[]
}

/** The index of the first step that is as hard as any. */
export const hardestStep = (steps: readonly Step[]): number =>
  steps.reduce((hardest, { score }, i) => (score > steps[hardest].score ? i : hardest), 0)

/** The board as it stands after some steps. */
export function fillingAfter(start: readonly number[], steps: readonly Step[]): NotedFilling {
  const notes = [...start]
  const values = notes.map(() => 0)
  for (const { placed, removed } of steps) {
    for (const [cell, value] of placed) values[cell] = value
    for (const [cell, lost] of removed) notes[cell] &= ~lost
  }
  return { values, notes }
}
