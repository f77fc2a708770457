import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { readPuzzles, writePuzzles } from '@main/formats'
import { RULES } from '@shared/kinds'
import {
  blankPuzzle,
  boardKey,
  gridOf,
  isSolved,
  puzzleSchema,
  resized,
  symmetriesOf,
  transformed,
} from '@shared/puzzles/puzzle'
import { allSolutions } from '../support/solving'
import { EACH_RULE } from './fixtures'

describe.each(EACH_RULE)('$name', ({ kind, bruteForce, drafts, runs, unique, none }) => {
  const rules = RULES[kind]

  test('the rule check accepts every solution, and no other board’s', () =>
    fc.assert(
      fc.property(drafts, (puzzle) => {
        const solutions = bruteForce(puzzle)
        for (const solution of solutions.slice(0, 5)) {
          expect(isSolved(puzzle, rules.values(puzzle, solution))).toBe(true)
        }
        if (JSON.stringify(gridOf(puzzle)) !== JSON.stringify(gridOf(unique))) return
        const [other] = bruteForce(unique)
        const isShared = solutions.map(String).includes(String(other))
        expect(isSolved(puzzle, rules.values(unique, other))).toBe(isShared)
      }),
      { numRuns: runs(100) + 2, examples: [[unique], [none]] },
    ))

  test('turning or mirroring keeps the number of solutions', () =>
    fc.assert(
      fc.asyncProperty(
        drafts,
        fc.constantFrom(...symmetriesOf(unique)),
        async (puzzle, symmetry) => {
          const turned = v.parse(puzzleSchema, transformed(puzzle, symmetry))
          expect(await allSolutions(turned)).toHaveLength(bruteForce(puzzle).length)
        },
      ),
      { numRuns: runs(100) },
    ))

  test('a resized board is a valid one of the size asked', () =>
    fc.assert(
      fc.property(drafts, fc.integer({ min: rules.sizes.min, max: 12 }), (puzzle, size) => {
        const grid = { width: size, height: size }
        expect(gridOf(v.parse(puzzleSchema, resized(puzzle, grid)))).toEqual(grid)
      }),
      { numRuns: runs(100) },
    ))

  test.each(['regent', 'jsonl'])('survives a round trip through %s, unknown keys too', (format) =>
    fc.assert(
      fc.property(
        fc.array(drafts, { minLength: 1, maxLength: 3 }),
        fc.string(),
        (boards, title) => {
          const puzzles = boards.map((board) => ({ ...board, title, mood: { calm: true } }))
          const { entries } = readPuzzles(writePuzzles(format, { title, puzzles }))
          expect([...entries]).toEqual(puzzles.map((puzzle) => ({ puzzle })))
        },
      ),
      { numRuns: runs(30) },
    ),
  )

  test('a blank board is valid but has problems, and a finished one has none', () => {
    expect(rules.problems(v.parse(puzzleSchema, blankPuzzle(kind)))).not.toEqual([])
    expect(rules.problems(unique)).toEqual([])
  })

  test('a title is no part of the board', () => {
    expect(boardKey({ ...unique, title: 'New', notes: 'x' })).toBe(boardKey(unique))
  })
})
