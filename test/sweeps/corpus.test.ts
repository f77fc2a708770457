import { describe, expect, test } from 'vitest'
import { GENRE_NAMES } from '@shared/genres'
import { rulesOf } from '@shared/kinds'
import { isSolved } from '@shared/puzzles/puzzle'
import { regent } from '../support/cli'
import { corpusCases, corpusFile, hasCorpus } from '../support/corpus'
import { judged } from '../support/solving'

const COUNT_CAP = 1000
const SETS = [
  'queens-community',
  'queens-editing',
  'kenken-graded',
  'kenken-editing',
  'sudoku-graded',
  'sudoku-editing',
  'sudoku-counts',
  'pipes',
  'reported',
  ...GENRE_NAMES,
  'giants',
  'mixtures',
  'variants',
  'variants-editing',
  'jigsaw-layouts',
]

describe.skipIf(!hasCorpus)('the corpus', () => {
  test.each(SETS)('%s has the listed verdicts and counts', async (name) => {
    for (const { puzzle, verdict, detail, line } of corpusCases(name)) {
      const hasCount = /^\d+\+?$/.test(detail)
      const judgement = await judged(puzzle, { limit: hasCount ? COUNT_CAP : 2 })
      expect(judgement.verdict, `line ${line}`).toBe(verdict)
      if (hasCount)
        expect(judgement.count, `line ${line}`).toBe(Math.min(parseInt(detail), COUNT_CAP))
      for (const solution of judgement.solutions) {
        expect(isSolved(puzzle, rulesOf(puzzle).values(puzzle, solution)), `line ${line}`).toBe(
          true,
        )
      }
    }
  })

  test('every Queens line file holds 50 unique boards', () => {
    const files = Array.from({ length: 12 }, (_, i) => corpusFile(`files/size_${i + 5}.txt`))
    const { status, json } = regent(['check', ...files, '--json'])
    expect(json().map(({ verdict }) => verdict)).toEqual(Array(600).fill('unique'))
    expect(status).toBe(0)
  })
})
