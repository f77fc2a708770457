import { bitsOf } from '@shared/base/bits'
import { cellsOf } from '@shared/base/grid'
import { distinct, groupBy } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import type { Domain, Primitive, StatedRule, Share, Statement } from '@shared/board/primitives'
import { placementsIn } from '@shared/board/shapes'
import { cellPool, cellTerm, pool, programOf, readValues, type AspEncoding } from './asp'
import type { Budget } from './budget'
import { diagramOf } from './diagram'

/** For each primitive, the rules that give its facts their meaning. */
const MEANINGS: Record<Primitive['type'], string> = {
  allDifferent: `
% The members of K all differ.
:- different(K), holds(_,V), #count { C : member(K,C), holds(C,V) } > 1.`,
  bars: `
% Two cells do not both hold a value that one bars from the other.
#defined bars/3.
:- bars(A,V,B), holds(A,V), holds(B,V).`,
  count: `
% From L to U members of K hold one of its values, unless it has a condition that is not met.
#defined when/3.
applies(K) :- count(K,_,_), not when(K,_,_).
applies(K) :- when(K,C,V), holds(C,V).
:- count(K,L,U), applies(K), not L <= #count { C : member(K,C), holds(C,V), value(K,V) } <= U.`,
  pair: `
% Two cells do not hold a forbidden pair.
#defined forbidden/4.
:- forbidden(A,V,B,W), holds(A,V), holds(B,W).`,
  sum: `
% The values of K, each times its weight, add up to its total.
#defined weight/3.
:- total(K,T), #sum { W*V,C : weight(K,C,W), holds(C,V) } != T.`,
  cases: `
% The cells of K fit one of its rows.
#defined row/2. #defined barred/4.
unfit(K,R) :- barred(K,R,C,V), holds(C,V).
:- cases(K), unfit(K,R) : row(K,R).`,
  automaton: `
% The cells of K, read in order, lead through its diagram to the end.
#defined edge/6.
reached(K,0,0) :- length(K,_).
reached(K,I+1,M) :- reached(K,I,N), edge(K,I,N,C,V,M), holds(C,V).
:- length(K,L), not reached(K,L,0).`,
  connected: `
% Every member of K that holds one of its values can be reached from the first.
#defined corners/1.
on(K,C) :- connected(K), member(K,C), holds(C,V), value(K,V).
joined(K,C) :- on(K,C), not on(K,D) : member(K,D), D < C.
joined(K,(X,Y)) :- on(K,(X,Y)), joined(K,(X-1,Y; X+1,Y; X,Y-1; X,Y+1)).
joined(K,(X,Y)) :- on(K,(X,Y)), corners(K), joined(K,(X+(-1;1),Y+(-1;1))).
:- on(K,C), not joined(K,C).`,
  piece: `
% The members of K that hold one of its values are just those of one of its placements.
#defined placement/2. #defined covers/3.
{ placed(K,P) : placement(K,P) } = 1 :- piece(K).
covered(K,C) :- placed(K,P), covers(K,P,C).
:- covered(K,C), holds(C,V), not value(K,V).
:- piece(K), member(K,C), holds(C,V), value(K,V), not covered(K,C).`,
  unlike: `
% The two sides of K differ in their count or their shape: always, or where they meet.
#defined always/1. #defined wall/3. #defined counted/1. #defined shape/5. #defined uses/4.
taken(K,S,C) :- side(K,S,C), holds(C,V), value(K,V).
tally(K,S,N) :- size(K,S,N), N = #count { C : taken(K,S,C) }.
form(K,S,N) :- counted(K), tally(K,S,N).
form(K,S,F) :- shape(K,S,P,N,F), tally(K,S,N), taken(K,S,C) : uses(K,S,P,C).
meets(K) :- always(K).
meets(K) :- wall(K,A,B), taken(K,0,A), taken(K,1,B).
:- meets(K), form(K,0,F), form(K,1,F).`,
}

/** clingo's numbers wrap round at 32 bits, and no board reaches this one. */
const small = (bound: number) => Math.min(bound, 2 ** 30)

