import type { Grid } from '@shared/base/grid'
import type { Puzzle } from '@shared/kinds'
import { resized, withDetailsOf } from '@shared/puzzles/puzzle'
import type { Entry } from '@renderer/document/document.svelte'

const drawingOf = ({ title, author, notes, ...drawing }: Puzzle) => JSON.stringify(drawing)

/** For each drawing that a resize gave, the one that its run of resizes began with. */
const originals = new Map<string, Puzzle>()

/** Shrinking and growing again loses nothing, unless the board is drawn on in between. */
export function resizedEntry({ id, puzzle }: Entry, grid: Grid): Puzzle {
  const keyOf = (board: Puzzle) => `${id} ${drawingOf(board)}`
  const original = originals.get(keyOf(puzzle)) ?? puzzle
  const result = withDetailsOf(puzzle, resized(original, grid))
  originals.set(keyOf(result), original)
  return result
}
