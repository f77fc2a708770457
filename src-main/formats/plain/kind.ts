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

function evidenceOf(square: Square, digits: number[] | Fault) {
  const { size, layout, cells } = square
  const labels = labelsOf(square)
  const count = countOf(labels)
  const hasBlanks = labels.includes(null)
  const fitsSudoku = Array.isArray(digits)
  const { givens, clashes } = fitsSudoku ? tally(size, digits) : { givens: 0, clashes: 0 }
  const hasOddCount = {
    grid: count > size + 1,
    'joined line': count !== size,
    'separated line': false,
  }
  return {
    size,
    count,
    hasBlanks,
    fitsSudoku,
    clashes,
    isMistyped: !fitsSudoku && (hasBlanks || hasOddCount[layout]) && isMostlyDigits(square),
    isJoined: layout === 'joined line',
    isSeparated: layout === 'separated line',
    isLettered: !cells.some(isNumber),
    isSparse: !hasBlanks && givens <= size,
    // Some digit comes twice and never beside itself, which no region does.
    isSpread: givens > size && clashes === 0,
    isPainted: !hasBlanks && count === size && repeatsInARow(size, labels),
    // A slip makes a clash or two, and regions read as digits make them everywhere.
    isClashing: clashes * 3 > givens,
  }
}

type Evidence = ReturnType<typeof evidenceOf>

/** The first that holds decides. The table in docs/formats.md has the same rows. */
const RULES: [(e: Evidence) => boolean, 'queens' | 'sudoku'][] = [
  [(e) => e.isMistyped, 'sudoku'],
  [(e) => !e.fitsSudoku, 'queens'],
  [(e) => e.isSeparated && (e.isClashing || e.isSparse), 'queens'],
  [(e) => e.isClashing && !e.hasBlanks && (e.isPainted || e.isLettered), 'queens'],
  [(e) => e.isJoined, 'sudoku'],
  [(e) => e.isPainted && e.clashes > 0, 'queens'],
  [(e) => (e.hasBlanks || e.isSpread) && !e.isLettered, 'sudoku'],
  [(e) => !e.isPainted && !e.isClashing, 'sudoku'],
]

function doubtOf({ size, count, hasBlanks, isPainted }: Evidence, blank: string): string {
  if (hasBlanks) return 'it has blanks like a Sudoku, but its letters repeat like regions'
  if (isPainted) return `it has ${size} labels, but ${blank} could mark a blank`
  const flaw =
    count === size
      ? 'no label repeats within a row'
      : `it has ${plural(count, 'label')} for ${size} rows`
  return `${flaw}, which is odd for Queens, but its digits clash as a Sudoku`
}

export function kindOf(square: Square, digits: number[] | Fault): 'queens' | 'sudoku' | Fault {
  const evidence = evidenceOf(square, digits)
  const [, kind] = RULES.find(([holds]) => holds(evidence)) ?? []
  if (kind) return kind
  const doubt = doubtOf(evidence, Array.isArray(digits) ? square.cells[digits.indexOf(0)] : '')
  return {
    error: `this could be Queens or Sudoku: ${doubt}; say which with --kind queens or --kind sudoku`,
    line: square.lines[0],
    kinds: ['queens', 'sudoku'],
  }
}
