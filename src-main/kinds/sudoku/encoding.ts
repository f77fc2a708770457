import { square } from '@shared/base/grid'
import { regionCells } from '@shared/board/regions'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import { regionsOf, type Sudoku } from '@shared/kinds/sudoku/schema'
import { digitAsp } from '@main/families/digits/search/asp'
import { digitEncoding } from '@main/families/digits/search/encoding'
import { cellPool, type AspEncoding } from '@main/solving/asp'

const RULES = `
% No digit comes twice in a box, or in a cage.
#defined box/2.
group(box(B),C) :- box(B,C).
group(cage(K),C) :- cage(K,C).
:- group(G,_), D = 1..n, #count { C : digit(C,D), group(G,C) } > 1.

% Implied, but slow to discover: n cells hold every digit, and more cells cannot be filled.
:- group(G,_), #count { C : group(G,C) } = n, D = 1..n, not digit(C,D) : group(G,C).
:- group(G,_), #count { C : group(G,C) } > n.

% A cage adds up to its target.
:- target(K,T), #sum { D,C : digit(C,D), cage(K,C) } != T.`

const sudokuAsp = (puzzle: Sudoku): AspEncoding =>
  digitAsp(sudokuBoard(puzzle), {
    name: 'Sudoku',
    facts: [...regionCells(regionsOf(puzzle)).values()].map(
      (cells, i) => `box(${i + 1}, ${cellPool(square(puzzle.size), cells)}).`,
    ),
    rules: RULES,
  })

export const sudokuEncoding = (puzzle: Sudoku) =>
  digitEncoding(sudokuBoard(puzzle), () => sudokuAsp(puzzle))
