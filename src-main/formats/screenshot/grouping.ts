import { median } from 'simple-statistics'
import { cellsOf, flood, neighbourTable, piecesOf, square, type Grid } from '@shared/base/grid'
import { cheapest, sum } from '@shared/base/lists'
import { blend, distance, OTHER_COLOUR, SAME_COLOUR, type Colour } from './pixels'
import type { Fill } from './samples'
import type { Enclosures } from './thick-lines'

export interface Group {
  cells: number[]
  colour: Colour
  /** How far the colour may be trusted: the cells' count, less what marks have covered. */
  weight: number
}

/** A fill that covers less of its cell than this may be a mark's colour. */
const LEAST_PURITY = 0.55

function groupOf(fills: Fill[], cells: number[]): Group {
  const colours = cells.map((cell) => fills[cell].colour)
  const weight = sum(cells.map((cell) => fills[cell].purity ** 4))
  return { cells, colour: blend(colours, median), weight }
}

/** Stretches of one colour. */
function patchesOf(grid: Grid, fills: Fill[]): number[][] {
  const left = new Set(cellsOf(grid))
  const patches: number[][] = []
  for (const start of left) {
    const isAlike = (cell: number) =>
      distance(fills[cell].colour, fills[start].colour) < SAME_COLOUR
    const patch = flood(grid, start, (cell) => left.has(cell) && isAlike(cell))
    for (const cell of patch) left.delete(cell)
    patches.push(patch)
  }
  return patches
}

/** The two groups whose joining adds least to the spread of colour (Ward's rule). */
function nearestPair(grid: Grid, groups: Group[], limit: number, touchingCost: number) {
  const neighbours = neighbourTable(grid)
  let best: [Group, Group] | undefined
  let least = Infinity
  for (const [i, a] of groups.entries()) {
    const beside = new Set(a.cells.flatMap((cell) => neighbours[cell]))
    for (const b of groups.slice(0, i)) {
      const gap = distance(a.colour, b.colour)
      const spread = (gap + 1) ** 2 / (1 / a.weight + 1 / b.weight)
      const slack = Math.min(a.weight, b.weight) < 0.5 ? 2 : 1
      if (gap > slack * limit || spread >= least) continue
      const cost = spread * (b.cells.some((cell) => beside.has(cell)) ? touchingCost : 2)
      if (cost < least) [best, least] = [[a, b], cost]
    }
  }
  return best
}

/** Joins the pieces that are most alike, until there are as many groups as rows. */
function joined(grid: Grid, fills: Fill[], pieces: number[][], areWalled: boolean): Group[] {
  let groups = pieces.map((cells) => groupOf(fills, cells))
  for (;;) {
    const isSurplus = groups.length > grid.width
    // A thick line between two pieces shows that they are two regions, whatever their colours.
    if (areWalled && !isSurplus) return groups
    const limit = isSurplus ? OTHER_COLOUR : SAME_COLOUR
    const pair = nearestPair(grid, groups, limit, areWalled ? Infinity : 1)
    if (!pair) return groups
    const cells = pair.flatMap((group) => group.cells)
    groups = [...groups.filter((group) => !pair.includes(group)), groupOf(fills, cells)]
  }
}

/** Where colours are too few, one colour may serve several regions that do not touch. */
function separated(grid: Grid, fills: Fill[], groups: Group[]): Group[] {
  const pieces = groups.flatMap(({ cells }) => piecesOf(grid, cells))
  return pieces.length === grid.width ? pieces.map((cells) => groupOf(fills, cells)) : groups
}

/** Whether a colour is far from its group's, or not much nearer to it than to another's. */
function isUncertain(colour: Colour, group: Group, groups: Group[]): boolean {
  const gap = distance(colour, group.colour)
  const rivals = groups.filter((other) => other !== group)
  const rival = cheapest(rivals, (other) => distance(colour, other.colour))
  return gap > OTHER_COLOUR / 2 || (!!rival && 2 * gap + 1 > distance(colour, rival.colour))
}

const doubtsOfColour = (fills: Fill[], group: Group, groups: Group[]) =>
  group.cells.filter(
    (cell) => fills[cell].purity < LEAST_PURITY || isUncertain(fills[cell].colour, group, groups),
  )

/** Lines vouch for a region's main piece, but only colour ties the other pieces to it. */
function doubtsWithinWalls(grid: Grid, fills: Fill[], group: Group, groups: Group[]): number[] {
  const [, ...outliers] = piecesOf(grid, group.cells).sort((a, b) => b.length - a.length)
  return [
    ...outliers.filter((cells) => isUncertain(groupOf(fills, cells).colour, group, groups)).flat(),
    ...group.cells.filter((cell) => distance(fills[cell].colour, group.colour) > OTHER_COLOUR),
  ]
}

/** Sorts a board's cells into regions, by its thick lines if it has them and by colour. */
export function regionsFrom(size: number, fills: Fill[], enclosures?: Enclosures) {
  const grid = square(size)
  const pieces = enclosures?.pieces ?? patchesOf(grid, fills)
  const byColour =
    enclosures?.isColoured === false
      ? pieces.map((cells) => groupOf(fills, cells))
      : joined(grid, fills, pieces, enclosures !== undefined)
  const groups = separated(grid, fills, byColour)
  const unsure = enclosures
    ? groups.flatMap((group) => doubtsWithinWalls(grid, fills, group, groups))
    : byColour.flatMap((group) => doubtsOfColour(fills, group, byColour))
  // Where there are too many regions, any of the smallest may be the false one.
  const extents = groups.map(({ cells }) => cells.length).sort((a, b) => b - a)
  const surplus = groups.filter(({ cells }) => cells.length <= (extents[size] ?? 0))
  const doubtful = [...unsure, ...surplus.flatMap(({ cells }) => cells)]
  return { groups, doubtful: doubtful.concat(enclosures?.doubtful ?? []) }
}
