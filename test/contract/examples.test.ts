import * as v from 'valibot'
import { expect, test } from 'vitest'
import { RULES, rulesOf } from '@shared/kinds'
import { blankPuzzle, captionOf, exampleFor, isSolved, puzzleSchema } from '@shared/puzzles/puzzle'
import { warningsOf } from '@shared/puzzles/warnings'
import { allSolutions } from '../support/solving'

const EXAMPLES = Object.values(RULES).flatMap(({ examples }) =>
  examples.map((example) => ({ ...example, name: captionOf(example.puzzle) })),
)

test.each(EXAMPLES)('the example $name is finished and has only its solution', async (example) => {
  const { puzzle, solution } = example
  const rules = rulesOf(puzzle)
  expect(v.parse(puzzleSchema, puzzle)).toEqual(puzzle)
  expect([...rules.problems(puzzle), ...warningsOf(puzzle)]).toEqual([])
  expect((await allSolutions(puzzle)).map(String)).toEqual([String(solution)])
  expect(isSolved(puzzle, rules.values(puzzle, solution))).toBe(true)
  expect(exampleFor(puzzle).puzzle).toBe(puzzle)
})

test.each(['sudoku', 'kenken'] as const)('the rules of a %s give its own numbers', (kind) => {
  for (const width of [4, 12])
    expect(RULES[kind].instructions(blankPuzzle(kind, { width, height: width }))).toContain(
      `from 1 to ${width} once`,
    )
})
