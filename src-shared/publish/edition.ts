import { listed } from '@shared/base/words'
import { labelsIn } from '@shared/constraints/lists'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Appraisal } from '@shared/puzzles/appraisal'
import { forPlayers } from '@shared/puzzles/for-players'
import type { Pack } from '@shared/puzzles/pack'
import { constraintsOf } from '@shared/puzzles/puzzle'
import type { PublishOptions } from './options'
import { tidied, typeset } from './type'

/** What a publication needs of a puzzle's appraisal. */
export type Proof = Pick<
  Appraisal,
  'verdict' | 'checked' | 'difficulty' | 'score' | 'solution' | 'keySteps' | 'lessons' | 'example'
>

export const UNPROVED: Proof = { verdict: 'unknown', difficulty: null, score: null }

/** All that decides what is published. The proofs are in the pack's order. */
export interface Edition {
  pack: Pack
  proofs: Proof[]
  options: PublishOptions
}

export interface Item extends Proof {
  /** Its place in the pack, from 0. */
  index: number
  /** As printed, from 1. */
  number: number
  /** As players may see it. */
  puzzle: Puzzle
}

export const itemsOf = ({ pack, proofs }: Pick<Edition, 'pack' | 'proofs'>): Item[] =>
  pack.puzzles.map((puzzle, i) => ({
    ...(proofs[i] ?? UNPROVED),
    index: i,
    number: i + 1,
    puzzle: forPlayers(puzzle),
  }))

/** The puzzle as a solver first sees it. */
export const posed = ({ puzzle, solution }: Pick<Item, 'puzzle' | 'solution'>): Puzzle =>
  (solution && rulesOf(puzzle).print.concealed?.(puzzle, solution)) ?? puzzle

export function kindNameOf(puzzle: Puzzle, { tradeNames }: PublishOptions): string {
  const { print, variant } = rulesOf(puzzle)
  return (!tradeNames && print.genericName) || variant(puzzle)
}

const MOST_NAMED_RULES = 3

/** As `kindNameOf`, but a variant with only a few rules is named by them. */
export function fullNameOf(puzzle: Puzzle, options: PublishOptions): string {
  const labels = labelsIn(constraintsOf(puzzle))
  if (labels.length === 0 || labels.length > MOST_NAMED_RULES) return kindNameOf(puzzle, options)
  return `${listed(labels)} ${kindNameOf({ ...puzzle, constraints: [] } as Puzzle, options)}`
}

/** What is drawn over a board. */
export const headingOf = (puzzle: Puzzle, options: PublishOptions): string =>
  typeset(puzzle.title) || fullNameOf(puzzle, options)

/** The author that was asked for, or else the one that all the puzzles share. */
export function authorOf({ pack, options }: Edition): string {
  const authors = new Set(pack.puzzles.map(({ author }) => tidied(author)))
  return tidied(options.author) || (authors.size === 1 ? [...authors][0] : '')
}

/** What must be said of an answer that was not proved to be the only one. */
export function answerCaveat({ verdict, checked, solution }: Proof): string {
  if (!solution) return verdict === 'none' ? 'No answer' : 'Not solved'
  // Under house rules it is the setter's own.
  return verdict === 'unique' || checked ? '' : 'One of several'
}

/** Called after each page or puzzle. It throws if the export has been cancelled. */
export type OnProgress = (done: number, total: number) => void
