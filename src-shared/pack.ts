import * as v from 'valibot'
import type { Puzzle } from './kinds'
import { puzzleSchema } from './puzzle'

export const PACK_FORMAT = 'regent-pack'
export const PACK_VERSION = 1

export const MAX_FILE_BYTES = 64 * 1024 * 1024
export const MAX_PACK_PUZZLES = 100_000

/** Keys that this release does not know ride along, so that a save keeps them. */
export interface PackDetails {
  title: string
  [unknownKey: string]: unknown
}

export interface Pack extends PackDetails {
  puzzles: Puzzle[]
}

export const puzzleList = v.pipe(v.array(puzzleSchema), v.maxLength(MAX_PACK_PUZZLES))

export const packSchema: v.GenericSchema<unknown, Pack> = v.looseObject({
  title: v.string(),
  puzzles: puzzleList,
})
