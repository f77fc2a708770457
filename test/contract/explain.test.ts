import { kindOf } from '@main/kinds'
import { describe, expect, test } from 'vitest'
import fc from 'fast-check'
import * as v from 'valibot'
import { RULES } from '@shared/kinds'
import { puzzleSchema } from '@shared/puzzles/puzzle'
import { Budget } from '@main/solving/budget'
import { AmbiguityFinder } from '@main/workshop/explain/ambiguity'
import { explain } from '@main/workshop/explain/explain'
import { EACH_RULE } from './fixtures'

describe.each(EACH_RULE)('$name', (fixture) => {
  const { kind, bruteForce, drafts, smallDrafts = drafts, runs } = fixture
  const { solvableWith, multiple, none } = fixture
  const rules = RULES[kind]
  const masksOf = (puzzle, solutions) =>
    solutions
      .map((solution) => rules.values(puzzle, solution).map((value) => 1 << value))
      .reduce((all, masks) => all.map((mask, cell) => mask | masks[cell]))

  function isSolvable(puzzle, parts) {
    if (solvableWith) return solvableWith(puzzle, parts)
    const explainer = kindOf(puzzle).explainer
    const kept = explainer
      .parts(puzzle)
      .filter((own) => parts.some(({ text, cells }) => text + cells === own.text + own.cells))
    return bruteForce(explainer.cutTo(puzzle, kept), 1).length > 0
  }

  test('the ambiguity is the brute force’s, whether solutions are listed or probed', () =>
    fc.assert(
      fc.property(drafts, (puzzle) => {
        const solutions = bruteForce(puzzle)
        if (solutions.length < 2) return
        const seen = masksOf(puzzle, solutions)
        const exact = { seen, undecided: seen.map(() => 0) }
        expect(explain(puzzle, new Budget())).toMatchObject({
          verdict: 'multiple',
          ambiguity: exact,
        })
        const finder = new AmbiguityFinder(puzzle)
        finder.probe(new Budget(), () => {})
        expect(finder.ambiguity).toEqual(exact)
      }),
      { numRuns: runs(150) },
    ))

  test('a clash is impossible, and is not without any one of its parts', () =>
    fc.assert(
      fc.property(smallDrafts, (puzzle) => {
        if (bruteForce(puzzle, 1).length > 0) return
        const { verdict, text, clash } = explain(puzzle, new Budget())
        expect([verdict, clash.minimal]).toEqual(['none', true])
        expect(text).toMatch(/^[A-Z].*[^.]\.$/)
        expect(bruteForce(v.parse(puzzleSchema, clash.core), 1)).toEqual([])
        expect(isSolvable(puzzle, clash.parts)).toBe(false)
        for (const part of clash.parts) {
          const rest = clash.parts.filter((other) => other !== part)
          expect(isSolvable(puzzle, rest), part.text).toBe(true)
        }
      }),
      { numRuns: runs(80) },
    ))

  test('whenever the budget runs out, what was said is true', () => {
    const truth = masksOf(multiple, bruteForce(multiple))
    for (let work = 0; work < 3000; work += 1 + work / 4) {
      const { verdict, ambiguity } = explain(multiple, new Budget({ work }))
      expect(['multiple', 'unknown']).toContain(verdict)
      ambiguity?.seen.forEach((seen, cell) => {
        expect(seen & ~truth[cell]).toBe(0)
        expect(truth[cell] & ~seen & ~ambiguity.undecided[cell]).toBe(0)
      })
      const { clash } = explain(none, new Budget({ work }))
      if (clash) expect(isSolvable(none, clash.parts)).toBe(false)
    }
  })
})
