import { encodingOf } from '@main/kinds'
import { expect, test } from 'vitest'
import { searchPipes } from '@main/kinds/pipes/search/search'
import { solutionsOf } from '@main/engines/solutions'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { range } from '@shared/base/lists'
import { pipesFixture } from './fixture'

const made = (options, seed = 0) => generate({ kind: 'pipes', ...options }, [seed], new Budget())

test.each([
  [3, 'easy', 'Forced continuation'],
  [5, 'medium', 'Dead end'],
  [8, 'hard', 'Long dead end'],
  [6, 'extreme', 'Maze'],
  [8, 'insane', 'Large maze'],
])('size %i is the smallest made %s, with one route by brute force', (size, difficulty, needed) => {
  for (const seed of range(3)) {
    const puzzle = made({ size, difficulty }, seed)
    expect(pipesFixture.bruteForce(puzzle)).toHaveLength(1)
    expect(grade(puzzle, new Budget()).steps.map(({ technique }) => technique)).toContain(needed)
  }
  expect(() => made({ size: size - 1, difficulty })).toThrow(new RegExp(`(from|size of) ${size}`))
})

test.each(['easy', 'hard'])(
  'a large %s board winds, and is nearly full of decoys',
  (difficulty) => {
    const puzzle = made({ size: 30, difficulty })
    const [route] = solutionsOf(encodingOf(puzzle), 1, new Budget())
    expect(route.length).toBeGreaterThan(4 * 59)
    expect(puzzle.tiles.replaceAll('.', '').length).toBeGreaterThan(0.85 * 900)
  },
)

test('wrong turns that cross the route behind them do not swamp the search', () => {
  const routes = []
  const puzzle = made({ size: 100, difficulty: 'medium' })
  searchPipes(puzzle, new Budget({ work: 200_000 }), (route) => routes.push(route) > 0)
  expect(routes).toHaveLength(1)
})

test('the random method fills every cell, is solvable, and promises no difficulty', () => {
  const puzzle = made({ size: 6, method: 'random' })
  expect(puzzle.tiles).not.toContain('.')
  expect(pipesFixture.bruteForce(puzzle).length).toBeGreaterThan(0)
  expect(() => made({ size: 6, method: 'random', difficulty: 'easy' })).toThrow('no difficulty')
})
