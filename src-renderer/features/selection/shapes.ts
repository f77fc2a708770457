import { cellsBetween, cellsOf, columnOf, flood, rowOf, type Grid } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { cageAt } from '@shared/constraints/cage/cage'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { KindEditor } from '@renderer/families/editor'

export type SelectMode = 'rectangle' | 'lasso' | 'region' | 'cage'

export const canSelect = ({ regionLayer, givenLayer, cageLayer }: KindEditor<Puzzle>): boolean =>
  Boolean(regionLayer ?? givenLayer ?? cageLayer)

export const modesOf = (editor: KindEditor<Puzzle>, puzzle: Puzzle): SelectMode[] => [
  'rectangle',
  'lasso',
  ...(editor.regionLayer?.(puzzle) ? ['region' as const] : []),
  ...(editor.cageLayer ? ['cage' as const] : []),
]

function rectangle(grid: Grid, from: number, to: number): number[] {
  const isBetween = (cell: number, along: typeof rowOf) =>
    (along(grid, cell) - along(grid, from)) * (along(grid, cell) - along(grid, to)) <= 0
  return cellsOf(grid).filter((cell) => isBetween(cell, rowOf) && isBetween(cell, columnOf))
}

/** The path, closed by the straightest way back, and all that it cuts off from the board's edge. */
function lasso(grid: Grid, path: number[]): number[] {
  const loop = new Set([...path, ...cellsBetween(grid, path[path.length - 1], path[0])])
  const framed = { width: grid.width + 2, height: grid.height + 2 }
  const inFrame = (cell: number) =>
    (rowOf(grid, cell) + 1) * framed.width + columnOf(grid, cell) + 1
  const walls = new Set([...loop].map(inFrame))
  const outside = new Set(flood(framed, 0, (cell) => !walls.has(cell)))
  return cellsOf(grid).filter((cell) => !outside.has(inFrame(cell)))
}

/** The cells that a drag along `path` selects. */
export function cellsSelected(
  editor: KindEditor<Puzzle>,
  puzzle: Puzzle,
  mode: SelectMode,
  path: number[],
): number[] {
  const grid = gridOf(puzzle)
  if (mode === 'rectangle') return rectangle(grid, path[0], path[path.length - 1])
  if (mode === 'lasso') return lasso(grid, path)
  if (mode === 'cage') {
    const cages = editor.cageLayer?.read(puzzle) ?? []
    return distinct(path.flatMap((cell) => cageAt(cages, cell)?.cells ?? []))
  }
  const regions = editor.regionLayer?.(puzzle)?.read(puzzle) ?? []
  const touched = new Set<number | null>(path.flatMap((cell) => regions[cell] ?? []))
  return cellsOf(grid).filter((cell) => touched.has(regions[cell]))
}
