import { cellName, square as squareGrid } from '@shared/base/grid'
import { usualBoxes } from '@shared/board/boxes'
import { SUDOKU_SIZES, type Sudoku } from '@shared/kinds/sudoku/schema'
import { quoted, type Fault } from '../format'
import { isBlankMark, isNumber } from './rows'
import { lineOf, type Square } from './square'

export const ONE_TO_G = '123456789ABCDEFG'
const ZERO_TO_F = '0123456789ABCDEF'
const A_TO_P = 'ABCDEFGHIJKLMNOP'

const isBlank = (symbol: string) => isBlankMark(symbol) || symbol === 'X'

function alphabetOf(symbols: string[], size: number): string {
  const joined = symbols.join('')
  if (/[H-P]/.test(joined) && !/[1-9]/.test(joined)) return A_TO_P
  const zeros = symbols.filter((symbol) => symbol === '0').length
  const isZeroADigit = size === 16 && zeros >= 1 && zeros <= 16 && symbols.some(isBlank)
  return isZeroADigit && joined.length === symbols.length ? ZERO_TO_F : ONE_TO_G
}

export const classicSudoku = (size: number, givens: number[]): Sudoku => ({
  kind: 'sudoku',
  size,
  givens,
  regions: usualBoxes(size),
})

/** The square as Sudoku digits, with 0 for a blank. */
export function digitsOf(square: Square): number[] | Fault {
  const { size, cells, lines } = square
  const { min, max } = SUDOKU_SIZES
  if (size < min || size > max) {
    return { error: `a Sudoku has ${min} to ${max} rows, and this has ${size}`, line: lines[0] }
  }
  const symbols = cells.map((cell) => cell.toUpperCase())
  const alphabet = alphabetOf(symbols, size)
  const digits = symbols.map((symbol) => {
    if (symbol.length > 1) return isNumber(symbol) ? Number(symbol) : NaN
    return alphabet.indexOf(symbol) + 1 || (symbol === '0' || isBlank(symbol) ? 0 : NaN)
  })
  const stray = digits.findIndex((digit) => !(digit <= size))
  if (stray < 0) return digits
  return {
    error: `${cellName(squareGrid(size), stray)} has ${quoted(cells[stray])}, which is not a digit of a ${size}×${size} Sudoku`,
    line: lineOf(square, stray),
  }
}
