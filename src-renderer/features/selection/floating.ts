import {
  moveCells,
  resizeMap,
  symmetryMap,
  type Offset,
  type Symmetry,
} from '@shared/base/cell-map'
import { columnOf, rowOf } from '@shared/base/grid'
import { clamp } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { KindEditor } from '@renderer/families/editor'
import { isBlank, movedClip, type Clip, type Copied } from './clip'
import { adopted, clipOf, withClip, withoutClip } from './layers'

/**
 * A clip held over a board, so that what it covers, and what hangs over the edge, comes back when
 * it moves on. Its offset may end in a half, which lets four quarter turns bring it home.
 */
export interface Floating extends Offset {
  under: Puzzle
  clip: Clip
}

const placeOf = ({ top, left }: Offset): Offset => ({
  top: Math.floor(top),
  left: Math.floor(left),
})

const ontoBoard = (floating: Floating) =>
  resizeMap(floating.clip, gridOf(floating.under), placeOf(floating))

export const cellsUnder = (floating: Floating): number[] =>
  moveCells(ontoBoard(floating), floating.clip.cells)

export const copiedFrom = (floating: Floating): Copied => ({
  clip: floating.clip,
  ...placeOf(floating),
})

/** The puzzle as it stands with the clip where it is. */
export const flattened = (editor: KindEditor<Puzzle>, floating: Floating): Puzzle =>
  withClip(editor, floating.under, movedClip(floating.clip, ontoBoard(floating)))

export function lifted(editor: KindEditor<Puzzle>, puzzle: Puzzle, cells: number[]): Floating {
  const grid = gridOf(puzzle)
  const rows = cells.map((cell) => rowOf(grid, cell))
  const columns = cells.map((cell) => columnOf(grid, cell))
  const [top, left] = [Math.min(...rows), Math.min(...columns)]
  const box = { width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 }
  const clip = movedClip(
    clipOf(editor, puzzle, cells),
    resizeMap(grid, box, { top: -top, left: -left }),
  )
  return { under: withoutClip(editor, puzzle, cells), clip, top, left }
}

/** Null if no cell of it would be left on the board. */
export function shifted(floating: Floating, rows: number, columns: number): Floating | null {
  const moved = { ...floating, top: floating.top + rows, left: floating.left + columns }
  return cellsUnder(moved).length > 0 ? moved : null
}

/** Brings as much of it onto the board as will go. */
function broughtIn(floating: Floating): Floating {
  const { clip, under, top, left } = floating
  const { width, height } = gridOf(under)
  const fitted = (offset: number, spare: number) =>
    clamp(offset, Math.min(0, spare), Math.max(0, spare) + 0.5)
  return {
    ...floating,
    top: fitted(top, height - clip.height),
    left: fitted(left, width - clip.width),
  }
}

/** Turns or flips it about its middle. */
export function turned(floating: Floating, symmetry: Symmetry): Floating {
  const { clip: old, top, left } = floating
  const clip = movedClip(old, symmetryMap(old, symmetry))
  return broughtIn({
    ...floating,
    clip,
    top: top + (old.height - clip.height) / 2,
    left: left + (old.width - clip.width) / 2,
  })
}

/** Lays copied cells where they came from. Null if the puzzle can hold nothing that is in them. */
export function pasted(editor: KindEditor<Puzzle>, under: Puzzle, copied: Copied): Floating | null {
  const clip = adopted(editor, under, copied.clip)
  if (isBlank(clip)) return null
  const floating = broughtIn({ ...copied, clip, under })
  if (cellsUnder(floating).length > 0) return floating
  // A large clip may have none of its cells in the part that fits.
  return { ...floating, top: -rowOf(clip, clip.cells[0]), left: -columnOf(clip, clip.cells[0]) }
}
