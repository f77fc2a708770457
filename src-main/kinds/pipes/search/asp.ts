import { cellBeyond, SIDES, type Side } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { BEND, STRAIGHT, type End, type Pipes } from '@shared/kinds/pipes/schema'
import { cellTerm, pool, programOf, readAtom, type AspEncoding } from '@main/solving/asp'

const RULES = `
#defined tile/2.

% The sides that a tile can join.
step(n,0,-1; e,1,0; s,0,1; w,-1,0).
opposite(n,s; e,w; s,n; w,e).
joins(straight,A,B) :- opposite(A,B).
joins(bend,A,B) :- opposite(A,_), opposite(B,_), A != B, not opposite(A,B).

% Water goes only where it can be traced back to the source, so no loop is ever wet.
enters(C,A) :- source(C,A).
{ leaves(C,B) : joins(T,A,B) } = 1 :- enters(C,A), tile(T,C).
enters((X+DX,Y+DY),A) :- leaves((X,Y),B), not drain((X,Y),B), step(B,DX,DY), opposite(A,B).

% It never spills, it uses no tile twice, and it reaches the drain.
:- enters(C,_), not tile(_,C).
:- enters(C,A), enters(C,B), A < B.
:- drain(C,B), not leaves(C,B).

#show leaves/2.`

const TILE_TERMS = { [STRAIGHT]: 'straight', [BEND]: 'bend' }

const sideTerm = (side: Side): string => side.toLowerCase()

const tileFacts = ({ width, height, tiles }: Pipes): string[] =>
  range(height).flatMap((row) =>
    Object.entries(TILE_TERMS).flatMap(([tile, term]) => {
      const columns = range(width, 1).filter((x) => tiles[row * width + x - 1] === tile)
      return columns.length > 0 ? `tile(${term}, (${pool(columns)},${row + 1})).` : []
    }),
  )

export function pipesAsp(puzzle: Pipes): AspEncoding {
  const endTerms = ({ cell, side }: End) => `${cellTerm(puzzle, cell)}, ${sideTerm(side)}`
  return {
    program: programOf(
      '% Pipes. A cell is (column,row), and its sides are n, e, s and w.',
      [`source(${endTerms(puzzle.source)}).`, `drain(${endTerms(puzzle.drain)}).`],
      tileFacts(puzzle),
      RULES,
    ),
    decode(atoms) {
      const next = new Map<number, number | null>()
      for (const atom of atoms) {
        const { cell, value } = readAtom(puzzle, atom)
        const exit = SIDES.find((side) => sideTerm(side) === value)
        if (exit) next.set(cell, cellBeyond(puzzle, cell, exit))
      }
      const route: number[] = []
      for (let cell: number | null = puzzle.source.cell; cell !== null;) {
        route.push(cell)
        cell = next.get(cell) ?? null
      }
      return route
    },
  }
}
