import { cellsOf, flood, piecesOf, square } from '@shared/base/grid'
import type { Random } from '@shared/base/random'
import { randomTurn, type Style } from './figure'
import { cutLanes } from './lanes'

/** Right, down, left and up. */
const HEADINGS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
]

/** A path from the left edge that turns clockwise, with one cell between its turns. */
function armOf(size: number, random: Random): number[] {
  const margin = () => random.pick([0, 1, 1])
  // The furthest that the arm may go on each heading.
  const limits = [size - 1 - margin(), size - 1 - margin(), margin(), margin()]
  let [row, column] = [limits[3], 0]
  const arm = [row * size]
  limits[3] += 2
  for (let turn = 0; ; turn = (turn + 1) % 4) {
    const [down, across] = HEADINGS[turn]
    const length = down ? (limits[turn] - row) * down : (limits[turn] - column) * across
    for (let i = 0; i < length; i++) arm.push((row += down) * size + (column += across))
    if (length < 2) return arm
    limits[turn] -= 2 * (down + across)
  }
}

/** An arm of one or two regions winds in to the middle, and the corridor between its turns is cut into the others. */
export const spirals: Style = (size, random, budget, motifs) => {
  const grid = square(size)
  const whole = armOf(size, random).map(randomTurn(size, random))
  // The tip is trimmed at random, for a roomier eye.
  const arm = whole.slice(0, whole.length - random.below(size < 9 ? 2 : 3))
  const rest = cellsOf(grid).filter((cell) => !arm.includes(cell))
  const corridors = piecesOf(grid, rest).map((piece) => {
    const from = (start: number) => flood(grid, start, (cell) => piece.includes(cell))
    return { cells: from(from(piece[0])[piece.length - 1]) }
  })
  const joint = 3 + random.below(arm.length - 6)
  const parts = motifs > 1 ? [arm.slice(0, joint), arm.slice(joint)] : [arm]
  return cutLanes(
    size,
    [...parts.map((cells) => ({ cells, isWhole: true })), ...corridors],
    random,
    budget,
  )
}
