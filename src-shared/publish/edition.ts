import * as v from 'valibot'
import { rulesOf, type Puzzle } from '../kinds'
import { numbers } from '../kinds/fields'
import { DIFFICULTIES } from '../logic'
import { packSchema } from '../pack'
import { VERDICTS } from '../verdict'
import { directed } from './direction'
import { publishOptionsSchema, type PublishOptions } from './options'
import { tidied } from './type'

const proofSchema = v.object({
  verdict: v.picklist(VERDICTS),
  difficulty: v.nullable(v.picklist(DIFFICULTIES)),
  solution: v.optional(numbers),
})

/** What a publication needs of a puzzle's appraisal. */
export type Proof = v.InferOutput<typeof proofSchema>

export const UNPROVED: Proof = { verdict: 'unknown', difficulty: null }

export const editionSchema = v.object({
  pack: packSchema,
  proofs: v.array(proofSchema),
  options: publishOptionsSchema,
})

/** All that decides what is published. The proofs are in the pack's order. */
export type Edition = v.InferOutput<typeof editionSchema>

export interface Item extends Proof {
  /** From 1. */
  number: number
  puzzle: Puzzle
}

export const itemsOf = ({ pack, proofs }: Pick<Edition, 'pack' | 'proofs'>): Item[] =>
  pack.puzzles.map((puzzle, i) => ({ ...(proofs[i] ?? UNPROVED), number: i + 1, puzzle }))

/** The puzzle as a solver first sees it. */
export const posed = ({ puzzle, solution }: Pick<Item, 'puzzle' | 'solution'>): Puzzle =>
  (solution && rulesOf(puzzle).print.concealed?.(puzzle, solution)) ?? puzzle

export function kindNameOf(puzzle: Puzzle, { tradeNames }: PublishOptions): string {
  const { print, variant } = rulesOf(puzzle)
  return (!tradeNames && print.genericName) || variant(puzzle)
}

/** What is drawn over a board. */
export const headingOf = (puzzle: Puzzle, options: PublishOptions): string =>
  directed(tidied(puzzle.title)) || kindNameOf(puzzle, options)

/** The author that was asked for, or else the one that all the puzzles share. */
export function authorOf({ pack, options }: Edition): string {
  const authors = new Set(pack.puzzles.map(({ author }) => tidied(author)))
  return tidied(options.author) || (authors.size === 1 ? [...authors][0] : '')
}

/** What must be said of an answer that was not proved to be the only one. */
export function answerCaveat({ verdict, solution }: Proof): string {
  if (!solution) return verdict === 'none' ? 'No answer' : 'Not solved'
  return verdict === 'unique' ? '' : 'One of several'
}
