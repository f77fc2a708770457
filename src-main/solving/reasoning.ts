import { groupBy } from '@shared/base/lists'
import {
  heightOf,
  rankOf,
  type Ceiling,
  type Difficulty,
  type Figure,
  type TechniqueEntry,
} from '@shared/puzzles/logic'
import type { Budget } from './budget'

/** The values that each cell loses, as a mask. */
export type Removals = [cell: number, values: number][]

export interface Effect {
  placed?: [cell: number, value: number][]
  removed?: Removals
}

/** What is known of a puzzle before any reasoning. */
export interface Proved {
  /** It has exactly one solution, so techniques that assume as much may be used. */
  isUnique?: boolean
}

/** Something new that follows from the position in every solution. */
export interface Deduction extends Effect {
  /** The cells that it rests on. */
  cells: readonly number[]
  /** The only values in those cells that matter to it, as a mask. Without this, all do. */
  about?: number
  /** The only candidates that have to be gone, where it knows better than `cells` and `about`. */
  needs?(): Removals
  /**
   * A plain sentence or two, or the lines of a what-if. Called before the effect is applied, and
   * only if someone will read it.
   */
  text(): string | string[]
  /** Called when `text` is. */
  figure?(): Figure
  /** Replaces the technique's own effort, for a chain that is long or short, say. */
  effort?: number
}

/** A house with no place for a digit. Emptying a cell is what ends the solving. */
export const impasse = (
  cells: readonly number[],
  candidates: Int32Array,
  digit: number,
  name: () => string,
): Deduction => ({
  cells,
  removed: [[cells[0], candidates[cells[0]]]],
  text: () => `No place is left for ${digit} in ${name()}.`,
})

/** The most characters in a step's text. */
export const LONGEST_TEXT = 400

/** Of some wordings, the fullest first, the first that is short enough. */
export const firstThatFits = (texts: string[]): string =>
  texts.find(({ length }) => length <= LONGEST_TEXT) ?? texts[texts.length - 1]

export interface Technique {
  name: string
  difficulty: Difficulty
  /** How hard it is within its difficulty, from 0 up to 1. */
  effort: number
  find(budget: Budget): Deduction | null
}

/** A technique, before there is a position for it to look at. */
export type Rung<State> = readonly [
  name: string,
  difficulty: Difficulty,
  effort: number,
  find: (state: State, budget: Budget) => Deduction | null,
]

export const techniquesOf = <State>(state: State, rungs: readonly Rung<State>[]): Technique[] =>
  rungs.map(([name, difficulty, effort, find]) => ({
    name,
    difficulty,
    effort,
    find: (budget) => find(state, budget),
  }))

/**
 * One puzzle being solved as a person would. Whatever a technique can deduce in a position, it or
 * an easier one must also deduce in any position further on. Then the order of steps cannot change
 * the difficulty, and neither can turning or relabelling the board.
 */
export interface Reasoner {
  /** For each cell, a bit for every value that it may still hold. */
  readonly candidates: Int32Array
  /** Easiest first. */
  readonly ladder: readonly Technique[]
  /** Also applies what needs no saying, such as a placed digit leaving its row. */
  apply(effect: Effect): void
  /** True when the board is solved, or has run into a contradiction. */
  isOver(): boolean
  isSolved(): boolean
}

export interface Move {
  technique: Technique
  deduction: Deduction
}

export function nextMove(
  reasoner: Reasoner,
  budget: Budget,
  ceiling: Ceiling = 'insane',
): Move | null {
  if (reasoner.isOver()) return null
  budget.spend()
  const highest = heightOf(ceiling)
  for (const technique of reasoner.ladder) {
    if (heightOf(technique) > highest) continue
    const deduction = technique.find(budget)
    if (deduction) return { technique, deduction }
  }
  return null
}

/** The hardest difficulty that solving takes, or null if techniques up to `ceiling` stall. */
export function solveByLogic(
  reasoner: Reasoner,
  budget: Budget,
  ceiling: Ceiling,
): Difficulty | null {
  let hardest: Difficulty = 'easy'
  for (let move; (move = nextMove(reasoner, budget, ceiling)); reasoner.apply(move.deduction)) {
    if (rankOf(move.technique.difficulty) > rankOf(hardest)) hardest = move.technique.difficulty
  }
  return reasoner.isSolved() ? hardest : null
}

/** Each name on a ladder once, at its easiest level, with what `texts` says of it. */
export const techniqueList = (
  ladder: readonly Pick<Technique, 'name' | 'difficulty' | 'effort'>[],
  texts: Readonly<Partial<Record<string, string>>>,
): TechniqueEntry[] =>
  [...groupBy(ladder, ({ name }) => name)].map(([technique, [{ difficulty, effort }]]) => {
    const text = texts[technique]
    if (!text) throw new Error(`The technique "${technique}" has no description`)
    return { technique, difficulty, effort, text }
  })
