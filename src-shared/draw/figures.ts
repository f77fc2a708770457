import { mixed } from '@shared/base/colour'
import { columnOf, rowOf, type Grid } from '@shared/base/grid'
import { sum } from '@shared/base/lists'
import type { Decoration, Figure, Point } from '@shared/board/decorations'
import { INK, PAPER } from './scene'

export const DECORATION_COLOURS = {
  grey: '#6f6d7c',
  red: '#d6372e',
  orange: '#e07b00',
  green: '#1f9146',
  blue: '#1f6fe0',
  purple: '#9340d0',
}

export const centreOf = (grid: Grid, cell: number): Point => [
  columnOf(grid, cell) + 0.5,
  rowOf(grid, cell) + 0.5,
]

/** The middle of the box round some points, and its longer side. */
export function spanOf(points: readonly Point[]): { middle: Point; side: number } {
  const [xs, ys] = [0, 1]
    .map((axis) => points.map((point) => point[axis]))
    .map((all) => [Math.min(...all), Math.max(...all)])
  return { middle: [sum(xs) / 2, sum(ys) / 2], side: Math.max(xs[1] - xs[0], ys[1] - ys[0]) }
}

/** `offsets` from a place, turned clockwise by so many degrees. */
export function placedAt([x, y]: Point, offsets: Point[], angle = 0): Point[] {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180))
  return offsets.map(([across, down]) => [
    x + cos * across - sin * down,
    y + sin * across + cos * down,
  ])
}

export const boxAt = (middle: Point, width: number, height = width, angle = 0): Point[] =>
  placedAt(
    middle,
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
      [-1, -1],
    ].map(([x, y]) => [(x * width) / 2, (y * height) / 2]),
    angle,
  )

/** A solver's digits must show on whatever is in their cell. */
export const shadeOf = ({ colour = DECORATION_COLOURS.grey }: Decoration): string =>
  mixed(colour, PAPER, 0.68)

/** How a decoration looks, with places from the board's corner. Shading and cages are no figures. */
export function figureOf(grid: Grid, decoration: Decoration): Figure | undefined {
  const centres = decoration.cells.map((cell) => centreOf(grid, cell))
  if (decoration.figure)
    return { ...decoration.figure, points: placedAt(centres[0], decoration.figure.points) }
  const { type, text = '', colour = type === 'text' ? INK : DECORATION_COLOURS.grey } = decoration
  const [{ middle }, isInCell] = [spanOf(centres), centres.length === 1]
  const fill = isInCell ? undefined : PAPER
  const side = (isInCell ? 0.78 : 0.28) * (type === 'diamond' ? 0.82 : 1)
  if (type === 'line') return { points: centres, colour: mixed(colour, PAPER, 0.5), width: 0.14 }
  if (type === 'circle') return { points: [middle], radius: side / 2, colour, fill, width: 0.04 }
  const points = boxAt(middle, side, side, type === 'diamond' ? 45 : 0)
  if (type === 'square' || type === 'diamond') return { points, colour, fill, width: 0.04 }
  const size = Math.min(isInCell ? 0.5 : 0.28, 1.25 / text.length)
  return type === 'text'
    ? { points: [middle], text, size, colour: isInCell ? mixed(colour, PAPER, 0.4) : colour, fill }
    : undefined
}

/** How far a figure goes past the board, in cells. */
export const overhangOf = (
  { width, height }: Grid,
  { points, radius = 0, size = 0, width: stroke = 0 }: Figure,
): number =>
  Math.max(...points.flatMap(([x, y]) => [-x, -y, x - width, y - height])) +
  radius +
  0.7 * size +
  stroke / 2

/** The two barbs of an arrow that ends at the last point. */
export function headOf(points: Point[], length: number): Point[] {
  const [[x, y], tip] = [points.at(-2) ?? points[0], points[points.length - 1]]
  const angle = (Math.atan2(tip[1] - y, tip[0] - x) * 180) / Math.PI
  const barb = (side: number): Point => [-0.75 * length, 0.6 * side * length]
  return placedAt(tip, [barb(-1), [0, 0], barb(1)], angle)
}
