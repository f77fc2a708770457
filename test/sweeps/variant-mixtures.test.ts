import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { autoEngine } from '@main/engines/auto'
import { encodingOf, kindOf } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { stepsOf } from '@main/workshop/grade/steps'
import { SUDOKU_OPTIONS } from '@shared/kinds/sudoku/options'
import { ANSWERS, boardOf, meets, metBy, TYPES } from '../constraints/fixtures'
import { sudokuFixture } from '../kinds/sudoku/fixture'
import { corpusCases, hasCorpus } from '../support/corpus'
import { allSolutions, judged, sorted } from '../support/solving'

const FEW = 40

/** Full-size boards with several types and sum cages, and just enough givens to leave few solutions. */
async function mixture([answer, types, seed, order]) {
  const constraints = types.flatMap((type) => metBy(answer, type, 4, seed))
  const cages = order.slice(0, 2 * (seed % 5)).flatMap((start) => {
    const cells = [0, 1, 2].map((step) => start - (start % 3) + step)
    return start % 3 === 0
      ? { cells, target: cells.reduce((sum, cell) => sum + answer[cell], 0) }
      : []
  })
  for (let givens = 0; ; givens += 2) {
    const board = boardOf(answer, (cell) => order.indexOf(cell) < givens, constraints)
    const puzzle = cages.length > 0 ? { ...board, cages } : board
    const { count, exact } = await judged(puzzle, { limit: FEW, timeoutMs: 500 })
    if (exact && count < FEW) return { puzzle, answer, name: types.join(), order }
  }
}

const MIXTURES = []
for (const parts of fc.sample(
  fc.noBias(
    fc.tuple(
      fc.constantFrom(...ANSWERS[9]),
      fc.shuffledSubarray(Object.keys(TYPES), { minLength: 5, maxLength: 8 }),
      fc.nat(),
      fc.shuffledSubarray([...Array(81).keys()], { minLength: 81 }),
    ),
  ),
  16,
))
  MIXTURES.push(await mixture(parts))

describe.each(MIXTURES.map((each, index) => ({ ...each, index })))(
  '$name',
  ({ puzzle, answer, order, index }) => {
    const isClassicSolution = (givens) => sudokuFixture.bruteForce({ ...puzzle, givens }).length > 0

    test('every solution passes the naive check, and the planted one is among them', async () => {
      const solutions = await allSolutions(puzzle)
      expect(sorted(solutions)).toContain(String(answer))
      for (const digits of solutions)
        expect(isClassicSolution(digits) && meets(puzzle, digits)).toBe(true)
    })

    test('no solution is missed that a brute force finds, once half the answer is given', async () => {
      const givens = answer.map((digit, cell) => (digit > 4 && order.indexOf(cell) > 8 ? digit : 0))
      const { constraints, ...classic } = { ...puzzle, givens }
      const expected = sudokuFixture.bruteForce(classic).filter((digits) => meets(puzzle, digits))
      expect(sorted(await allSolutions({ ...puzzle, givens }))).toEqual(sorted(expected))
    })

    // They take the boards in turn. Plain backtracking could not finish one, and has the small mixtures.
    test.each([['propagate', 'sat', 'cpsat', 'asp'][index % 4]])('%s agrees', async (engine) =>
      expect(sorted(await allSolutions(puzzle, { engine }))).toEqual(
        sorted(await allSolutions(puzzle)),
      ),
    )

    test('clause learning, taking turns with the search, lists each solution once', async () => {
      const encoding = encodingOf(puzzle)
      const found = []
      autoEngine(
        { ...encoding, fastPath: { ...encoding.fastPath, patience: 5, lead: 0.2 } },
        { budget: new Budget(), visit: (solution) => found.push(solution) > 0 },
      )
      expect(sorted(found)).toEqual(sorted(await allSolutions(puzzle)))
    })

    test('no deduction loses a solution', async () => {
      const reasoner = kindOf(puzzle).reason(puzzle)
      new Budget().attempt({ work: 2e6 }, (budget) => [...stepsOf(reasoner, budget)])
      for (const digits of await allSolutions(puzzle))
        expect(digits.findIndex((digit, cell) => !((reasoner.candidates[cell] >> digit) & 1))).toBe(
          -1,
        )
    })
  },
)

test.each([
  'diagonals',
  'anti-knight',
  'thermo',
  'arrow',
  'dots',
  'xv',
  'whisper',
  'renban',
  'sandwich',
])('puzzles with %s are unique by another engine, and most have few givens', async (name) => {
  const constraints = SUDOKU_OPTIONS.constraints.open.parse(name)
  const request = { kind: 'sudoku', size: 9, constraints, difficulty: 'medium' }
  const puzzles = [1, 2, 3].map((seed) => generate(request, [seed], new Budget()))
  for (const puzzle of puzzles) {
    const { verdict, solutions } = await judged(puzzle, { engine: 'sat' })
    expect([verdict, meets(puzzle, solutions[0])]).toEqual(['unique', true])
    expect([...new Set(puzzle.constraints.map(({ type }) => type))].sort()).toEqual(
      constraints.split(',').sort(),
    )
    expect(grade(puzzle, new Budget()).difficulty).toBe('medium')
  }
  const [, median] = puzzles
    .map(({ givens }) => givens.filter(Boolean).length)
    .sort((a, b) => a - b)
  expect(median).toBeLessThan(puzzles[0].constraints[0].cells ? 12 : 22)
})

describe.skipIf(!hasCorpus)('published variants', () => {
  test('logic alone finishes four in five', () => {
    const unique = corpusCases('variants').filter(({ verdict }) => verdict === 'unique')
    const finished = unique.filter(({ puzzle }) => grade(puzzle, new Budget()).logical)
    expect(finished.length).toBeGreaterThanOrEqual(0.8 * unique.length)
  })
})
