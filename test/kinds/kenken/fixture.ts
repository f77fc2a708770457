import fc from 'fast-check'
import { follows } from '../../families/digits/follows'
import { dice, fillings, holds, permutation, tilings } from '../digits/brute-force'

function cageFor(cells, answer, roll, damage) {
  const digits = cells.map((cell) => answer[cell])
  const targetOf = (op) => [...Array(400).keys()].find((target) => holds(op, target, digits))
  const wanted = '=/-*+'[roll % 5]
  const op = targetOf(wanted) === undefined ? '+' : wanted
  if (damage === 0) return { cells, op: wanted, target: roll }
  if (damage === 1) return { cells, op, target: null }
  return { cells, op: damage < 7 ? '?' : op, target: targetOf(op) }
}

const drafts = fc.integer({ min: 3, max: 4 }).chain((size) =>
  fc
    .tuple(permutation(size), permutation(size), tilings(size), dice(size), dice(size))
    .map(([rows, columns, tiling, rolls, damages]) => {
      const answer = rows.flatMap((row) => columns.map((column) => ((row + column) % size) + 1))
      const cages = tiling.map((cells, i) => cageFor(cells, answer, rolls[i], damages[i]))
      return {
        kind: 'kenken',
        size,
        cages: cages.filter((_, i) => damages[i] < 18),
        givens: answer.map((digit, cell) => (rolls[cell] === 19 ? digit : 0)),
      }
    }),
)

const kenken = (...cages) => ({
  kind: 'kenken',
  size: 3,
  cages: cages.map(([target, op, ...cells]) => ({ cells, op, target })),
})

export const kenkenFixture = {
  follows,
  bruteForce: (puzzle, limit) => fillings(puzzle, undefined, limit),
  drafts,
  requests: [
    { size: 3, difficulty: 'easy' },
    { size: 9, difficulty: 'medium' },
    { size: 6, difficulty: 'hard', operators: '+*', maxCage: 6 },
    { size: 6, difficulty: 'extreme' },
    { size: 6, difficulty: 'insane' },
    { size: 5, difficulty: 'medium', hideOperators: true },
  ],
  unique: kenken([1, '=', 0], [6, '*', 1, 4], [3, '/', 2, 5], [5, '+', 3, 6], [1, '-', 7, 8]),
  multiple: kenken([6, '+', 0, 1, 2], [6, '*', 3, 4, 5], [6, '?', 6, 7, 8]),
  none: kenken([7, '*', 0, 1]),
}
