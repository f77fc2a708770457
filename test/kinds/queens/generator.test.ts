import { expect, test } from 'vitest'
import { piecesOf, square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import { DIFFICULTIES } from '@shared/puzzles/logic'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { difficultyOf, judged } from '../../support/solving'
import { queensFixture } from './fixture'

const made = (options, seed = 0) => generate({ kind: 'queens', ...options }, [seed], new Budget())
const shapesOf = (puzzle) => [...regionCells(puzzle.regions).values()]

test.each(DIFFICULTIES)('a 7×7 can be %s, and logic finds its only solution', (difficulty) => {
  const puzzle = made({ size: 7, difficulty })
  expect(queensFixture.bruteForce(puzzle)).toHaveLength(1)
  expect(grade(puzzle, new Budget())).toMatchObject({ difficulty, logical: true })
})

test.each([
  ...[4, 5, 6, 8, 11, 15, 20, 30].map((size) => ({ size })),
  { size: 9, stars: 2 },
  { size: 14, stars: 2 },
  { size: 8, method: 'mutate' },
])('%j has connected regions, none of them huge or a single cell', async (options) => {
  const { size } = options
  const puzzle = made({ ...options, difficulty: 'medium' })
  const shapes = shapesOf(puzzle)
  expect(shapes.map((cells) => piecesOf(square(size), cells).length)).toEqual(Array(size).fill(1))
  const areas = shapes.map((cells) => cells.length)
  expect(Math.min(...areas)).toBeGreaterThan(1)
  expect(Math.max(...areas)).toBeLessThan(4 * size)
  expect(Math.max(...areas)).toBeLessThan((size * size) / 2)
  if (size < 12) expect((await judged(puzzle, { engine: 'sat' })).verdict).toBe('unique')
})

test('one-cell regions appear above easy when asked for', () => {
  const request = { size: 8, difficulty: 'medium', oneCellRegions: true }
  const shapes = range(10).flatMap((seed) => shapesOf(made(request, seed)))
  expect(shapes.some((cells) => cells.length === 1)).toBe(true)
})

test.each([
  [{ size: 3 }, 'has no solution'],
  [{ size: 31 }, 'from 4×4 to 30×30'],
  [{ size: 8, stars: 2 }, 'from 9×9 to 14×14'],
  [{ size: 4, difficulty: 'hard' }, 'too small to be hard'],
])('%j is refused with the reason', (options, reason) => {
  expect(() => made(options)).toThrow(reason)
})

test('renumbering the regions keeps the difficulty', () => {
  for (const difficulty of ['easy', 'medium', 'hard', 'extreme']) {
    const puzzle = made({ size: 9, difficulty })
    const regions = puzzle.regions.map((region) => 40 - 3 * region)
    expect(difficultyOf({ ...puzzle, regions }, new Budget())).toBe(difficulty)
  }
})
