import { square } from '@shared/base/grid'
import { ascending } from '@shared/base/lists'
import { PALETTE } from '@shared/board/palette'
import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import { cellTerm, programOf, readAtom, type AspEncoding } from '@main/solving/asp'

const RULES = `
#defined region/2. #defined given/1. #defined blocked/1.

% Every row, column and region holds its share of queens.
{ queen((X,Y)) : X = 1..n } = stars :- Y = 1..n.
:- X = 1..n, #count { Y : queen((X,Y)) } != stars.
:- region(R,_), #count { C : queen(C), region(R,C) } != stars.

% No two queens touch, so no block of four cells holds two.
:- X = 1..n-1, Y = 1..n-1, #count { A,B : queen((A,B)), A = X..X+1, B = Y..Y+1 } > 1.

% Given cells hold a queen, and blocked cells do not.
:- given(C), not queen(C).
:- blocked(C), queen(C).

% Implied, but slow to discover: unpainted cells hold the queens of the missing regions.
missing(n-K) :- K = #count { R : region(R,_) }.
:- missing(M), #count { C : queen(C), not region(_,C) } != M*stars.

#show queen/1.`

const regionTerm = (region: number): string =>
  PALETTE[region]?.name.toLowerCase().replaceAll(/\W/g, '_') ?? `colour${region}`

export function queensAsp(puzzle: Queens): AspEncoding {
  const { size, regions, givens = [], blocked = [] } = puzzle
  const grid = square(size)
  const at = (cell: number) => cellTerm(grid, cell)
  return {
    program: programOf(
      '% Queens. A cell is (column,row).',
      [`#const n = ${size}.`, `#const stars = ${starsOf(puzzle)}.`],
      regions.flatMap((region, cell) =>
        region === null ? [] : `region(${regionTerm(region)}, ${at(cell)}).`,
      ),
      givens.map((cell) => `given(${at(cell)}).`),
      blocked.map((cell) => `blocked(${at(cell)}).`),
      RULES,
    ),
    decode: (atoms) => ascending(atoms.map((atom) => readAtom(grid, atom).cell)),
  }
}
