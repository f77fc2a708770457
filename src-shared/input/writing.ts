import { hasBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import { markAt, withMark, type Layer, type Marks } from './play'

const PENCIL_LAYERS = ['notes', 'corners'] as const

/** Takes some digits, as a mask, out of the centre and corner marks of these cells. */
export function withoutPencilled(marks: Marks, cells: Cells, digits: number): Marks {
  for (const layer of PENCIL_LAYERS)
    for (const cell of cells)
      marks = withMark(marks, layer, cell, markAt(marks, layer, cell) & ~digits)
  return marks
}

/** Clears the cells' digits, which uncovers their pencil marks, or with no digits the marks. */
export const erased = (marks: Marks, cells: Cells): Marks =>
  cells.some((cell) => marks.values[cell])
    ? cells.reduce((next, cell) => withMark(next, 'values', cell, 0), marks)
    : withoutPencilled(marks, cells, ~0)

/** Adds a mark to the empty cells, or takes it away if they all have it. */
export function pencilled(marks: Marks, cells: Cells, layer: Layer, digit: number): Marks {
  const empty = cells.filter((cell) => !marks.values[cell])
  const lacking = empty.filter((cell) => !hasBit(markAt(marks, layer, cell), digit))
  return (lacking.length > 0 ? lacking : empty).reduce(
    (next, cell) => withMark(next, layer, cell, markAt(next, layer, cell) ^ (1 << digit)),
    marks,
  )
}
