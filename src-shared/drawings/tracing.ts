import { cellAt, touchTable, type Grid } from '@shared/base/grid'
import { clamp, distinct, range } from '@shared/base/lists'
import type { Decoration, Figure, Point } from '@shared/board/decorations'
import { centreOf } from '@shared/draw/figures'

/** Which cells a drawing lies on. */

export const distance = ([x, y]: Point, [otherX, otherY]: Point): number =>
  Math.hypot(x - otherX, y - otherY)

export const isOn = ({ width, height }: Grid, [x, y]: Point): boolean =>
  x > 0 && y > 0 && x < width && y < height

/** Points along a path, a tenth of a cell apart or less. */
const samplesOf = (points: readonly Point[]): Point[] =>
  points.flatMap((to, i) => {
    const from = points[Math.max(i - 1, 0)]
    const count = Math.ceil(10 * distance(from, to)) || 1
    return range(count, 1).map((step): Point => [
      from[0] + ((to[0] - from[0]) * step) / count,
      from[1] + ((to[1] - from[1]) * step) / count,
    ])
  })

const cellNear = ({ width, height }: Grid, [x, y]: Point) =>
  clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1)

/** The cells whose middles a path goes through, if each touches the next. Its ends may stop short, as at a circle's rim. */
export function cellsAlong(grid: Grid, points: readonly Point[]): number[] {
  const samples = samplesOf(points)
  const cells = samples
    .flatMap((point, i) => {
      const cell = cellNear(grid, point)
      return distance(point, centreOf(grid, cell)) <
        (i === 0 || i === samples.length - 1 ? 0.49 : 0.3)
        ? cell
        : []
    })
    .filter((cell, i, all) => cell !== all[i - 1])
  const isWhole = cells.every((cell, i) => i === 0 || touchTable(grid)[cell].includes(cells[i - 1]))
  return isWhole && points.every((point) => isOn(grid, point)) ? cells : []
}

/** The cell that a point is in the middle of, or the two or four whose edge or corner it is on. */
export function cellsRound(grid: Grid, point: Point, slack = 0.14): number[] {
  const [columns, rows] = point.map((at) => {
    const half = Math.round(2 * at)
    return Math.abs(at - half / 2) > slack
      ? []
      : half % 2
        ? [(half - 1) / 2]
        : [half / 2 - 1, half / 2]
  })
  const cells = rows.flatMap((row) => columns.map((column) => cellAt(grid, row, column)))
  return cells.every((cell) => cell !== null) ? cells : []
}

const rounded = (length: number) => Math.round(1000 * length) / 1000 || 0

/** A figure as a puzzle keeps it: tied to its cells, so that it turns and moves with them. */
export function decorationOf(grid: Grid, figure: Figure): Decoration {
  const cells = distinct(samplesOf(figure.points).map((point) => cellNear(grid, point)))
  const [x, y] = centreOf(grid, cells[0])
  const points = figure.points.map((point): Point => [rounded(point[0] - x), rounded(point[1] - y)])
  const tidy = Object.entries({ ...figure, points }).flatMap(([key, value]) =>
    value ? [[key, typeof value === 'number' ? rounded(value) : value]] : [],
  )
  return { type: 'figure', cells, figure: Object.fromEntries(tidy) }
}
