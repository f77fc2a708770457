import type { WholeBoard } from '@shared/families/digits/board'
import { cellPool, cellTerm, programOf, readValues, type AspEncoding } from '@main/solving/asp'
import { aspOfRules } from '@main/solving/asp-primitives'
import { layoutOf } from '../layout'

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
  board: WholeBoard,
  own: { name: string; facts: string[]; rules: string },
): AspEncoding {
  const { size, givens, cages } = board
  const { domain, rules } = layoutOf(board)
  const { grid } = domain
  return {
    program: programOf(
      `% ${own.name}. A cell is (column,row).`,
      `#const n = ${size}.`,
      givens.flatMap((digit, cell) => (digit ? `given(${cellTerm(grid, cell)}, ${digit}).` : [])),
      cages.map(
        ({ cells, target }, i) =>
          `target(${i + 1}, ${numberTerm(target)}). cage(${i + 1}, ${cellPool(grid, cells)}).`,
      ),
      own.facts,
      LATIN_SQUARE,
      own.rules,
      rules.length > 0 ? 'holds(C,D) :- digit(C,D).' : '',
      ...aspOfRules(rules, domain),
      '#show digit/2.',
    ),
    decode: (atoms) => readValues(grid, atoms),
  }
}
