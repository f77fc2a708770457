import { cellName } from '@shared/base/grid'
import { isPartitionSymmetric, orbitsOf, type Image } from '@shared/board/symmetry'
import type { Solution } from '@shared/board/values'
import { withGiven, type Clued } from '@shared/puzzles/givens'
import { gridOf } from '@shared/puzzles/puzzle'
import type { Change } from '@main/interfaces/repairer'

/** Edits for any kind whose givens are a digit, or 0, for each cell. */

export function givenChanges<P extends Clued>(before: P, after: P, addition = 1): Change<P>[] {
  return (after.givens ?? []).flatMap((digit, cell) => {
    const old = before.givens?.[cell] ?? 0
    if (digit === old) return []
    const place = cellName(gridOf(before), cell)
    const [verb, what] = !old
      ? ['add', `the digit ${digit} to ${place}`]
      : digit
        ? ['change', `the ${old} in ${place} to ${digit}`]
        : ['remove', `the ${old} from ${place}`]
    const undo = (edited: P) => withGiven(edited, cell, old)
    return {
      text: `${verb} ${what}`,
      verb,
      noun: 'given',
      cells: [cell],
      weight: old ? 1 : addition,
      undo,
    }
  })
}

/** Each orbit is given throughout, unless the edit took a given from it. */
export function withGivensMirrored<P extends Clued>(
  before: P,
  edited: P,
  answer: Solution,
  images: Image[],
): P {
  if (!edited.givens) return edited
  const givens = [...edited.givens]
  for (const orbit of orbitsOf(images)) {
    const isCleared = orbit.some((cell) => before.givens?.[cell] && !givens[cell])
    if (!isCleared && !orbit.some((cell) => givens[cell])) continue
    for (const cell of orbit) givens[cell] = isCleared ? 0 : answer[cell]
  }
  return { ...edited, givens }
}

export const areGivensSymmetric = ({ givens = [] }: Clued, images: Image[]): boolean =>
  isPartitionSymmetric(
    images,
    givens.map((digit) => digit > 0 || null),
  )
