import { hash } from 'node:crypto'
import { SYMMETRIES } from '@shared/base/cell-map'
import type { Puzzle } from '@shared/kinds'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { fingerprintOf, symmetriesOf, transformed } from '@shared/puzzles/puzzle'

/** Equal for puzzles that are the same up to relabelling, once this one is turned so. */
export function standingKey(puzzle: Puzzle, symmetry = SYMMETRIES[0]): string {
  const print = fingerprintOf(transformed(puzzle, symmetry))
  return hash('sha1', `${puzzle.kind} ${print}${houseRulesOf(puzzle) ?? ''}`, 'base64')
}

/** For each way to turn or mirror it. A long list that these are sought in then needs only one each. */
export const turnedKeys = (puzzle: Puzzle): string[] =>
  symmetriesOf(puzzle)
    .map((symmetry) => standingKey(puzzle, symmetry))
    .sort()

/** Equal for puzzles that are the same up to rotation, reflection and relabelling. */
export const canonicalKey = (puzzle: Puzzle): string => turnedKeys(puzzle)[0]
