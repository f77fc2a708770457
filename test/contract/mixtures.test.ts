import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { rulesOf } from '@shared/kinds'
import { isSolved, puzzleSchema } from '@shared/puzzles/puzzle'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { RULE_TYPES } from '@shared/rules'
import { Budget } from '@main/solving/budget'
import { grade } from '@main/workshop/grade/grade'
import { samples } from '../support/samples'
import { allSolutions, positionsOf } from '../support/solving'
import { bruteForce, draftsOf, follows } from '../regions/fixture'
import { testsOf } from '../regions/naive'

const oneOf = (...choices) => fc.noBias(fc.constantFrom(...choices))
const hue = oneOf('shaded', 'unshaded')
const PIECES = [{ type: 'connected-in-region' }, { type: 'count', per: 'region', min: 1, max: 3 }]

const PARAMETERS = {
  count: { per: oneOf('region', 'row', 'column'), min: oneOf(0, 1, 1, 2), max: oneOf(2, 3) },
  apart: { by: oneOf('side', 'corner', 'knight', 'diagonal') },
  connected: { cells: hue, corners: fc.boolean() },
  'no-square': { cells: hue },
  'max-run': { cells: hue, length: oneOf(1, 2, 3) },
  'counts-differ': { where: oneOf('regions-touch', 'shading-touches') },
  'numbers region-clues': { op: oneOf('sum', 'product') },
}

const ruleOf = ({ type, fill }) =>
  fc.record({ type: fc.constant(type), ...(PARAMETERS[`${fill} ${type}`] ?? PARAMETERS[type]) })

/** Adds what the rules need beside them. */
const headOf = (fill, some, digits) => ({
  kind: 'custom',
  fill,
  rules: [
    ...(fill === 'numbers' && !some.some(({ type }) => ['latin', 'one-to-size'].includes(type))
      ? [{ type: digits }]
      : []),
    ...some.map((rule) => ({ ...rule })),
    ...(some.some(({ type }) => type === 'shapes-differ') ? PIECES : []),
  ],
})

const draftsUnder = (fill, lists) =>
  draftsOf(
    fc
      .tuple(lists, oneOf('latin', 'one-to-size'))
      .map(([some, digits]) => headOf(fill, some, digits)),
  )

const mixturesOf = (fill) =>
  fc.array(
    fc.oneof(...RULE_TYPES.filter((each) => each.fill === fill && !each.largest).map(ruleOf)),
    { minLength: 2, maxLength: 3 },
  )

const withThermometer = (puzzle) => {
  const cells = [5, 6, 6 + puzzle.width].filter((cell) => !puzzle.holes?.includes(cell))
  return cells.length === 3 ? { ...puzzle, constraints: [{ type: 'thermo', cells }] } : puzzle
}

const CASES = [
  ...RULE_TYPES.map((each) => ({
    name: `${each.fill} with ${each.type}`,
    drafts: draftsUnder(each.fill, fc.tuple(ruleOf(each))),
    runs: samples(10),
  })),
  {
    name: 'shading mixtures',
    drafts: draftsUnder('shading', mixturesOf('shading')),
    runs: samples(60),
  },
  {
    name: 'number mixtures',
    drafts: draftsUnder('numbers', mixturesOf('numbers')),
    runs: samples(30),
  },
  {
    name: 'thermometers',
    drafts: draftsUnder('numbers', fc.constant([])).map(withThermometer),
    runs: samples(10),
  },
]

const sorted = (solutions) => solutions.map(String).sort()

describe.each(CASES)('$name', ({ drafts, runs }) => {
  test('every engine finds just the solutions of the brute force', () =>
    fc.assert(
      fc.asyncProperty(drafts, async (draft) => {
        const puzzle = v.parse(puzzleSchema, draft)
        const wanted = sorted(bruteForce(puzzle))
        // Those that run elsewhere are slow to list many.
        const engines = ENGINE_NAMES.filter(
          (name) => wanted.length < 6 || !['cpsat', 'asp'].includes(name),
        )
        for (const engine of engines)
          expect(sorted(await allSolutions(puzzle, { engine })), engine).toEqual(wanted)
      }),
      { numRuns: runs },
    ))

  test('each step follows from the cells that it cites', () =>
    fc.assert(
      fc.property(drafts, (puzzle) => {
        for (const [candidates, step] of positionsOf(grade(puzzle, new Budget()))) {
          expect(follows(puzzle, candidates, step), step.text).toBe(true)
          expect(step.text).toMatch(/^(?!R\d)[A-Z0-9].*\.$/)
        }
      }),
      { numRuns: runs },
    ))

  test('a board is solved, and shows no clash on the way, just when the plain rules hold', () =>
    fc.assert(
      fc.property(drafts, fc.nat(), fc.nat(), (puzzle, pick, other) => {
        const rules = rulesOf(puzzle)
        const solutions = bruteForce(puzzle).map((each) => rules.values(puzzle, each))
        fc.pre(solutions.length > 0)
        const answer = solutions[pick % solutions.length]
        const half = answer.map((value, cell) => ((other >> cell) & 1 ? value : 0))
        expect(rules.clashes(puzzle, half)).toEqual([])
        for (const [cell, value] of answer.entries()) {
          const changed = answer.with(cell, puzzle.fill === 'shading' ? 1 - value : 1 + (value % 4))
          expect(isSolved(puzzle, changed)).toBe(sorted(solutions).includes(String(changed)))
        }
        expect(testsOf(puzzle, puzzle).every(({ holds }) => holds(answer))).toBe(
          isSolved(puzzle, answer),
        )
      }),
      { numRuns: runs },
    ))
})
