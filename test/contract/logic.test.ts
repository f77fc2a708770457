import { kindOf } from '@main/kinds'
import { describe, expect, test } from 'vitest'
import fc from 'fast-check'
import { RULES } from '@shared/kinds'
import { fillingAfter } from '@shared/puzzles/logic'
import { isSolved, symmetriesOf, transformed } from '@shared/puzzles/puzzle'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { stepsOf } from '@main/workshop/grade/steps'
import { samples } from '../support/samples'
import { judged, positionsOf } from '../support/solving'
import { EACH_RULE } from './fixtures'

describe.each(EACH_RULE)('$name', (fixture) => {
  const { kind, bruteForce, follows, drafts, runs, requests, unique, multiple, none } = fixture
  const rules = RULES[kind]

  test('no step removes a true answer', () => {
    let checked = 0
    fc.assert(
      fc.property(drafts, (puzzle) => {
        const reasoner = kindOf(puzzle).reason(puzzle)
        const steps = [...stepsOf(reasoner, new Budget())]
        for (const solution of bruteForce(puzzle)) {
          const isLost = (value, cell) => !((reasoner.candidates[cell] >> value) & 1)
          expect(rules.values(puzzle, solution).findIndex(isLost)).toBe(-1)
          checked += steps.length
        }
        for (const { text } of steps) expect(text).toMatch(/^[A-Z0-9].*\.$/)
      }),
      { numRuns: runs(200) + 1, examples: [[unique]] },
    )
    expect(checked).toBeGreaterThan(0)
  })

  test('every step follows from the position and the cells that it cites', () => {
    let checked = 0
    fc.assert(
      fc.property(drafts, (puzzle) => {
        for (const [candidates, step] of positionsOf(grade(puzzle, new Budget()))) {
          expect(follows(puzzle, candidates, step), step.text).toBe(true)
          checked++
        }
      }),
      { numRuns: runs(100) + 1, examples: [[unique]] },
    )
    expect(checked).toBeGreaterThan(0)
  })

  test('a puzzle that is not unique has no difficulty', () => {
    for (const puzzle of [multiple, none]) {
      expect(grade(puzzle, new Budget())).toMatchObject({ difficulty: null, logical: false })
    }
  })

  test.each(requests.slice(0, samples(requests.length)))(
    '%j is unique by another engine, finished, and as hard as asked every way round',
    async (options) => {
      const request = { kind, ...options }
      const puzzle = generate(request, [1, 0], new Budget())
      expect(generate(request, [1, 0], new Budget())).toEqual(puzzle)
      expect((await judged(puzzle, { engine: 'sat' })).verdict).toBe('unique')
      expect([...rules.problems(puzzle), ...rules.warnings(puzzle)]).toEqual([])
      for (const symmetry of symmetriesOf(puzzle)) {
        const turned = transformed(puzzle, symmetry)
        const { difficulty, logical, start, steps } = grade(turned, new Budget())
        expect(difficulty).toBe(request.difficulty)
        if (difficulty === 'insane') continue
        const { values } = fillingAfter(start, steps)
        const withGivens = values.map(
          (value, cell) => value || 31 - Math.clz32(start[cell] & -start[cell]),
        )
        expect([logical, isSolved(turned, withGivens)]).toEqual([true, true])
      }
    },
  )
})
