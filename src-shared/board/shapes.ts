import { columnOf, neighbourTable, rowOf, type Grid } from '@shared/base/grid'
import { memoize, recentResults } from '@shared/base/lists'
import type { Share } from './primitives'
import type { Cells } from './values'

/** The most cells that a `Piece` may have. */
export const LARGEST_PIECE = 5

const formOf = memoize((places: string): string => {
  let points = JSON.parse(places) as number[][]
  const forms: string[] = []
  for (let turn = 0; turn < 8; turn++) {
    points = points.map(([a, b]) => (turn === 4 ? [b, a] : [b, -a]))
    const [top, left] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])))
    forms.push(String(points.map(([a, b]) => `${a - top} ${b - left}`).sort()))
  }
  return forms.sort()[0]
})

/** Equal for a few cells that make one shape, however it is turned or flipped. */
export function shapeOf(grid: Grid, cells: Cells): string {
  const placeOf = (cell: number) =>
    `[${rowOf(grid, cell) - rowOf(grid, cells[0])},${columnOf(grid, cell) - columnOf(grid, cells[0])}]`
  return formOf(`[${cells.map(placeOf)}]`)
}

/** One way for a piece to lie. */
export class Placement {
  private form?: string

  constructor(
    private readonly grid: Grid,
    readonly cells: Cells,
  ) {}

  get shape(): string {
    return (this.form ??= shapeOf(this.grid, this.cells))
  }
}

/** Redelmeier's method, which meets each joined set once: from its first cell, and one way only. */
function listPlacements(grid: Grid, { cells, min, max }: Share): Placement[] {
  const neighbours = neighbourTable(grid)
  const unseen = new Set(cells)
  const found = min === 0 ? [new Placement(grid, [])] : []
  function grow(piece: Cells, untried: Cells): void {
    untried.forEach((cell, i) => {
      const grown = [...piece, cell]
      if (grown.length >= min) found.push(new Placement(grid, grown))
      if (grown.length === max) return
      const met = neighbours[cell].filter((next) => unseen.delete(next))
      grow(grown, [...untried.slice(i + 1), ...met])
      for (const next of met) unseen.add(next)
    })
  }
  for (const first of max > 0 ? cells : []) {
    unseen.delete(first)
    grow([], [first])
  }
  return found
}

const recentPlacements = recentResults<Placement[]>(500)

/** Every joined set of from `min` to `max` of the cells. */
export const placementsIn = (grid: Grid, share: Share): Placement[] =>
  recentPlacements(`${grid.width} ${share.min} ${share.max} ${share.cells}`, () =>
    listPlacements(grid, share),
  )
