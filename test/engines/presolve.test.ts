import fc from 'fast-check'
import { expect, test } from 'vitest'
import { encodingOf } from '@main/kinds'
import { presolveQueens } from '@main/kinds/queens/search/presolve'
import { ascending } from '@shared/base/lists'
import { board, queensFixture, stripes } from '../kinds/queens/fixture'
import { allSolutions, sorted } from '../support/solving'
import { presolvedModel } from '@main/engines/engine'

const { bruteForce, drafts } = queensFixture

function proved(puzzle) {
  const literals = presolveQueens(puzzle)
  const cells = (sign) => ascending(literals.filter((l) => l * sign > 0).map((l) => l * sign - 1))
  return { queens: cells(1), cleared: cells(-1) }
}

test('a one-cell region takes its queen', () => {
  expect(proved(board('.A../..../..../....'))).toEqual({
    queens: [1],
    cleared: [0, 2, 3, 5, 9, 13],
  })
})

test('a region inside one line clears the rest of that line', () => {
  expect(proved(board('AA../..../..../....'))).toEqual({ queens: [], cleared: [2, 3] })
  expect(proved(board('A.../A.../..../....'))).toEqual({ queens: [], cleared: [8, 12] })
})

test('two regions inside the same two lines clear the rest of both', () => {
  const { cleared } = proved(board('AAABB./AAABB./....../....../....../......'))
  expect(cleared).toEqual([5, 11])
})

test('with two stars, a region of two cells takes both', () => {
  const puzzle = stripes(8, { stars: 2, blocked: [0, 2, 4, 5, 6, 7] })
  expect(proved(puzzle).queens).toEqual([1, 3])
})

test('whatever presolve proves holds in every solution', () => {
  let checked = 0
  fc.assert(
    fc.property(drafts, (puzzle) => {
      const literals = presolveQueens(puzzle)
      const holdsIn = (queens) => literals.every((l) => queens.includes(Math.abs(l) - 1) === l > 0)
      const solutions = bruteForce(puzzle)
      expect(solutions.every(holdsIn)).toBe(true)
      if (literals.length > 0 && solutions.length > 0) checked++
    }),
    { numRuns: 300 },
  )
  expect(checked).toBeGreaterThan(80)
})

test('the switch decides whether the model gains those facts', () => {
  const size = (presolve) =>
    presolvedModel(encodingOf(board('AA../..../..../....')), presolve).counts.length
  expect(size(true) - size(false)).toBe(2)
})

test.each(['sat', 'cpsat'])('%s finds the same solutions without presolve', (engine) =>
  fc.assert(
    fc.asyncProperty(drafts, async (puzzle) => {
      const found = await allSolutions(puzzle, { engine, presolve: false })
      expect(sorted(found)).toEqual(sorted(bruteForce(puzzle)))
    }),
    { numRuns: 15 },
  ),
)
