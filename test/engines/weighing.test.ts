import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '@shared/base/lists'
import { atMost, exactly } from '@main/solving/model'
import { failsByWeighing } from '@main/solving/weighing'

const VARIABLES = 9

const anyCount = fc
  .tuple(fc.subarray(range(VARIABLES, 1), { minLength: 2 }), fc.nat(3), fc.nat(1))
  .map(([literals, min, spare]) => ({ literals, min, max: min + spare }))

const canBeMet = (counts) =>
  range(2 ** VARIABLES).some((bits) =>
    counts.every(({ literals, min, max }) => {
      const total = literals.filter((variable) => (bits >> (variable - 1)) & 1).length
      return min <= total && total <= max
    }),
  )

test('weighing refutes only counts that no assignment meets', () => {
  let refuted = 0
  fc.assert(
    fc.property(fc.array(anyCount, { minLength: 2, maxLength: 7 }), (counts) => {
      if (!failsByWeighing(VARIABLES, counts)) return true
      refuted++
      return !canBeMet(counts)
    }),
    { seed: 1, numRuns: 400 },
  )
  expect(refuted).toBeGreaterThan(50)
})

test.each([
  [15, true],
  [14, false],
])('%i rows of three stars, in 14 columns of three: refuted is %s', (height, isRefuted) => {
  const at = (row, column) => 1 + 14 * row + column
  const rows = range(height).map((row) => range(14).map((column) => at(row, column)))
  const columns = range(14).map((column) => range(height).map((row) => at(row, column)))
  const counts = [...rows.map((row) => exactly(3, row)), ...columns.map((line) => atMost(3, line))]
  expect(failsByWeighing(14 * height, counts)).toBe(isRefuted)
})
