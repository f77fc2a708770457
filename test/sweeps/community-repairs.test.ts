import { expect, test } from 'vitest'
import { Budget } from '@main/solving/budget'
import { repair } from '@main/workshop/repair/repair'
import { changedCells, expectWhole } from '../support/coauthor'
import { corpusCases, hasCorpus } from '../support/corpus'
import { judged } from '../support/solving'

const TIMEOUT_MS = 300_000

test.skipIf(!hasCorpus)(
  '95% of the ambiguous community boards are repaired, most with a few cells',
  async () => {
    const boards = corpusCases('queens-community').filter(({ verdict }) => verdict === 'multiple')
    const sizes = []
    for (const { puzzle, detail } of boards) {
      // Where only success counts, the first repair will do.
      let isFound = false
      const budget = new Budget({ isCancelled: () => isFound && Number(detail) > 50 })
      const repaired = repair(puzzle, 1, budget, () => (isFound = true)).suggestions[0]?.puzzle
      sizes.push({
        solutions: Number(detail),
        cells: repaired ? changedCells(puzzle, repaired).length : Infinity,
      })
      if (!repaired) continue
      expect((await judged(repaired, { engine: 'sat' })).verdict).toBe('unique')
      expectWhole(puzzle, repaired)
    }
    const few = sizes.filter(({ solutions }) => solutions <= 50).map(({ cells }) => cells)
    expect(sizes.filter(({ cells }) => cells < Infinity).length).toBeGreaterThanOrEqual(0.95 * 85)
    expect(few.sort((a, b) => a - b)[few.length >> 1]).toBeLessThanOrEqual(3)
  },
  TIMEOUT_MS,
)
