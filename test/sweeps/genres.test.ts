import { describe, expect, test } from 'vitest'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { complete } from '@main/workshop/repair/finish'
import { repair } from '@main/workshop/repair/repair'
import { renumbered } from '@shared/board/regions'
import { GENRE_NAMES, GENRES } from '@shared/genres'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { regionsOf } from '../regions/drafts'
import { corpusCases, hasCorpus } from '../support/corpus'
import { judged } from '../support/solving'

describe.skipIf(!hasCorpus).each(GENRE_NAMES)('%s up to 10×10', (kind) => {
  const small = () => corpusCases(kind).filter(({ puzzle }) => puzzle.regions.length <= 100)

  const [leastByLogic, leastRepaired, work] = GENRES[kind].since
    ? [0.95, 0.9, 2e6]
    : [0.9, 0.85, 3e6]

  test('logic alone finishes the published puzzles', () => {
    const published = small().filter(
      ({ verdict, detail }) => verdict === 'unique' && detail.startsWith('janko'),
    )
    const finished = published.filter(({ puzzle }) => grade(puzzle, new Budget()).logical)
    expect(finished.length).toBeGreaterThanOrEqual(leastByLogic * published.length)
  })

  test('broken drafts are repaired', async () => {
    const broken = small().filter(({ verdict }) => verdict !== 'unique')
    const repaired = broken.flatMap(({ puzzle }) => {
      let first
      new Budget().attempt({ work, isCancelled: () => !!first }, (budget) =>
        repair(puzzle, 1, budget, ({ suggestions }) => ([first] = suggestions)),
      )
      return first?.puzzle ?? []
    })
    expect(repaired.length).toBeGreaterThanOrEqual(leastRepaired * broken.length)
    for (const puzzle of repaired)
      expect((await judged(puzzle, { engine: 'sat' })).verdict).toBe('unique')
  })
})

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

test.each(GENRE_NAMES)(
  'Finish and Generate keep a symmetry and a kept shape in %s',
  async (kind) => {
    const symmetric = generate({ kind, size: 6, symmetry: 'rotational' }, [1], new Budget())
    const alike =
      GENRES[kind].customs.givens === 'usual'
        ? symmetric.givens.map((digit) => digit > 0)
        : renumbered(symmetric.regions)
    const turned = alike.toReversed()
    expect(GENRES[kind].customs.givens === 'usual' ? turned : renumbered(turned)).toEqual(alike)

    const kept = [1, 2, 3, 4]
    const blank = blankPuzzle(kind, { width: 6, height: 6 })
    const regions = blank.regions.map((_, cell) => (kept.includes(cell) ? 7 : null))
    const [{ puzzle }] = complete({ ...blank, regions, kept: [7] }, 1, {}, new Budget()).suggestions
    expect([...regions.keys()].filter((cell) => puzzle.regions[cell] === 7)).toEqual(kept)
    expect((await judged(puzzle, { engine: 'sat' })).verdict).toBe('unique')
  },
)
