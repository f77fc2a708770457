import { renumbered } from '@shared/board/regions'
import type { Example } from '@shared/families/kind'
import type { Genre } from '@shared/genres/genre'
import { SLOT_KEYS, withClues } from './clues'
import { solutionOf, type RegionPuzzle } from './puzzle'

/** A genre's worked example as a puzzle. `head` has the keys that say which rules it has. */
export function exampleOf(head: object, { example }: Genre): Example<RegionPuzzle> {
  const rows = example.regions.split(' ')
  const regions = renumbered([...rows.join('')])
  const bare = { ...head, width: rows[0].length, height: rows.length, regions } as RegionPuzzle
  const clues = SLOT_KEYS.flatMap((key) =>
    Object.entries(example[key] ?? {}).map(([at, value]) => ({ key, at: Number(at), value })),
  )
  const puzzle = withClues(bare, clues)
  const values = [...example.answer.replaceAll(' ', '')].map(Number)
  return { puzzle, solution: solutionOf(puzzle, values), text: example.text }
}