function factsOf(
  primitive: Primitive,
  key: number,
  { grid, values }: Domain,
  budget?: Budget,
): string[] {
  const at = (cell: number) => cellTerm(grid, cell)
  const members = primitive.cells.map((cell) => `member(${key},${at(cell)}).`)
  const mask = ('values' in primitive && primitive.values) || 0
  const wanted = bitsOf(mask & values).map((value) => `value(${key},${value}).`)
  switch (primitive.type) {
    case 'allDifferent':
      return [`different(${key}).`, ...members]
    case 'bars':
      return bitsOf(values).flatMap((value) => {
        const [cell] = primitive.cells
        const later = primitive.barred(value).filter((other) => other > cell)
        return later.length > 0 ? `bars(${at(cell)},${value},${cellPool(grid, later)}).` : []
      })
    case 'count': {
      const { min, max, when } = primitive
      if (when?.values === 0) return []
      const facts = [`count(${key},${small(min)},${small(max)}).`, ...members, ...wanted]
      if (when)
        facts.push(...bitsOf(when.values).map((value) => `when(${key},${at(when.cell)},${value}).`))
      return facts
    }
    case 'pair': {
      const [a, b] = primitive.cells.map(at)
      return bitsOf(values).flatMap((first) => {
        const barred = bitsOf(values).filter((second) => !primitive.allows(first, second))
        return barred.length > 0 ? `forbidden(${a},${first},${b},${pool(barred)}).` : []
      })
    }
    case 'sum': {
      const { cells, weights, total } = primitive
      return [
        `total(${key},${small(total)}).`,
        ...cells.map((cell, i) => `weight(${key},${at(cell)},${weights[i]}).`),
      ]
    }
    case 'cases': {
      const rows = primitive.rows.flatMap((row, index) => [
        `row(${key},${index}).`,
        ...row.flatMap((mask, i) =>
          values & ~mask
            ? `barred(${key},${index},${at(primitive.cells[i])},${pool(bitsOf(values & ~mask))}).`
            : [],
        ),
      ])
      return [`cases(${key}).`, ...rows]
    }
    case 'automaton': {
      const edges = diagramOf(primitive, values, budget).flatMap((layer, i) =>
        layer.flatMap((targets, node) =>
          targets.flatMap((next, value) =>
            next < 0 ? [] : `edge(${key},${i},${node},${at(primitive.cells[i])},${value},${next}).`,
          ),
        ),
      )
      return [`length(${key},${primitive.cells.length}).`, ...edges]
    }
    case 'connected':
      return [
        `connected(${key}).`,
        ...(primitive.corners ? [`corners(${key}).`] : []),
        ...members,
        ...wanted,
      ]
    case 'piece': {
      const placements = placementsIn(grid, primitive).flatMap(({ cells }, i) => [
        `placement(${key},${i}).`,
        ...cells.map((cell) => `covers(${key},${i},${at(cell)}).`),
      ])
      return [`piece(${key}).`, ...members, ...wanted, ...placements]
    }
    case 'unlike': {
      const { by, sides, where } = primitive
      const shapesOf = (side: Share, i: number) =>
        placementsIn(grid, side).flatMap(({ cells, shape }, p) => [
          `shape(${key},${i},${p},${cells.length},"${shape}").`,
          ...cells.map((cell) => `uses(${key},${i},${p},${at(cell)}).`),
        ])
      return [
        ...(where?.map((pair) => `wall(${key},${pair.map(at)}).`) ?? [`always(${key}).`]),
        ...wanted,
        ...sides.map(({ cells }, i) => `side(${key},${i},${cellPool(grid, cells)}).`),
        ...sides.map(({ min, max }, i) => `size(${key},${i},${min}..${max}).`),
        ...(by === 'count' ? [`counted(${key}).`] : sides.flatMap(shapesOf)),
      ]
    }
  }
}

/** Paragraphs of a program that has `holds(Cell,Value)`. */
export function aspOfRules(
  rules: readonly StatedRule[],
  domain: Domain,
  budget?: Budget,
): string[] {
  let key = 0
  const types = distinct(rules.flatMap(({ primitives }) => primitives.map(({ type }) => type)))
  return [
    ...[...groupBy(rules, ({ reason }) => reason)].map(([reason, alike]) =>
      [
        `% ${capitalized(reason)}.`,
        ...alike
          .flatMap(({ primitives }) => primitives)
          .map((each) => factsOf(each, ++key, domain, budget).join(' ')),
      ].join('\n'),
    ),
    ...types.map((type) => MEANINGS[type]),
  ]
}

export function aspOf(
  { rules, solutionOf, candidates, ...domain }: Statement,
  name: string,
  budget?: Budget,
): AspEncoding {
  const { grid, values } = domain
  function choiceFor(cell: number, mask: number): string {
    const atoms = bitsOf(mask).map((value) => `holds(${cellTerm(grid, cell)},${value})`)
    return `{ ${atoms.join('; ')} } = 1.`
  }
  return {
    program: programOf(
      `% ${name}. A cell is (column,row), and holds one value.`,
      candidates
        ? cellsOf(grid).map((cell) => choiceFor(cell, candidates[cell]))
        : `{ holds((X,Y),${pool(bitsOf(values))}) } = 1 :- X = 1..${grid.width}, Y = 1..${grid.height}.`,
      ...aspOfRules(rules, domain, budget),
      '#show holds/2.',
    ),
    decode: (atoms) => solutionOf(readValues(grid, atoms)),
  }
}
