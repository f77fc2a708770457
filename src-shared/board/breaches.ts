import { hasOneBit, highestBit, lowestBit } from '@shared/base/bits'
import { neighbourTable, piecesOf, touchTable, type Grid } from '@shared/base/grid'
import { cheapest, groupBy } from '@shared/base/lists'
import type { Connected, Piece, Primitive, Share, Sum, Unlike } from './primitives'
import { shapeOf } from './shapes'
import type { Cells } from './values'

/** For each cell, a bit for every value that it may hold. */
type Masks = ArrayLike<number>

const holding = (masks: Masks, cells: Cells, values: number) =>
  cells.filter((cell) => (masks[cell] & ~values) === 0)

const allowing = (masks: Masks, cells: Cells, values: number) =>
  cells.filter((cell) => masks[cell] & values)

/** Those outside the largest group. */
function cutOff(primitive: Connected | Piece, grid: Grid, masks: Masks): Cells[] {
  const { cells, values } = primitive
  const table = 'corners' in primitive && primitive.corners ? touchTable : neighbourTable
  const groups = piecesOf(grid, allowing(masks, cells, values), table(grid))
    .map((piece) => holding(masks, piece, values))
    .filter(({ length }) => length > 0)
  const largest = cheapest(groups, ({ length }) => -length)
  return groups.length > 1 ? [groups.filter((group) => group !== largest).flat()] : []
}

function twins({ sides, values, by, where }: Unlike, grid: Grid, masks: Masks): Cells[] {
  const held = sides.map(({ cells }) => holding(masks, cells, values))
  const isFinished = ({ cells, max }: Share, side: number) =>
    held[side].length >= Math.min(max, allowing(masks, cells, values).length)
  const applies = where?.some((pair) => holding(masks, pair, values).length === 2) ?? true
  if (!applies || !sides.every(isFinished) || held[0].length !== held[1].length) return []
  return by === 'count' || shapeOf(grid, held[0]) === shapeOf(grid, held[1]) ? [held.flat()] : []
}

function isInReach({ cells, weights, total }: Sum, masks: Masks): boolean {
  let [least, most] = [0, 0]
  cells.forEach((cell, i) => {
    const ends = [weights[i] * lowestBit(masks[cell]), weights[i] * highestBit(masks[cell])]
    least += Math.min(...ends)
    most += Math.max(...ends)
  })
  return least <= total && total <= most
}

/** Each set of cells that plainly breaks a primitive. If every cell is settled, none is missed. */
export function breachesOf(primitive: Primitive, grid: Grid, masks: Masks): Cells[] {
  if (primitive.type === 'connected' || primitive.type === 'piece')
    return cutOff(primitive, grid, masks)
  if (primitive.type === 'unlike') return twins(primitive, grid, masks)
  const { cells } = primitive
  if (primitive.type === 'count') {
    const { values, min, max, when } = primitive
    if (when && masks[when.cell] & ~when.values) return []
    const held = holding(masks, cells, values)
    return held.length > max || allowing(masks, cells, values).length < min ? [held] : []
  }
  const settled = cells.filter((cell) => hasOneBit(masks[cell]))
  const held = settled.map((cell) => highestBit(masks[cell]))
  const unless = (holds: () => boolean) => (held.length < cells.length || holds() ? [] : [cells])
  switch (primitive.type) {
    case 'allDifferent':
      return [...groupBy(settled, (cell) => masks[cell]).values()].filter(
        ({ length }) => length > 1,
      )
    case 'bars':
      return held
        .flatMap((value) => holding(masks, primitive.barred(value), 1 << value))
        .map((other) => [Math.min(cells[0], other), Math.max(cells[0], other)])
    case 'cases':
      return primitive.rows.some((row) => cells.every((cell, i) => masks[cell] & row[i]))
        ? []
        : [settled]
    case 'pair':
      return unless(() => primitive.allows(held[0], held[1]))
    case 'sum':
      return (held.length > 0 || cells.length === 0) && !isInReach(primitive, masks)
        ? [settled]
        : []
    case 'automaton':
      return unless(() => {
        const end = held.reduce(
          (state, value, i) => (state === null ? null : primitive.step(state, value, i)),
          primitive.start,
        )
        return end !== null && primitive.accepts(end)
      })
  }
}
