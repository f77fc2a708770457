import { describe, expect, test } from 'vitest'
import { ascending, range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { sudokuRules } from '@shared/kinds/sudoku'
import { isJigsaw } from '@shared/kinds/sudoku/board'
import { byDensity } from '@main/kinds/sudoku/generate/density'
import { dug } from '@main/kinds/sudoku/generate/dig'
import { imagesOf, orbitsOf } from '@shared/board/symmetry'
import { classicGrid, shuffledGrid } from '@main/kinds/sudoku/generate/grids'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { judged } from '../../support/solving'

const made = (options, seed = 0) => generate({ kind: 'sudoku', ...options }, [seed], new Budget())
const blanksIn = ({ givens }) => givens.filter((digit) => digit === 0).length
const faultsOf = (puzzle) => [...sudokuRules.problems(puzzle), ...sudokuRules.warnings(puzzle)]

describe('digging', () => {
  test.each(range(13, 4))('makes a jigsaw of size %i with whole regions', (size) => {
    const puzzle = made({ size, variant: 'jigsaw' })
    expect([isJigsaw(puzzle), faultsOf(puzzle)]).toEqual([true, []])
  })

  test.each([4, 6, 8, 9, 10, 12, 14, 15, 16])('leaves an easy size %i well filled', (size) => {
    const share = blanksIn(made({ size, difficulty: 'easy' })) / size ** 2
    expect(share).toBeGreaterThan(0.45)
    expect(share).toBeLessThan(0.57)
  })

  test.each([
    ['rotational', (row, column) => [8 - row, 8 - column]],
    ['quarter', (row, column) => [column, 8 - row]],
    ['mirror', (row, column) => [row, 8 - column]],
    ['diagonal', (row, column) => [column, row]],
  ])('keeps %s symmetry', (symmetry, image) => {
    const { givens } = made({ size: 9, difficulty: 'hard', symmetry })
    givens.forEach((digit, cell) => {
      const [row, column] = image(Math.floor(cell / 9), cell % 9)
      expect(givens[row * 9 + column] > 0).toBe(digit > 0)
    })
  })

  test('leaves alone the cells that it is not offered', () => {
    const random = new Random('fixed')
    const grid = classicGrid(9, random, new Budget())
    const puzzle = dug(
      grid,
      orbitsOf(imagesOf({ width: 9, height: 9 })).slice(9),
      'easy',
      random,
      new Budget(),
    )
    expect(puzzle.givens.slice(0, 9)).toEqual(grid.givens.slice(0, 9))
    expect(blanksIn(puzzle)).toBe(45)
  })

  test('reaches all 288 grids of size 4', () => {
    const random = new Random('grids')
    const grids = range(5000).map(() => classicGrid(4, random, new Budget()).givens.join(''))
    expect(new Set(grids).size).toBe(288)
  })

  test.each([
    [{ size: 7 }, /does not divide into boxes/],
    [{ size: 17 }, /from 4×4 to 16×16/],
    [{ size: 4, difficulty: 'insane' }, /can only be easy/],
    [{ size: 6, difficulty: 'insane' }, /size of 8 or more/],
    [{ size: 4, difficulty: 'hard', variant: 'jigsaw' }, /size of 5 or more/],
    [{ size: 9, method: 'density', variant: 'jigsaw' }, /only classic/],
    [{ size: 9, method: 'density', variant: 'killer' }, /only classic/],
  ])('refuses %j', (options, reason) => expect(() => made(options)).toThrow(reason))
})

describe('killer', () => {
  test.each([4, 6, 9])('of size %i is all cages, and unique by another engine', async (size) => {
    const puzzle = made({ size, variant: 'killer' })
    expect(ascending(puzzle.cages.flatMap(({ cells }) => cells))).toEqual(range(size * size))
    expect(puzzle.cages.filter(({ cells }) => cells.length < 2)).toEqual([])
    expect([blanksIn(puzzle), faultsOf(puzzle)]).toEqual([size * size, []])
    expect((await judged(puzzle, { engine: 'sat' })).verdict).toBe('unique')
  })

  test.each([
    [{ size: 7 }, /sizes 4, 6/],
    [{ size: 4, difficulty: 'hard' }, /6 or more/],
  ])('refuses %j', (options, reason) => {
    expect(() => made({ variant: 'killer', ...options })).toThrow(reason)
  })
})

describe('the density method', () => {
  const blanksAt = (difficulty, seed) =>
    blanksIn(byDensity({ size: 9, difficulty }, new Random(seed), new Budget()).puzzle)

  test.each(range(5))('keeps within its shares with seed %i', (seed) => {
    expect(blanksAt('easy', seed)).toBe(35)
    // One seed gives one first pass, so the levels differ only by the second: 5, 10, 15 and 21 cells.
    const obvious = blanksAt('medium', seed) - 5
    for (const [difficulty, most] of Object.entries({ hard: 10, extreme: 15, insane: 21 })) {
      expect(blanksAt(difficulty, seed) - obvious).toBeGreaterThan(5)
      expect(blanksAt(difficulty, seed) - obvious).toBeLessThanOrEqual(most)
    }
  })

  test.each([4, 6, 9])('is unique by another engine at size %i', async (size) => {
    for (const seed of range(3)) {
      const puzzle = made({ size, difficulty: 'insane', method: 'density' }, seed)
      expect((await judged(puzzle, { engine: 'sat' })).verdict).toBe('unique')
    }
  })

  test.each([4, 6, 9, 12, 16])('shuffles a grid of size %i without breaking it', (size) => {
    const random = new Random(size)
    const grid = classicGrid(size, random, new Budget())
    for (let i = 0; i < 10; i++) expect(faultsOf(shuffledGrid(grid, random))).toEqual([])
  })
})
