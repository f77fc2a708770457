import { difficultyOf } from '../support/solving'
import { expect, test } from 'vitest'
import { SYMMETRIES } from '@shared/base/cell-map'
import { transformed } from '@shared/puzzles/puzzle'
import { Budget } from '@main/solving/budget'
import { grade } from '@main/workshop/grade/grade'
import { corpusCases, hasCorpus } from '../support/corpus'

const uniqueBoards = () =>
  corpusCases('queens-community').filter(({ verdict }) => verdict === 'unique')

test.skipIf(!hasCorpus)('logic alone solves 98% of the unique community boards', () => {
  const boards = uniqueBoards()
  const solved = boards.filter(({ puzzle }) => grade(puzzle, new Budget()).logical)
  expect(solved.length / boards.length).toBeGreaterThanOrEqual(0.98)
})

test.skipIf(!hasCorpus)('a community board is as difficult every way round', () => {
  for (const { puzzle, line } of uniqueBoards()) {
    const grades = SYMMETRIES.map((way) => difficultyOf(transformed(puzzle, way), new Budget()))
    expect(new Set(grades).size, `line ${line}`).toBe(1)
  }
})
