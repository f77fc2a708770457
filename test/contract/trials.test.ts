import { describe, expect, test } from 'vitest'
import { bitsOf, maskOf } from '@shared/base/bits'
import { rulesOf } from '@shared/kinds'
import { kenkenBoard } from '@shared/kinds/kenken'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import { regionsOf } from '@shared/kinds/sudoku/schema'
import { gridOf } from '@shared/puzzles/puzzle'
import { Budget } from '@main/solving/budget'
import { examplesOf } from '@main/storage/examples'
import { grade } from '@main/workshop/grade/grade'
import { follows } from '../families/digits/follows'
import { positionsOf } from '../support/solving'
import { EACH_KIND } from './fixtures'

const MOST_STEPS = 8
const CLAIM = /r(\d+)c(\d+) is (not )?(\d+(?:, \d+(?!\w))*(?: or \d+)?)\b/g

/** The steps that suppose something, in the examples of the techniques that do. */
async function trialsOf(kind) {
  const examples = (await examplesOf(kind)).filter(({ title }) => /what.if|look ahead/i.test(title))
  return examples.flatMap((puzzle) =>
    [...positionsOf(grade(puzzle, new Budget({ work: 1e6 })))]
      .filter(([, { text }]) => text.startsWith('Suppose'))
      .slice(0, MOST_STEPS)
      .map(([candidates, step]) => ({
        puzzle,
        candidates,
        step,
        lines: step.lines ?? step.text.split(/(?<=\.) /),
      })),
  )
}

const cellAt = (puzzle, row, column) => (row - 1) * gridOf(puzzle).width + (column - 1)

/** What a line says of some cells' digits, before it gives its reason. */
const claimsIn = (puzzle, line) =>
  [...line.replace(/, since .*/, '').matchAll(CLAIM)].map(([, row, column, not, digits]) => {
    const mask = maskOf(digits.match(/\d+/g).map(Number))
    return { cell: cellAt(puzzle, row, column), left: not ? ~mask : mask, isListed: !not }
  })

/** Each claim, with the position that the lines before it leave. */
function* claimsOf({ puzzle, candidates, lines }) {
  const position = [...candidates]
  for (const line of lines.slice(0, -1))
    for (const claim of claimsIn(puzzle, line)) {
      yield { ...claim, line, position: [...position] }
      const digits = bitsOf((position[claim.cell] &= claim.left))
      for (const peer of digits.length === 1
        ? rulesOf(puzzle).play.digits.peers(puzzle, claim.cell, digits[0])
        : [])
        position[peer] &= ~position[claim.cell]
    }
}

const kinds = await Promise.all(
  EACH_KIND.filter(({ kind }) => kind !== 'pipes').map(async ({ kind, name }) => ({
    name,
    trials: await trialsOf(kind),
  })),
)

describe.each(kinds)('a what-if in $name', ({ trials }) => {
  test('is short, and numbers its cells as its picture does', () => {
    expect(trials.length).toBeGreaterThan(0)
    for (const { puzzle, step, lines } of trials) {
      expect(step.text.length).toBeLessThanOrEqual(400)
      const numbered = [
        ...lines.join(' ').matchAll(/r(\d+)c(\d+)(?: is (?:an? )?\w+(?: cell)?)? \((\d+)\)/g),
      ]
      expect(
        numbered.map(([, row, column, number]) => [cellAt(puzzle, row, column), +number]),
        lines.join(' '),
      ).toEqual(step.figure.trial.map(([cell], i) => [cell, i + 1]))
    }
  })

  test('marks only what fails', () => {
    for (const { puzzle, step, lines } of trials) {
      const { failure } = step.figure
      const emptied = lines.at(-1).match(/leaves nothing for r(\d+)c(\d+)/)
      if (emptied) expect(failure).toEqual([cellAt(puzzle, emptied[1], emptied[2])])
      expect(lines.at(-1)).not.toContain('no digit repeats')
      expect(failure.length).toBeGreaterThan(0)
      expect(failure.length, lines.at(-1)).toBeLessThan(step.cells.length + 1)
      expect(2 * failure.length, lines.at(-1)).toBeLessThanOrEqual(
        gridOf(puzzle).width * gridOf(puzzle).height,
      )
    }
  })

  const withDigits = trials.filter(({ puzzle }) => rulesOf(puzzle).play.digits)
  test.runIf(withDigits.length > 0)('lists no digit that the supposed position has lost', () => {
    for (const trial of withDigits)
      for (const { cell, left, isListed, line, position } of claimsOf(trial))
        expect(isListed ? left & ~position[cell] : 0, line).toBe(0)
  })
})

test('a digit that is said to have no other place has none', () => {
  let checked = 0
  for (const trial of kinds
    .flatMap(({ trials }) => trials)
    .filter(({ puzzle }) => rulesOf(puzzle).play.digits))
    for (const { cell, left, line, position } of claimsOf(trial)) {
      if (!line.includes('no other place')) continue
      const { puzzle } = trial
      const { width } = gridOf(puzzle)
      const regions = puzzle.regions ?? (puzzle.kind === 'sudoku' ? regionsOf(puzzle) : [])
      const houses = [(at) => Math.floor(at / width), (at) => at % width, (at) => regions[at]]
      const isAlone = (houseOf) =>
        position.every((mask, at) => at === cell || houseOf(at) !== houseOf(cell) || !(mask & left))
      expect(houses.some(isAlone), line).toBe(true)
      checked++
    }
  expect(checked).toBeGreaterThan(30)
})

test('each line of a what-if on a grid of digits follows from one house, cage or constraint', () => {
  const trials = kinds
    .flatMap(({ trials }) => trials)
    .filter(
      ({ puzzle, step }) => /sudoku|kenken/.test(puzzle.kind) && step.technique !== 'Deep what-if',
    )
  let checked = 0
  for (const trial of trials) {
    const { puzzle } = trial
    const { units, cages, constraints } = (puzzle.kind === 'kenken' ? kenkenBoard : sudokuBoard)(
      puzzle,
    )
    for (const { cell, left, line, position } of [...claimsOf(trial)].slice(1)) {
      const places = [...units, ...cages, ...constraints].filter(({ cells }) =>
        cells?.includes(cell),
      )
      const removed = [[cell, position[cell] & ~left]]
      expect(
        places.some(({ cells }) => follows(puzzle, position, { cells, removed })),
        line,
      ).toBe(true)
      checked++
    }
  }
  expect(checked).toBeGreaterThan(100)
})
