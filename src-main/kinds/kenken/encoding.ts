import { ascending, distinct, range } from '@shared/base/lists'
import { ARITHMETIC, type CluedCage } from '@shared/constraints/cage/cage'
import { kenkenBoard } from '@shared/kinds/kenken'
import type { KenKen } from '@shared/kinds/kenken/schema'
import { digitAsp, numberTerm } from '@main/families/digits/search/asp'
import { digitEncoding } from '@main/families/digits/search/encoding'
import { pool, type AspEncoding } from '@main/solving/asp'

const RULES = `
% A cage must make its target by at least one of its operators.
#defined operator/2.
:- target(K,_), misses(K,O) : operator(K,O).

% Subtraction and division start from the largest digit, M.
above(K,1..D-1) :- operator(K,(subtract; divide)), cage(K,C), digit(C,D).
largest(K,M) :- operator(K,(subtract; divide)), cage(K,C), digit(C,M), not above(K,M).

misses(K,add) :- operator(K,add), target(K,T),
  #sum { D,C : digit(C,D), cage(K,C) } != T.
misses(K,subtract) :- operator(K,subtract), target(K,T),
  #sum { 2*M : largest(K,M); -D,C : digit(C,D), cage(K,C) } != T.

% Products can overflow, so they are compared one prime at a time.
uses(K,C,P,E) :- cage(K,C), digit(C,D), power(D,P,E).
misses(K,multiply) :- operator(K,multiply), target(K,T), power(_,P,_),
  #sum { E,C : uses(K,C,P,E); -E : power(T,P,E) } != 0.
misses(K,divide) :- operator(K,divide), target(K,T), power(_,P,_),
  #sum { 2*E : largest(K,M), power(M,P,E); -E,C : uses(K,C,P,E); -E : power(T,P,E) } != 0.`

const OPERATOR_TERMS = { '+': 'add', '-': 'subtract', '*': 'multiply', '/': 'divide' }

/** Those that divide a digit. */
const PRIMES = [2, 3, 5, 7, 11]

function operatorsOf({ op, cells }: CluedCage): readonly (typeof ARITHMETIC)[number][] {
  if (op === '=') return cells.length === 1 ? ['+'] : []
  return op === '?' ? ARITHMETIC : [op]
}

function powerFacts(value: number): string {
  const facts: string[] = []
  let rest = Number.isSafeInteger(value) ? value : 0
  for (const prime of PRIMES) {
    let exponent = 0
    for (; rest > 0 && rest % prime === 0; rest /= prime) exponent++
    if (exponent > 0) facts.push(`power(${numberTerm(value)},${prime},${exponent}).`)
  }
  if (rest !== 1) facts.push(`power(${numberTerm(value)},other,1).`)
  return facts.join(' ')
}

function kenkenAsp(puzzle: KenKen): AspEncoding {
  const board = kenkenBoard(puzzle)
  const operators = board.cages.flatMap((clue, i) => {
    const terms = operatorsOf(clue).map((op) => OPERATOR_TERMS[op])
    return terms.length > 0 ? `operator(${i + 1}, ${pool(terms)}).` : []
  })
  const products = board.cages.filter(({ op }) => '*/?'.includes(op)).map(({ target }) => target)
  const factored = ascending(distinct([...range(board.size, 1), ...products]))
  return digitAsp(board, {
    name: 'KenKen',
    facts: [
      ...operators,
      '',
      '% power(N,P,E): the prime P divides N exactly E times. No digit has the factor "other".',
      ...factored.map(powerFacts).filter(Boolean),
    ],
    rules: RULES,
  })
}

export const kenkenEncoding = (puzzle: KenKen) =>
  digitEncoding(kenkenBoard(puzzle), () => kenkenAsp(puzzle))
