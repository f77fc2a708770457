import { expect, test } from 'vitest'
import { Budget } from '@main/solving/budget'
import { grade } from '@main/workshop/grade'
import { corpusCases, hasCorpus } from '../../support/corpus'

test.skipIf(!hasCorpus)('logic alone solves 98% of the unique community boards', () => {
  const boards = corpusCases('queens-community').filter(({ verdict }) => verdict === 'unique')
  const solved = boards.filter(({ puzzle }) => grade(puzzle, new Budget()).logical)
  expect(solved.length / boards.length).toBeGreaterThanOrEqual(0.98)
})
