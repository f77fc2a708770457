import { describe, expect, test } from 'vitest'
import { rulesOf } from '@shared/kinds'
import { symmetriesOf, transformed } from '@shared/puzzles/puzzle'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf, kindOf } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { nextMove } from '@main/solving/reasoning'
import { examplesOf } from '@main/storage/examples'
import { grade } from '@main/workshop/grade/grade'
import { positionsOf } from '../support/solving'
import { EACH_KIND, FIXTURES } from '../contract/fixtures'

const withExamples = await Promise.all(
  EACH_KIND.map(async (fixture) => ({ ...fixture, examples: await examplesOf(fixture.kind) })),
)

describe.each(withExamples)('$name', ({ kind, examples }) => {
  test('every technique has an example', () => {
    expect(examples.map(({ title }) => title)).toEqual(
      kindOf({ kind }).techniques.map(({ technique }) => technique),
    )
  })

  test.each(examples)(
    '$title is needed by its example, and argues from what it cites',
    (puzzle) => {
      const uses = [...positionsOf(grade(puzzle, new Budget()))].filter(
        ([, step]) => step.technique === puzzle.title,
      )
      expect(uses.length).toBeGreaterThan(0)
      for (const [candidates, step] of uses.slice(0, 10)) {
        expect(FIXTURES[puzzle.kind].follows(puzzle, candidates, step), step.text).toBe(true)
        expect(step.text).toMatch(/^[A-Z0-9].*\.$/)
      }
    },
  )

  // A rare technique seldom gets a turn, so it is asked at every turn, whichever way up the board is.
  test.each(examples)('$title never goes against the answer', (example) => {
    let found = 0
    for (const symmetry of symmetriesOf(example).filter((_, i) => [0, 5, 2, 7].includes(i))) {
      const puzzle = transformed(example, symmetry)
      const answer = rulesOf(puzzle).values(
        puzzle,
        solutionsOf(encodingOf(puzzle), 1, new Budget())[0],
      )
      const reasoner = kindOf(puzzle).reason(puzzle, { isUnique: true })
      const rungs = reasoner.ladder.filter(({ name }) => name === example.title)
      for (let move; (move = nextMove(reasoner, new Budget())); reasoner.apply(move.deduction)) {
        for (const { placed = [], removed = [] } of rungs.flatMap(
          ({ find }) => find(new Budget()) ?? [],
        )) {
          found++
          expect(placed.filter(([cell, value]) => answer[cell] !== value)).toEqual([])
          expect(removed.filter(([cell, lost]) => (lost >> answer[cell]) & 1)).toEqual([])
        }
      }
    }
    expect(found).toBeGreaterThan(0)
  })
})
