import { plural } from '@shared/base/words'
import { usualBoxes } from '@shared/board/boxes'
import type { Fault } from '../format'
import { isBlankMark, isNumber } from './rows'
import { countOf, labelsOf, type Label, type Square } from './square'

/** Whether a square of symbols is Queens or Sudoku. */

/** How many digits there are, and how many of them repeat an earlier one in a row, column or box. */
export function tally(size: number, digits: number[]) {
  const boxes = usualBoxes(size)
  const seen = new Int32Array(3 * size)
  let [givens, clashes] = [0, 0]
  digits.forEach((digit, cell) => {
    if (digit === 0) return
    const units = [Math.floor(cell / size), size + (cell % size), 2 * size + boxes[cell]]
    givens++
    if (units.some((unit) => seen[unit] & (1 << digit))) clashes++
    for (const unit of units) seen[unit] |= 1 << digit
  })
  return { givens, clashes }
}

const repeatsInARow = (size: number, labels: Label[]) =>
  labels.some((label, cell) => labels.indexOf(label, cell - (cell % size)) < cell)

export const isMostlyDigits = ({ cells }: Square): boolean =>
  cells.filter(isNumber).length >
  cells.filter((cell) => !isNumber(cell) && !isBlankMark(cell)).length

/** The first rule that holds decides. The table in docs/formats.md has the same rows. */
export function kindOf(square: Square, digits: number[] | Fault): 'queens' | 'sudoku' | Fault {
  const { size, layout, cells, lines } = square
  const labels = labelsOf(square)
  const count = countOf(labels)
  const hasBlanks = labels.includes(null)
  if ('error' in digits) {
    const hasOddCount =
      layout === 'grid' ? count > size + 1 : layout === 'joined line' && count !== size
    const isMistyped = (hasBlanks || hasOddCount) && isMostlyDigits(square)
    return isMistyped ? 'sudoku' : 'queens'
  }
  const { givens, clashes } = tally(size, digits)
  const isLettered = !cells.some(isNumber)
  const isSparse = !hasBlanks && givens <= size
  // Some digit comes twice and never beside itself, which no region does.
  const isSpread = givens > size && clashes === 0
  const isPainted = !hasBlanks && count === size && repeatsInARow(size, labels)
  // A slip makes a clash or two, and regions read as digits make them everywhere.
  const isClashing = clashes * 3 > givens

  if (layout === 'separated line' && (isClashing || isSparse)) return 'queens'
  if (isClashing && !hasBlanks && (isPainted || isLettered)) return 'queens'
  if (layout === 'joined line') return 'sudoku'
  if (isPainted && clashes > 0) return 'queens'
  if ((hasBlanks || isSpread) && !isLettered) return 'sudoku'
  if (!isPainted && !isClashing) return 'sudoku'

  const doubt = doubtOf(size, labels, isPainted && cells[digits.indexOf(0)])
  const advice = 'say which with --kind queens or --kind sudoku'
  const error = `this could be Queens or Sudoku: ${doubt}; ${advice}`
  return { error, line: lines[0], kinds: ['queens', 'sudoku'] }
}

/** `blank` is the label of a painted board that a Sudoku would take for one. */
function doubtOf(size: number, labels: Label[], blank: string | false): string {
  if (labels.includes(null))
    return 'it has blanks like a Sudoku, but its letters repeat like regions'
  if (blank !== false) return `it has ${size} labels, but ${blank} could mark a blank`
  const count = countOf(labels)
  const miscount = `it has ${plural(count, 'label')} for ${size} rows`
  const flaw = count === size ? 'no label repeats within a row' : miscount
  return `${flaw}, which is odd for Queens, but its digits clash as a Sudoku`
}
