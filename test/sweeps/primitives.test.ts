import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { loadEngine } from '@main/engines'
import { statementEncoding } from '@main/engines/encoding'
import { Budget } from '@main/solving/budget'
import { removalsBy } from '@main/solving/propagation'
import { propagatorOf } from '@main/solving/propagators'
import { range } from '@shared/base/lists'
import {
  allDifferent,
  casesOf,
  connected,
  countOf,
  linearSum,
  pairsAlong,
} from '@shared/board/primitives'
import { cageArithmetic } from '@shared/constraints/cage/meaning'
import { allDigits } from '@shared/families/digits/board'
import { rulesOf } from '@shared/kinds'
import { kenkenBoard } from '@shared/kinds/kenken'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { FIXTURES } from '../contract/fixtures'
import { sorted } from '../support/solving'

const GRID = { width: 3, height: 2 }
const has = (mask, value) => ((mask >> value) & 1) === 1
const cell = fc.nat(5)
const cells = fc.uniqueArray(cell, { minLength: 2, maxLength: 5 })
const mask = fc.integer({ min: 0, max: 14 })

function isJoined(some) {
  const reached = new Set(some.slice(0, 1))
  for (const a of reached)
    for (const b of some)
      if (Math.abs(a - b) === 3 || (Math.abs(a - b) === 1 && a + b !== 5)) reached.add(b)
  return reached.size === some.length
}

/** Primitives, each beside a plain test of what they mean. */
const rules = fc.oneof(
  cells.map((on) => [
    [
      {
        type: 'automaton',
        cells: on,
        start: { sum: 0 },
        step: ({ sum }, value) => ({ sum: sum + value }),
        accepts: ({ sum }) => sum === 6,
      },
    ],
    (values) => on.reduce((sum, c) => sum + values[c], 0) === 6,
  ]),
  cells.map((on) => [
    [allDifferent(on.slice(0, 3))],
    (values) => new Set(on.slice(0, 3).map((c) => values[c])).size === Math.min(3, on.length),
  ]),
  fc
    .tuple(
      cells,
      mask,
      fc.nat(2),
      fc.nat(2),
      fc.option(fc.record({ cell, values: mask }), { nil: undefined, freq: 2 }),
    )
    .map(([on, set, min, spare, when]) => [
      [{ ...countOf(on, set, min, min + spare), when }],
      (values) => {
        const count = on.filter((c) => has(set, values[c])).length
        return (
          (when && !has(when.values, values[when.cell])) || (count >= min && count <= min + spare)
        )
      },
    ]),
  fc
    .tuple(cells, fc.nat(0xffff))
    .map(([on, table]) => [
      pairsAlong(on, (a, b) => has(table, 4 * a + b)),
      (values) => on.every((c, i) => i === 0 || has(table, 4 * values[on[i - 1]] + values[c])),
    ]),
  fc
    .tuple(cells, fc.nat(4))
    .map(([on, total]) => [
      [linearSum(on, total, [1, 2, -1, 1, 1])],
      (values) => on.reduce((sum, c, i) => sum + values[c] * [1, 2, -1, 1, 1][i], 0) === total,
    ]),
  fc.tuple(cells, fc.array(mask, { minLength: 20, maxLength: 20 })).map(([on, masks]) => {
    const rows = range(4).map((first) =>
      on.map((_, i) => (i === 0 ? 1 << first : masks[5 * first + i])),
    )
    return [
      [casesOf(on, rows)],
      (values) => rows.some((row) => on.every((c, i) => has(row[i], values[c]))),
    ]
  }),
  mask.map((set) => [
    [connected(range(6), set)],
    (values) => isJoined(range(6).filter((c) => has(set, values[c]))),
  ]),
)

const statementOf = (grid, values, lists) => ({
  grid,
  values,
  rules: lists.map((primitives) => ({ technique: 'Rule', reason: 'it holds', primitives })),
  solutionOf: (all) => all,
  valuesOf: (all) => all,
})

const cases = fc
  .tuple(
    fc.constantFrom([0, 1], [0, 1, 2], [1, 2, 3]),
    fc.array(rules, { minLength: 2, maxLength: 4 }),
  )
  .map(([domain, chosen]) => ({
    statement: statementOf(
      GRID,
      domain.reduce((all, value) => all | (1 << value), 0),
      chosen.map(([primitives]) => primitives),
    ),
    solutions: range(6)
      .reduce((ways) => ways.flatMap((way) => domain.map((value) => [...way, value])), [[]])
      .filter((values) => chosen.every(([, holds]) => holds(values))),
  }))

async function solutionsBy(name, statement) {
  const found = []
  const visit = (solution) => found.push(solution) > 0
  const engine = await loadEngine(name)
  await engine(statementEncoding(statement, 'Test'), {
    budget: new Budget(),
    limit: Infinity,
    visit,
    presolve: true,
  })
  return sorted(found)
}

const RUNS = { auto: 300, backtrack: 300, propagate: 300 }

describe.each(ENGINE_NAMES)('%s', (engine) => {
  test('gives every primitive its meaning', () =>
    fc.assert(
      fc.asyncProperty(cases, async ({ statement, solutions }) => {
        expect(await solutionsBy(engine, statement)).toEqual(sorted(solutions))
      }),
      { numRuns: RUNS[engine] ?? 30 },
    ))

  test.each([
    ['kenken', kenkenBoard],
    ['sudoku', sudokuBoard],
  ])('solves %s from the meaning of its cages, with no tuned path', (kind, boardOf) => {
    const { drafts, smallDrafts = drafts, bruteForce } = FIXTURES[kind]
    return fc.assert(
      fc.asyncProperty(
        smallDrafts.filter(({ size }) => size <= 4),
        async (puzzle) => {
          const { size, givens, units, cages } = boardOf(puzzle)
          const statement = statementOf(rulesOf(puzzle).grid(puzzle), allDigits(size), [
            givens.flatMap((digit, at) => (digit ? countOf([at], 1 << digit, 1) : [])),
            units.map((unit) => allDifferent(unit.cells)),
            ...cages.map((cage) => [
              ...(cage.distinct ? [allDifferent(cage.cells)] : []),
              cageArithmetic(cage, size),
            ]),
          ])
          expect(await solutionsBy(engine, statement)).toEqual(sorted(bruteForce(puzzle)))
        },
      ),
      { numRuns: 10 },
    )
  })
})

test('deductions lose no solution, and a full board passes only if it is one', () => {
  fc.assert(
    fc.property(cases, fc.infiniteStream(fc.nat(3)), ({ statement, solutions }, picks) => {
      const rules = statement.rules.map(({ primitives }) =>
        primitives.map((each) => propagatorOf(each, statement)),
      )
      const candidates = new Int32Array(6).fill(statement.values)
      for (let before; String(candidates) !== before;) {
        before = String(candidates)
        for (const rule of rules)
          for (const [at, lost] of removalsBy(rule, candidates) ?? [[0, -1]])
            candidates[at] &= ~lost
        if (candidates.includes(0)) break
      }
      for (const values of solutions)
        expect(values.every((value, at) => has(candidates[at], value))).toBe(true)

      const domain = range(4).filter((value) => has(statement.values, value))
      const full = range(6).map(() => domain[picks.next().value % domain.length])
      const masks = Int32Array.from(full, (value) => 1 << value)
      const passes = rules.every((rule) => removalsBy(rule, masks))
      expect(passes).toBe(sorted(solutions).includes(String(full)))
    }),
    { numRuns: 500 },
  )
})
