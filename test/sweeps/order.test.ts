import { describe, expect, test } from 'vitest'
import { square } from '@shared/base/grid'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { Budget } from '@main/solving/budget'
import { examplesOf } from '@main/storage/examples'
import { ladderFault } from '@main/workshop/demands/reading'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { complete } from '@main/workshop/repair/finish'
import { tune } from '@main/workshop/repair/tune'

const made = (request) => generate(request, [1], new Budget())
const graded = (puzzle) => grade(puzzle, new Budget())
const techniquesIn = (puzzle) => graded(puzzle).steps.map(({ technique }) => technique)

/** Counted from the steps that a setter sees, and not by the search's own measure. */
function hardMomentsIn(puzzle) {
  const { steps, difficulty } = graded(puzzle)
  const marks = steps.map(
    (step) => (step.difficulty === difficulty ? 'H' : '') + (step.placed.length > 0 ? ' ' : ''),
  )
  return marks.join('').match(/H+/g).length
}

describe('Generate', () => {
  test.each([
    [{ kind: 'queens', size: 8 }, 'Confined group'],
    [{ kind: 'queens', size: 10, stars: 2 }, 'Star count'],
    [{ kind: 'kenken', size: 6 }, 'X-wing'],
    [{ kind: 'norinori', size: 6 }, 'Look ahead'],
  ])('%o requires %s', (request, name) => {
    const puzzle = made({ ...request, require: [name.toUpperCase()] })
    expect(graded(puzzle)).toMatchObject({ verdict: 'unique', logical: true })
    expect(techniquesIn(puzzle)).toContain(name)
  })

  test('forbids a technique, and gives several hard moments', () => {
    const order = { difficulty: 'medium', forbid: ['Confined pair'], hardMoments: 3 }
    const puzzle = made({ kind: 'queens', size: 9, ...order })
    expect(graded(puzzle).difficulty).toBe('medium')
    expect(techniquesIn(puzzle)).not.toContain('Confined pair')
    expect(hardMomentsIn(puzzle)).toBeGreaterThanOrEqual(3)
  })

  test.each([
    [{ require: ['Star count'] }, /Queens 8×8 of this sort is never solved with Star count/],
    [{ require: ['Confined group'], difficulty: 'easy' }, /an easy puzzle cannot require it/],
    [{ require: ['Confinment'] }, /did you mean "Confinement"/],
    [{ require: ['Confinement'], forbid: ['confinement'] }, /both required and forbidden/],
  ])('refuses %o with the reason', (order, reason) => {
    expect(() => made({ kind: 'queens', size: 8, ...order })).toThrow(reason)
  })

  test('a long search reports its progress, and stops when it is cancelled', () => {
    const shares = []
    const budget = new Budget({ isCancelled: () => shares.length === 2 })
    const request = { kind: 'queens', size: 7, hardMoments: 20 }
    expect(() => generate(request, [1], budget, (share) => shares.push(share))).toThrow(/cancel/)
    expect(shares).toEqual([0.01, 0.02])
  })
})

describe('Finish', () => {
  test('meets an order round the givens that are drawn', () => {
    const blank = blankPuzzle('sudoku', square(9))
    const draft = { ...blank, givens: blank.givens.with(0, 5).with(40, 7).with(80, 1) }
    const [{ puzzle }] = complete(draft, 1, { require: ['x wing'] }, new Budget()).suggestions
    expect([0, 40, 80].map((cell) => puzzle.givens[cell])).toEqual([5, 7, 1])
    expect(graded(puzzle).verdict).toBe('unique')
    expect(techniquesIn(puzzle)).toContain('X-wing')
  })

  test('gives the reason, and no board that misses the order', () => {
    const advice = complete(blankPuzzle('queens'), 1, { require: ['Star count'] }, new Budget())
    expect(advice.suggestions).toEqual([])
    expect(advice.obstacle).toMatch(/never solved with Star count/)
    expect(graded(advice.compromise.suggestion.puzzle).verdict).toBe('unique')
  })
})

describe('Harder and Easier', () => {
  const expectTuned = (puzzle, order, check) => {
    const { suggestions } = tune(puzzle, order, 1, new Budget({ work: 2e6 }))
    expect(suggestions.length).toBeGreaterThan(0)
    for (const suggestion of suggestions) check(suggestion, techniquesIn(suggestion.puzzle))
  }

  test('Harder brings in a technique', () => {
    const puzzle = made({ kind: 'queens', size: 8, difficulty: 'medium' })
    expectTuned(puzzle, { direction: 'harder', require: ['Confined group'] }, (edit, used) => {
      expect(used).toContain('Confined group')
      expect(edit.difficulty).toBe('hard')
    })
  })

  test('Easier takes one out', () => {
    const puzzle = made({ kind: 'kenken', size: 6, require: ['X-wing'] })
    expectTuned(puzzle, { direction: 'easier', forbid: ['X-wing'] }, (edit, used) => {
      expect(used).not.toContain('X-wing')
      expect(edit.score).toBeLessThan(graded(puzzle).score)
    })
  })
})

test.each([
  ['sudoku', 'Unique rectangle'],
  ['pipes', 'Trial run'],
] as const)(
  '%s’s %s, which needs a unique board, can be asked of Finish and Harder',
  async (kind, name) => {
    const example = (await examplesOf(kind)).find(({ title }) => title === name)
    expect(ladderFault(example, { require: [name] })).toBeUndefined()
  },
)
