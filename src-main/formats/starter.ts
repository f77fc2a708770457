import { cellName, square as squareGrid } from '@shared/base/grid'
import { listed } from '@shared/base/words'
import { rowsOf } from '@shared/board/units'
import { sudokuRules } from '@shared/kinds/sudoku'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { Fault } from './format'
import { classicSudoku, digitsOf } from './plain/alphabets'
import { partsOf } from './plain/parts'
import { firstOf } from './plain/rows'
import { lineOf } from './plain/square'
import { CannotCarry, writerOf } from './writer'

/** A complete and correct Sudoku grid. */
export interface Starter {
  size: number
  digits: number[]
}

function flawOf(puzzle: Sudoku): { text: string; cell: number } | undefined {
  const name = (cell: number) => cellName(squareGrid(puzzle.size), cell)
  const blank = puzzle.givens.indexOf(0)
  if (blank >= 0) return { text: `${name(blank)} is blank`, cell: blank }
  const clash = sudokuRules.clashes(puzzle, puzzle.givens).at(0)
  return (
    clash && {
      text: `${clash.text.toLowerCase()} (at ${listed(clash.cells.map(name))})`,
      cell: clash.cells[1],
    }
  )
}

export function readStarter(text: string): Starter | Fault {
  const [square, second] = firstOf(partsOf(text), 2).map((part) => part.square)
  if (!square) return { error: 'there is no grid in the file', line: 1 }
  if ('error' in square) return square
  if (second) {
    const line = 'error' in second ? second.line : second.lines[0]
    return { error: 'a starter is one grid, and more follows it here', line }
  }
  const digits = digitsOf(square)
  if ('error' in digits) return digits
  const flaw = flawOf(classicSudoku(square.size, digits))
  if (!flaw) return { size: square.size, digits }
  return { error: `a starter is a solved grid, but ${flaw.text}`, line: lineOf(square, flaw.cell) }
}

function starterText(puzzle: Sudoku): string {
  const flaw = flawOf(puzzle)
  if (flaw) throw new CannotCarry(`a grid that is not solved: ${flaw.text}`)
  return rowsOf(puzzle.size)
    .map(({ cells }) => cells.map((cell) => puzzle.givens[cell]).join(' '))
    .join('\n')
}

export const starterWriter = writerOf('starter', { kinds: { sudoku: starterText } })
