import { hasBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import { markAt, PENCILS, withMark, type Layer, type Marks } from './play'

/** Takes a digit out of the centre and corner marks of these cells, and remembers where it was. */
export function tidiedAway(marks: Marks, cells: Cells, digit: number): Marks {
  for (const layer of PENCILS)
    for (const cell of cells.filter((cell) => hasBit(markAt(marks, layer, cell), digit)))
      marks = {
        ...withMark(marks, layer, cell, markAt(marks, layer, cell) ^ (1 << digit)),
        tidied: [...(marks.tidied ?? []), [layer, cell, digit]],
      }
  return marks
}

/** Gives back the tidied marks that no digit rules out any longer. */
export function withMarksBack(
  marks: Marks,
  isRuledOut: (cell: number, digit: number) => boolean,
): Marks {
  const { tidied = [] } = marks
  const freed = tidied.filter(([, cell, digit]) => !isRuledOut(cell, digit))
  return freed.reduce<Marks>(
    (next, [layer, cell, digit]) =>
      withMark(next, layer, cell, markAt(next, layer, cell) | (1 << digit)),
    freed.length > 0 ? { ...marks, tidied: tidied.filter((mark) => !freed.includes(mark)) } : marks,
  )
}

/** Clears the cells' digits, which uncovers their pencil marks, or with no digits the marks. */
export function erased(marks: Marks, cells: Cells): Marks {
  const hasDigits = cells.some((cell) => marks.values[cell])
  for (const layer of hasDigits ? (['values'] as const) : PENCILS)
    for (const cell of cells) marks = withMark(marks, layer, cell, 0)
  const gone = hasDigits ? [] : (marks.tidied ?? []).filter(([, cell]) => cells.includes(cell))
  return gone.length > 0
    ? { ...marks, tidied: marks.tidied?.filter((mark) => !gone.includes(mark)) }
    : marks
}

/** Adds a mark to the empty cells, or takes it away if they all have it. */
export function pencilled(marks: Marks, cells: Cells, layer: Layer, digit: number): Marks {
  const empty = cells.filter((cell) => !marks.values[cell])
  const lacking = empty.filter((cell) => !hasBit(markAt(marks, layer, cell), digit))
  return (lacking.length > 0 ? lacking : empty).reduce(
    (next, cell) => withMark(next, layer, cell, markAt(next, layer, cell) ^ (1 << digit)),
    marks,
  )
}
