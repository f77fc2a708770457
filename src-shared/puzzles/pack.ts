import * as v from 'valibot'
import { range } from '@shared/base/lists'
import { rulesOf, type KindName, type Puzzle } from '@shared/kinds'
import { hasUncheckedRules } from './house-rules'
import { puzzleSchema } from './puzzle'

export const PACK_FORMAT = 'regent-pack'
export const NEWEST_VERSION = 3
export const VERSIONS = range(NEWEST_VERSION, 1)

const versionOf = (puzzle: Puzzle) =>
  hasUncheckedRules(puzzle) ? 3 : (rulesOf(puzzle).formatVersion?.(puzzle) ?? 1)

/** The oldest format that holds these puzzles. An older release then refuses only what it must. */
export const versionFor = (puzzles: readonly Puzzle[]): number =>
  puzzles.reduce((most, puzzle) => Math.max(most, versionOf(puzzle)), 1)

export const UNTITLED_PACK = 'Untitled pack'

export const MAX_FILE_BYTES = 64 * 1024 * 1024
export const MAX_PACK_PUZZLES = 100_000

export const TOO_MANY_PUZZLES = `there are more than the limit of 100,000 puzzles`

/** Keys that this release does not know ride along, so that a save keeps them. */
export interface PackDetails {
  title: string
  [unknownKey: string]: unknown
}

export interface Pack extends PackDetails {
  puzzles: Puzzle[]
}

/** All that a text holds. */
export interface Collected {
  /** Present when the text is a pack. */
  details?: PackDetails
  puzzles: Puzzle[]
  /** How many puzzles could not be read, and why the first few could not. */
  unread: number
  faults: string[]
  /** What was left out of the puzzles, or assumed about them. */
  warnings: string[]
  /** Present when some puzzle fits each of these kinds. */
  kinds?: KindName[]
}

export const fileText = v.pipe(
  v.string(({ received }) => `it must be text, not ${received}`),
  v.maxLength(MAX_FILE_BYTES, `is longer than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`),
)

export const puzzleList = v.pipe(v.array(puzzleSchema), v.maxLength(MAX_PACK_PUZZLES))

/** For work that must be kept even if one of its puzzles is invalid. */
export const uncheckedPackSchema = v.looseObject({
  title: v.string(),
  puzzles: v.pipe(v.array(v.unknown()), v.maxLength(MAX_PACK_PUZZLES)),
})

export type UncheckedPack = v.InferOutput<typeof uncheckedPackSchema>

export const packSchema: v.GenericSchema<unknown, Pack> = v.looseObject({
  title: v.string(),
  puzzles: puzzleList,
})
