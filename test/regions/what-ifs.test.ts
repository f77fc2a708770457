import { expect, test } from 'vitest'
import { fillingAfter } from '@shared/puzzles/logic'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { follows } from './fixture'

test('a what-if numbers each cell that it forces, and follows from the rules that it gives', () => {
  const puzzle = generate(
    { kind: 'norinori', size: 6, require: ['Look ahead'] },
    [1, 0],
    new Budget(),
  )
  const { start, steps } = grade(puzzle, new Budget())
  const whatIfs = steps.filter(({ figure }) => figure?.trial?.length > 1)
  expect(whatIfs.length).toBeGreaterThan(0)
  for (const step of whatIfs) {
    const { notes } = fillingAfter(start, steps.slice(0, steps.indexOf(step)))
    expect(follows(puzzle, notes, step)).toBe(true)
    expect(follows(puzzle, notes, { ...step, cells: [] })).toBe(false)
    step.figure.trial.forEach(([cell, value], i) =>
      expect(step.text).toContain(
        `r${Math.floor(cell / 6) + 1}c${(cell % 6) + 1} is ${value ? 'shaded' : 'empty'} (${i + 1})`,
      ),
    )
  }
})
