import { hash } from 'node:crypto'
import { SYMMETRIES } from '@shared/cell-map'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { transformed } from '@shared/puzzle'

/** Equal for puzzles that are the same up to rotation, reflection and relabelling. */
export function canonicalKey(puzzle: Puzzle): string {
  const prints = SYMMETRIES.map((symmetry) =>
    rulesOf(puzzle).fingerprint(transformed(puzzle, symmetry)),
  )
  return hash('sha1', `${puzzle.kind} ${prints.sort()[0]}`, 'base64')
}
