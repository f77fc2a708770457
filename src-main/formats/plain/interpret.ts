import { MAX_QUEENS_SIZE } from '@shared/kinds/queens/schema'
import { usualBoxes } from '@shared/kinds/sudoku/schema'
import { renumbered } from '@shared/regions'
import { plural } from '@shared/words'
import { entryOf, quoted, type Entry, type Fault, type ReadOptions } from '../format'
import { classicSudoku, digitsOf } from './alphabets'
import type { Square } from './layout'
import { isBlankMark, isNumber } from './rows'

type Label = string | null

const countOf = (labels: Label[]) => new Set(labels.filter((label) => label !== null)).size

/** Case is ignored, unless the board needs it to have enough regions. */
function labelsOf({ size, cells }: Square): Label[] {
  const exact = cells.map((cell) => (isBlankMark(cell) ? null : cell))
  const folded = exact.map((label) => label && label.toUpperCase())
  return countOf(exact) === size ? exact : folded
}

const isMostlyDigits = ({ cells }: Square) =>
  cells.filter(isNumber).length >
  cells.filter((cell) => !isNumber(cell) && !isBlankMark(cell)).length

function queensOf(square: Square): Entry {
  const { size, cells, layout, lines } = square
  const [line] = lines
  if (size > MAX_QUEENS_SIZE) {
    return {
      error: `a Queens board has at most ${MAX_QUEENS_SIZE} rows, and this has ${size}`,
      line,
    }
  }
  if (layout !== 'separated line' || !isMostlyDigits(square)) {
    return entryOf({ kind: 'queens', size, regions: renumbered(labelsOf(square)) }, line)
  }
  const stray = cells.findIndex((cell) => !isNumber(cell) && !isBlankMark(cell))
  if (stray >= 0) {
    return { error: `entry ${stray + 1} is ${quoted(cells[stray])}, not a region number`, line }
  }
  const regions = cells.map((cell) => (isNumber(cell) ? Number(cell) : null))
  return entryOf({ kind: 'queens', size, regions }, line)
}

/** How many digits there are, and how many of them repeat an earlier one in a row, column or box. */
function tally(size: number, digits: number[]) {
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

/** The kind that the symbols show, or why they could be either. */
function kindShown(
  square: Square,
  digits: number[] | Fault,
): 'queens' | 'sudoku' | { doubt: string } {
  const { size, layout, cells } = square
  const hasBlanks = cells.some(isBlankMark)
  if (layout === 'joined line' && hasBlanks && Array.isArray(digits)) return 'sudoku'
  const labels = labelsOf(square)
  const count = countOf(labels)
  if ('error' in digits) {
    const isMistyped =
      hasBlanks ||
      (count > size + 1 && layout !== 'separated line') ||
      (count !== size && layout === 'joined line')
    return isMistyped && isMostlyDigits(square) ? 'sudoku' : 'queens'
  }
  const { givens, clashes } = tally(size, digits)
  // A slip makes a clash or two, and regions read as digits make them everywhere.
  const clashesEverywhere = clashes * 3 > givens
  const isSparse = !hasBlanks && givens <= size
  if (layout === 'separated line' && (clashesEverywhere || isSparse)) return 'queens'
  const isLettered = !cells.some(isNumber)
  if (hasBlanks) {
    if (!isLettered || !clashesEverywhere) return 'sudoku'
    return { doubt: 'it has blanks like a Sudoku, but its letters repeat like regions' }
  }
  if (isLettered && clashesEverywhere) return 'queens'
  if (count === size && repeatsInARow(size, labels)) {
    if (layout === 'joined line') return clashesEverywhere ? 'queens' : 'sudoku'
    if (clashes > 0) return 'queens'
    return { doubt: `it has ${size} labels, but ${cells[digits.indexOf(0)]} could mark a blank` }
  }
  if (layout === 'joined line' || !clashesEverywhere) return 'sudoku'
  const flaw =
    count === size
      ? 'no label repeats within a row'
      : `it has ${plural(count, 'label')} for ${size} rows`
  return { doubt: `${flaw}, which is odd for Queens, but its digits clash as a Sudoku` }
}

/** Reads a square as Queens or as Sudoku. */
export function interpret(square: Square, { kind }: ReadOptions): Entry {
  const digits = digitsOf(square)
  const shown = kind === 'queens' || kind === 'sudoku' ? kind : kindShown(square, digits)
  if (shown === 'queens') return queensOf(square)
  if (shown === 'sudoku') {
    return 'error' in digits ? digits : { puzzle: classicSudoku(square.size, digits) }
  }
  return {
    error: `this could be Queens or Sudoku: ${shown.doubt}; say which with --kind queens or --kind sudoku`,
    line: square.lines[0],
    kinds: ['queens', 'sudoku'],
  }
}
