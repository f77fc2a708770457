import { columnOf, rowOf } from '@shared/base/grid'
import { cheapest } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import type { Regions } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import type { Customs } from '@shared/genres/genre'
import type { Outline } from '@shared/rules/outline'

/** Random regions, cut from the cells that are unpainted. */

/** A board's size, and the steps that a region may take. */
export type Ways = Pick<Outline, 'width' | 'height' | 'beside'>

/** How many unpainted cells are beside one. */
export function roomAt({ beside }: Ways, regions: Regions, cell: number): number {
  let room = 0
  for (const next of beside[cell]) if (regions[next] === null) room++
  return room
}

/** Grows towards a size, into nooks first, which keeps it compact. */
export function blobAt(
  outline: Ways,
  regions: Regions,
  start: number,
  size: number,
  random: Random,
): Cells {
  const trial = regions.with(start, -1)
  const cells = [start]
  while (cells.length < size) {
    const rim: number[] = []
    for (const cell of cells)
      for (const next of outline.beside[cell]) if (trial[next] === null) rim.push(next)
    const next = cheapest(rim, (cell) => roomAt(outline, trial, cell) + 2.5 * random.next())
    if (next === undefined) break
    trial[next] = -1
    cells.push(next)
  }
  return cells
}

const extentOf = (outline: Ways, cells: Cells) =>
  [rowOf, columnOf].map((along) => {
    const places = cells.map((cell) => along(outline, cell))
    return Math.max(...places) - Math.min(...places) + 1
  })

export function hasShape(outline: Ways, cells: Cells, shape: Customs['shape']): boolean {
  if (!shape) return true
  const [height, width] = extentOf(outline, cells)
  return height * width === cells.length && (shape === 'rectangle' || Math.min(height, width) === 1)
}

/** One with a corner at the cell. The squarer are the likelier. */
export function rectangleAt(
  outline: Ways,
  regions: Regions,
  corner: number,
  shape: Customs['shape'],
  most: number,
  random: Random,
  weightOf: (size: number) => number,
): Cells {
  const leadsOn = (cell: number, step: number) =>
    regions[cell + step] === null && outline.beside[cell].includes(cell + step)
  const [down, across] = [outline.width, 1].map((step) => (leadsOn(corner, step) ? step : -step))
  const options: Cells[] = []
  for (const top = [corner]; top.length <= most; top.push(top[top.length - 1] + across)) {
    for (let cells: Cells = [], line: Cells = top; cells.length + line.length <= most;) {
      cells = [...cells, ...line]
      if (hasShape(outline, cells, shape)) options.push(cells)
      if (!line.every((cell) => leadsOn(cell, down))) break
      line = line.map((cell) => cell + down)
    }
    if (!leadsOn(top[top.length - 1], across)) break
  }
  return random.weighted(options, (cells) => {
    const [height, width] = extentOf(outline, cells)
    return weightOf(cells.length) * Math.exp(shape === 'strip' ? 0 : -Math.abs(height - width) / 2)
  })
}
