import { distinct } from '@shared/base/lists'
import { renumbered } from '@shared/board/regions'
import type { Puzzle } from '@shared/kinds'
import { MAX_QUEENS_SIZE, type Queens } from '@shared/kinds/queens/schema'
import { entryOf, quoted, type Entry, type ReadOptions } from '../format'
import { classicSudoku, digitsOf } from './alphabets'
import { isMostlyDigits, kindOf, tally } from './kind'
import { isBlankMark, isNumber } from './rows'
import {
  countOf,
  formsPatches,
  labelsOf,
  SMALLEST_BOARD,
  withoutCoordinates,
  type Square,
} from './square'

/** Nine places for each of 81 cells, or a cell's digits run together in rising order. */
function holdsCandidates({ size, cells }: Square): boolean {
  if (size === 27) return cells.every((cell, i) => `.0${(i % 9) + 1}`.includes(cell))
  const isCandidates = (cell: string) => isBlankMark(cell) || /^1?2?3?4?5?6?7?8?9?$/.test(cell)
  return (
    size <= 9 &&
    cells.some((cell) => cell.length > 1) &&
    cells.every(isCandidates) &&
    new Set(cells).size > size + 2
  )
}

function queensOf(square: Square): Entry {
  const { size, cells, layout, lines } = square
  const [line] = lines
  if (size > MAX_QUEENS_SIZE) {
    const error = `a Queens board has at most ${MAX_QUEENS_SIZE} rows, and this has ${size}`
    return { error, line }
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

/** True for words, hashes and tables of numbers that only happen to fill a square. */
function isChance(square: Square, digits?: number[]): boolean {
  const { size, cells } = square
  if (digits && (cells.some(isBlankMark) || tally(size, digits).clashes <= 2 * size)) return false
  const labels = labelsOf(square)
  const count = countOf(labels)
  return count !== size && (count > 2 * size || !formsPatches(size, labels))
}

/** True for a Queens board with every cell painted, and a region for each row. */
export function isPainted(puzzle: Puzzle): puzzle is Queens {
  if (puzzle.kind !== 'queens' || puzzle.size < SMALLEST_BOARD) return false
  const { size, regions } = puzzle
  const isOneRowRepeated = regions.every((region, cell) => region === regions[cell % size])
  return !isOneRowRepeated && !regions.includes(null) && countOf(regions) === size
}

/** True for the shape of a finished puzzle, which other text does not have by chance. */
export function isWellFormed(puzzle: Puzzle): boolean {
  if (puzzle.kind === 'sudoku') {
    const { size, givens } = puzzle
    return distinct(givens).length >= size && tally(size, givens).clashes === 0
  }
  return isPainted(puzzle) && formsPatches(puzzle.size, puzzle.regions)
}

/** A well-formed puzzle, and not the answer that a program prints. */
export const isToBeSolved = (puzzle: Puzzle): boolean =>
  isWellFormed(puzzle) && (puzzle.kind !== 'sudoku' || puzzle.givens.includes(0))

/** Reads a square as Queens or as Sudoku. */
export function puzzleIn(table: Square, options: ReadOptions): Entry {
  const square = withoutCoordinates(table)
  const { size, lines } = square
  const [line] = lines
  if (holdsCandidates(square)) {
    const error = 'these are a Sudoku’s candidates, which do not say what was given'
    return { error: `${error}; save the givens alone`, line }
  }
  const digits = digitsOf(square)
  const asked = options.kind === 'queens' || options.kind === 'sudoku' ? options.kind : undefined
  const kind = asked ?? kindOf(square, digits)
  if (typeof kind !== 'string') return kind
  const sudoku = kind === 'sudoku' ? digits : undefined
  if (sudoku && 'error' in sudoku) return sudoku
  const entry = sudoku ? { puzzle: classicSudoku(size, sudoku) } : queensOf(square)
  if (asked || 'error' in entry || !isChance(square, sudoku)) return entry
  const error = `these ${size}×${size} symbols form neither regions nor a Sudoku`
  return { error: `${error}; on the command line, --kind reads them anyway`, line }
}
