import { expect, test } from 'vitest'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'

const made = (options) => generate({ kind: 'kenken', ...options }, [0], new Budget())

test.each([
  { size: 4, starters: 0 },
  { size: 4, starters: 8 },
  { size: 6, starters: '7', difficulty: 'easy' },
  { size: 5, starters: 3, maxCage: 2 },
])('%j has exactly that many one-cell cages', (options) => {
  const { cages, size } = made(options)
  expect(cages.filter(({ cells }) => cells.length === 1)).toHaveLength(Number(options.starters))
  expect(cages.flatMap(({ cells }) => cells)).toHaveLength(size * size)
})

test.each([
  [{ size: 4, starters: 9 }, '8 starters at most'],
  [{ size: 4, starters: -1 }, 'a number of one-cell cages'],
  [{ size: 5, starters: 2, maxCage: 2 }, 'an odd number'],
  [{ size: 5, starters: 3, operators: '/' }, 'division alone'],
])('%j is refused with the reason', (options, reason) => {
  expect(() => made(options)).toThrow(reason)
})
