import { describe, expect, test } from 'vitest'
import { rulesOf } from '@shared/kinds'
import { fillingAfter } from '@shared/puzzles/logic'
import { positionOf } from '@shared/puzzles/mistakes'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf } from '@main/kinds'
import { pageHint } from '@main/publish/page-hints'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { hint } from '@main/workshop/grade/hint'
import { neededSteps } from '@main/workshop/grade/next-steps'

function hintFor(puzzle, marks) {
  const entries = rulesOf(puzzle).play.entries(puzzle, marks)
  return hint(puzzle, { entries, values: marks.values, notes: marks.notes }, new Budget())
}

test('a step needs the steps that took away values that matter to it, and theirs', () => {
  const step = (cells, removed, about = ~0) => ({
    removed,
    needs: cells.map((cell) => [cell, about]),
  })
  const steps = [
    step([0], [[1, 0b10]]),
    step([0], [[7, 0b10]]),
    step([1], [[2, 0b100]]),
    step([0], [[2, 0b1000]]),
    step([2, 3], [[3, 0b1010]], 0b100),
  ]
  expect(neededSteps(steps)).toEqual([0, 2, 4].map((i) => ({ removed: steps[i].removed })))
})

describe('a hint on a killer', () => {
  const request = { kind: 'sudoku', size: 6, variant: 'killer', difficulty: 'medium' }
  const setUp = () => {
    const puzzle = generate(request, [2, 0], new Budget())
    const [answer] = solutionsOf(encodingOf(puzzle), 1, new Budget())
    return { puzzle, answer, blank: rulesOf(puzzle).play.start(puzzle) }
  }

  test('points first to pencil marks that leave out the answer', () => {
    const { puzzle, answer, blank } = setUp()
    const notes = blank.notes.with(7, 0b1111110 & ~(1 << answer[7]))
    expect(hintFor(puzzle, { ...blank, notes })).toMatchObject({
      mistake: { text: 'The marks in r2c2 leave out its answer.', cells: [7] },
      steps: [],
    })
  })

  test('goes on from true pencil marks, and repeats nothing that they hold', () => {
    const { puzzle, blank } = setUp()
    const first = hintFor(puzzle, blank)
    expect(first.steps.length).toBeGreaterThan(1)
    const { notes } = fillingAfter(first.start, first.steps.slice(0, -1))
    const second = hintFor(puzzle, { ...blank, notes })
    expect(second.steps.map(({ placed }) => placed.length)).toEqual([1])
  })

  test('does not repeat what an earlier hint has shown', () => {
    const { puzzle, blank } = setUp()
    const { steps } = hintFor(puzzle, blank)
    const shown = steps.slice(0, -1).flatMap(({ removed }) => removed)
    const next = hint(puzzle, { ...positionOf(puzzle, blank), shown }, new Budget())
    expect(next.steps.map(({ placed }) => placed.length)).toEqual([1])
  })

  test('leaves out the steps that the digit does not need', () => {
    const { puzzle, answer, blank } = setUp()
    const { steps } = hintFor(puzzle, blank)
    const path = grade(puzzle, new Budget()).steps
    expect(steps.length).toBeLessThan(path.findIndex(({ placed }) => placed.length > 0) + 1)
    const [[cell, digit]] = steps.at(-1).placed
    expect(digit).toBe(answer[cell])
  })
})

test('a page’s hint takes the single that a digit from further on has opened', () => {
  const puzzle = generate({ kind: 'sudoku', size: 9, require: ['Skyscraper'] }, [3], new Budget())
  const [answer] = solutionsOf(encodingOf(puzzle), 1, new Budget())
  const { start, steps } = grade(puzzle, new Budget())
  const stall = steps.findIndex(({ technique }) => technique === 'Skyscraper')
  const [[revealed]] = steps.slice(stall).find(({ placed }) => placed.length > 0).placed
  const reached = fillingAfter(start, steps.slice(0, stall)).values.with(revealed, answer[revealed])
  const blank = rulesOf(puzzle).play.start(puzzle)
  const values = blank.values.map((digit, cell) => digit || reached[cell])
  const position = positionOf(puzzle, { ...blank, values })
  const hinted = pageHint({ puzzle, answer, position, letters: false }).steps
  expect(hinted.map(({ technique }) => technique)).not.toContain('Skyscraper')
  for (const [cell] of hinted.flatMap(({ removed }) => removed)) expect(values[cell]).toBe(0)
})
