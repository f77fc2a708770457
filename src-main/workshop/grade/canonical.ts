import { hash } from 'node:crypto'
import type { Puzzle } from '@shared/kinds'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { fingerprintOf, symmetriesOf, transformed } from '@shared/puzzles/puzzle'

/** Equal for puzzles that are the same up to rotation, reflection and relabelling. */
export function canonicalKey(puzzle: Puzzle): string {
  const prints = symmetriesOf(puzzle).map((symmetry) =>
    fingerprintOf(transformed(puzzle, symmetry)),
  )
  return hash('sha1', `${puzzle.kind} ${prints.sort()[0]}${houseRulesOf(puzzle) ?? ''}`, 'base64')
}
