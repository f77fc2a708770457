import { square } from '@shared/grid'
import type { DigitBoard } from '@shared/kinds/digits/board'
import { filled } from '@shared/lists'
import { cellPool, cellTerm, programOf, readAtom, type AspEncoding } from '../../solving/asp'

const LATIN_SQUARE = `
#defined given/2. #defined cage/2. #defined target/2.

% Every cell holds one digit, and every row and column holds each digit once.
{ digit((X,Y),D) : D = 1..n } = 1 :- X = 1..n, Y = 1..n.
:- Y = 1..n, D = 1..n, #count { X : digit((X,Y),D) } != 1.
:- X = 1..n, D = 1..n, #count { Y : digit((X,Y),D) } != 1.
:- given(C,D), not digit(C,D).`

/** clingo's integers have 32 bits. A larger target is written as text, which equals no sum. */
export const numberTerm = (value: number): string => (value < 1e9 ? `${value}` : `"${value}"`)

/** The givens, cages and Latin square that KenKen and Sudoku share. Cages are numbered from 1. */
export function digitAsp(
  { size, givens, clues }: DigitBoard,
  own: { name: string; facts: string[]; rules: string },
): AspEncoding {
  const grid = square(size)
  return {
    program: programOf(
      `% ${own.name}. A cell is (column,row).`,
      `#const n = ${size}.`,
      givens.flatMap((digit, cell) => (digit ? `given(${cellTerm(grid, cell)}, ${digit}).` : [])),
      clues.map(
        ({ cells, target }, i) =>
          `target(${i + 1}, ${numberTerm(target)}). cage(${i + 1}, ${cellPool(grid, cells)}).`,
      ),
      own.facts,
      LATIN_SQUARE,
      own.rules,
      '#show digit/2.',
    ),
    decode(atoms) {
      const digits = filled(size * size, 0)
      for (const atom of atoms) {
        const { cell, value } = readAtom(grid, atom)
        digits[cell] = Number(value)
      }
      return digits
    },
  }
}
