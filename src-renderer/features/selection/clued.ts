import { cellsOf, type Grid } from '@shared/base/grid'
import { outlineOf } from '@shared/rules/outline'
import type { Clued } from '@renderer/families/editor'
import type { Clip } from './clip'

/** Holes and clues, as a selection carries them. */

type Chosen = ReadonlySet<number>

/** Those that lie wholly in the chosen cells, or with `isTaken` false all the others. */
function partOf(grid: Grid, clued: Clued, chosen: Chosen, isTaken: boolean) {
  const { rows, columns } = outlineOf({ width: grid.width, height: grid.height })
  const masked = (clues: Clued['clues'], places: readonly (readonly number[])[]) =>
    places.map((cells, at) =>
      cells.every((cell) => chosen.has(cell)) === isTaken ? (clues?.[at] ?? null) : null,
    )
  return {
    holes: (clued.holes ?? []).filter((cell) => chosen.has(cell) === isTaken),
    clues: masked(
      clued.clues,
      cellsOf(grid).map((cell) => [cell]),
    ),
    rowClues: masked(clued.rowClues, rows),
    columnClues: masked(clued.columnClues, columns),
  }
}

export const cluedAmong = (grid: Grid, clued: Clued, chosen: Chosen) =>
  partOf(grid, clued, chosen, true)

export const cluedBut = (grid: Grid, clued: Clued, chosen: Chosen) =>
  partOf(grid, clued, chosen, false)

/** A clip laid over a board, whose `painted` cells cover what is under them. */
export function cluedOver(under: Clued, clip: Clip, painted: Chosen): Clued {
  const { holes, clues } = cluedBut(clip, under, painted)
  return {
    holes: [...holes, ...clip.holes],
    clues: clip.clues.map((clue, cell) => clue ?? clues[cell]),
    rowClues: clip.rowClues.map((clue, row) => clue ?? under.rowClues?.[row] ?? null),
    columnClues: clip.columnClues.map(
      (clue, column) => clue ?? under.columnClues?.[column] ?? null,
    ),
  }
}
