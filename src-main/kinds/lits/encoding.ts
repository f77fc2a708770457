import { blockAt, cellsOf, neighbourTable } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import { SHADED, shadedValues } from '@shared/families/shading/board'
import type { Lits } from '@shared/kinds/lits'
import type { Encoding } from '@main/engines/encoding'
import { perGrid } from '@main/families/shading/rules'
import { cellPool, programOf, readAtom, type AspEncoding } from '@main/solving/asp'
import { atMost, exactly, type CellModel, type Count, type Literal } from '@main/solving/model'
import { searchTetrominoes } from './search'
import { LETTERS, SHAPES, tetrominoesByRegion, type Tetromino } from './tetrominoes'

const PATIENCE_PER_CELL = 60

const noSquares = perGrid((grid) =>
  cellsOf(grid).flatMap((cell) => {
    const [first, ...rest] = blockAt(grid, cell) ?? []
    return rest.length > 0 ? { premise: first + 1, anyOf: rest.map((each) => -each - 1) } : []
  }),
)

/**
 * A variable for each cell, and then one for each tetromino. One of each `needed` list is laid. With
 * a list of `spare` ones, any of those may be too, and then no cell is shaded outside a tetromino.
 */
export function modelOf(puzzle: Lits, needed: Tetromino[][], spare?: Tetromino[]): CellModel {
  const { regions } = puzzle
  const cells = cellsOf(puzzle)
  const neighbours = neighbourTable(puzzle)
  const counts: Count[] = []
  const covering = cells.map((cell): Literal[] => [-cell - 1])
  const letters = cells.map(() => '')
  for (const list of spare ? [...needed, spare] : needed) {
    if (list !== spare) counts.push(exactly(1, range(list.length, letters.length + 1)))
    for (const each of list) {
      const variable = letters.push(each.letter)
      for (const cell of each.cells) covering[cell].push(variable)
    }
  }
  for (const cell of cells) {
    if (regions[cell] !== null || spare) counts.push(exactly(1, covering[cell]))
    for (const next of neighbours[cell]) {
      if (next < cell || (regions[cell] !== null && regions[cell] === regions[next])) continue
      // Any two of a letter that cover either cell would overlap or touch.
      for (const letter of LETTERS) {
        const own = covering[cell].filter((variable) => letters[variable - 1] === letter)
        const others = covering[next].filter(
          (variable) => letters[variable - 1] === letter && !own.includes(variable),
        )
        if (own.length > 0 && others.length > 0) counts.push(atMost(1, own.concat(others)))
      }
    }
  }
  const literalOf = (cell: number, value: number) => (value === SHADED ? cell + 1 : -cell - 1)
  const literals = range(cells.length, 1)
  return {
    variables: letters.length,
    counts,
    implications: [...noSquares(puzzle)],
    connections: [{ literals, neighbours }],
    free: literals,
    literalOf,
    decode: (isTrue) => cells.filter((cell) => isTrue(cell + 1)),
    identify: (solution) =>
      shadedValues(puzzle, solution).map((value, cell) => literalOf(cell, value)),
  }
}

const RULES = `
% Each region has one shape, laid from one of its cells and wholly within it.
sticksOut(R,S,(X,Y)) :- in(R,(X,Y)), part(S,DX,DY), not in(R,(X+DX,Y+DY)).
{ lay(R,S,C) : in(R,C), letter(S,_), not sticksOut(R,S,C) } = 1 :- in(R,_).
holds(R,(X+DX,Y+DY),L) :- lay(R,S,(X,Y)), part(S,DX,DY), letter(S,L).
shaded(C) :- holds(_,C,_).
{ shaded(C) } :- cell(C), not in(_,C).

% No 2x2 block is all shaded, and no two shapes of one letter touch.
:- shaded((X,Y)), shaded((X+1,Y)), shaded((X,Y+1)), shaded((X+1,Y+1)).
:- holds(R,(X,Y),L), holds(Q,(X+1,Y; X,Y+1),L), R != Q.

% Every shaded cell can be reached from the first, in column order.
after((X,Y),(X,Y+1)) :- cell((X,Y)), cell((X,Y+1)).
after((X,Y),(X+1,1)) :- cell((X,Y)), not cell((X,Y+1)), cell((X+1,1)).
begun(D) :- after(C,D), shaded(C).
begun(D) :- after(C,D), begun(C).
joined(C) :- shaded(C), not begun(C).
joined((X,Y)) :- shaded((X,Y)), joined((X-1,Y; X+1,Y; X,Y-1; X,Y+1)).
:- shaded(C), not joined(C).

#defined in/2.
#show shaded/1.`

const aspOf = (puzzle: Lits): AspEncoding => ({
  program: programOf(
    ['% LITS. A cell is (column,row).', `cell((1..${puzzle.width},1..${puzzle.height})).`],
    [...regionCells(puzzle.regions)].map(
      ([region, cells]) => `in(${region},${cellPool(puzzle, cells)}).`,
    ),
    SHAPES.map(
      ({ letter, offsets }, shape) =>
        `letter(${shape},${letter.toLowerCase()}). part(${offsets.map(([rows, columns]) => [shape, columns, rows]).join('; ')}).`,
    ),
    RULES,
  ),
  decode: (atoms) => atoms.map((atom) => readAtom(puzzle, atom).cell).sort((a, b) => a - b),
})

export const encode = (puzzle: Lits): Encoding<CellModel> => ({
  model: () => modelOf(puzzle, [...tetrominoesByRegion(puzzle).values()]),
  legend: () => ({
    variables: puzzle.regions.length,
    lines: [`Variable (row - 1) * ${puzzle.width} + column is true when that cell is shaded.`],
  }),
  asp: () => aspOf(puzzle),
  fastPath: {
    search: (budget, visit) => searchTetrominoes(puzzle, budget, visit),
    patience: PATIENCE_PER_CELL * puzzle.regions.length,
  },
})
