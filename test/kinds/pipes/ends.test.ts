import { expect, test } from 'vitest'
import { cellBeyond } from '@shared/base/grid'
import { distinct, range } from '@shared/base/lists'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'

const made = (options, seed) =>
  generate({ kind: 'pipes', size: 7, ...options }, [seed], new Budget())

test('the ends can be anywhere on the border, and are otherwise in two corners', () => {
  const boards = range(20).map((seed) => made({ ends: 'anywhere' }, seed))
  const ends = boards.flatMap(({ source, drain }) => [source, drain])
  expect(ends.filter(({ cell, side }) => cellBeyond(boards[0], cell, side) !== null)).toEqual([])
  expect(distinct(ends.map(({ side }) => side))).toHaveLength(4)
  expect(distinct(ends.map(({ cell }) => cell)).length).toBeGreaterThan(12)
  expect(made({}, 0)).toMatchObject({ source: { cell: 6 }, drain: { cell: 42 } })
})
