import { describe, expect, test } from 'vitest'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { complete } from '@main/workshop/repair/complete'
import { repair } from '@main/workshop/repair/repair'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { regionsOf } from '../families/regions/drafts'
import { corpusCases, hasCorpus } from '../support/corpus'
import { judged } from '../support/solving'

describe.skipIf(!hasCorpus).each(['suguru', 'ripple', 'norinori', 'lits'])(
  '%s up to 10×10',
  (kind) => {
    const small = () => corpusCases(kind).filter(({ puzzle }) => puzzle.regions.length <= 100)

    test('logic alone finishes the published puzzles', () => {
      const published = small().filter(({ detail }) => detail.startsWith('janko'))
      const finished = published.filter(({ puzzle }) => grade(puzzle, new Budget()).logical)
      expect(finished.length).toBeGreaterThanOrEqual(0.95 * published.length)
    })

    test('broken drafts are repaired', async () => {
      const broken = small().filter(({ verdict }) => verdict !== 'unique')
      const repaired = broken.flatMap(({ puzzle }) => {
        let first
        new Budget().attempt({ work: 2e6, isCancelled: () => !!first }, (budget) =>
          repair(puzzle, 1, budget, ({ suggestions }) => ([first] = suggestions)),
        )
        return first?.puzzle ?? []
      })
      expect(repaired.length).toBeGreaterThanOrEqual(0.9 * broken.length)
      for (const puzzle of repaired)
        expect((await judged(puzzle, { engine: 'sat' })).verdict).toBe('unique')
    })
  },
)

test.each([
  [{}, 5],
  [{ maxRegion: 7 }, 7],
])('a Suguru with %j has regions of up to %i cells, and mostly just that', (options, largest) => {
  const sizes = regionsOf(
    generate({ kind: 'suguru', size: 10, ...options }, [1], new Budget()),
  ).map(({ length }) => length)
  expect(Math.max(...sizes)).toBe(largest)
  expect(sizes.filter((size) => size === largest).length).toBeGreaterThan(sizes.length / 2)
})

test('Finish puts a Suguru’s givens on the marked cells, and on no other', () => {
  const pattern = [...Array(36).keys()].filter((cell) => (cell + Math.floor(cell / 6)) % 2 === 0)
  const draft = { ...blankPuzzle('suguru', { width: 6, height: 6 }), pattern }
  const [{ puzzle }] = complete(draft, 1, {}, new Budget()).suggestions
  expect([...puzzle.givens.keys()].filter((cell) => puzzle.givens[cell])).toEqual(pattern)
})
