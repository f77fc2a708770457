import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CLEAR_DIFFERENCE, colourDifference, regionColours } from '@shared/draw/region-colours'
import { square } from '@shared/base/grid'
import { queensRules } from '@shared/kinds/queens'
import { resized } from '@shared/puzzles/puzzle'
import { judged } from '../../support/solving'
import { board, stripes } from './fixture'

const texts = (findings) => findings.map(({ text }) => text)

test.each([
  [4, 2],
  [5, 14],
  [6, 90],
  [7, 646],
  [8, 5242],
])('one region per row at size %i has %i solutions', async (size, count) => {
  expect(await judged(stripes(size), { limit: 10_000 })).toMatchObject({ count, exact: true })
  if (size < 8)
    expect((await judged(stripes(size), { limit: 1000, engine: 'sat' })).count).toBe(count)
})

test.each([1, 2])(
  '20 regions inside 19 rows are refuted by counting, with %i stars',
  async (stars) => {
    const regions = stripes(30).regions.map((row, cell) =>
      row < 19 ? cell % 20 : 20 + (cell % 10),
    )
    expect((await judged({ kind: 'queens', size: 30, stars, regions })).verdict).toBe('none')
  },
)

test('a draft lists its problems, and a split region is only a warning', () => {
  const draft = board('ABA./CCCC/CCCC/....', { givens: [4, 5] })
  expect(texts(queensRules.problems(draft))).toEqual([
    '5 cells are unpainted',
    'The board has 3 regions and needs 4',
    'Row 2 has 2 queens',
    'The blue region has 2 queens',
    'The queen in r2c1 touches another',
  ])
  expect(texts(queensRules.warnings(draft))).toEqual(['The purple region is in 2 pieces'])
})

test('growing a board keeps the drawing', () => {
  const grown = resized(board('AABB/AABB/CCDD/CCDD', { givens: [7] }), square(5))
  expect(grown).toEqual(board('AABB./AABB./CCDD./CCDD./.....', { givens: [8] }))
})

test('any two regions that meet get clearly different colours', () =>
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(40), { minLength: 2, maxLength: 2 }), ([a, b]) => {
      const colours = regionColours(square(2), [a, a, b, b])
      expect(colourDifference(colours.get(a), colours.get(b))).toBeGreaterThanOrEqual(
        CLEAR_DIFFERENCE,
      )
    }),
    { numRuns: 2000 },
  ))
