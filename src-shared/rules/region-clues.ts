import * as v from 'valibot'
import { capitalized } from '@shared/base/words'
import { linearSum, type Automaton } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import { oneOf, type Condition, type RuleType } from './rule'
import { counting, countingStep, shadedAmong } from './shading'

export const shadingRegionClues: RuleType<{ type: 'region-clues' }> = {
  type: 'region-clues',
  fill: 'shading',
  reads: () => ['regions', 'clues'],

  conditions: (_, board) =>
    board.regions.flatMap((cells, region) =>
      board.cluesIn(region).map((clue) => counting(cells, () => board.nameOf(region), clue, clue)),
    ),

  bounds(_, board, region) {
    const [clue] = board.cluesIn(region)
    return clue === undefined ? undefined : [clue, clue]
  },
  clueAt: (_, { regions, regionAt }, values, cell) => shadedAmong(values, regions[regionAt[cell]]),

  also: () => 'number count',
  illustration: () => ({ regions: 'AA AB', clues: { 0: 2 }, right: '01 10', wrong: '01 00' }),

  sentences: (_, { shaded }) => [`A clue tells how many ${shaded}s its region has.`],
  steps: () => [countingStep('Region clue', 0.15, 'A region with a clue')],
}

/** Its state is what the cells still to come must multiply to. */
const product = (cells: Cells, total: number): Automaton<number> => ({
  type: 'automaton',
  cells,
  start: total,
  step: (owed, digit) => (owed > 0 && owed % digit === 0 ? owed / digit : null),
  accepts: (owed) => owed === 1,
})

const OPERATIONS = {
  sum: { primitive: linearSum, verb: 'add up', start: 0, apply: (a: number, b: number) => a + b },
  product: {
    primitive: product,
    verb: 'multiply',
    start: 1,
    apply: (a: number, b: number) => a * b,
  },
}

interface NumberRegionClues {
  type: 'region-clues'
  op?: keyof typeof OPERATIONS
}

/** That the digits of a region or a line make a total. */
export function totalling(
  cells: Cells,
  name: () => string,
  total: number,
  op: keyof typeof OPERATIONS = 'sum',
): Condition {
  const { primitive, verb } = OPERATIONS[op]
  return {
    primitive: primitive(cells, total),
    reason: () => `the digits of ${name()} ${verb} to ${total}`,
    fault: () => `The digits of ${name()} do not ${verb} to ${total}`,
  }
}

export const numberRegionClues: RuleType<NumberRegionClues> = {
  type: 'region-clues',
  fill: 'numbers',
  fields: { op: v.optional(oneOf(['sum', 'product'])) },
  reads: () => ['regions', 'clues'],

  conditions: ({ op }, board) =>
    board.regions.flatMap((cells, region) =>
      board.cluesIn(region).map((clue) => totalling(cells, () => board.nameOf(region), clue, op)),
    ),

  clueAt({ op = 'sum' }, { regions, regionAt }, values, cell) {
    const { start, apply } = OPERATIONS[op]
    const total = regions[regionAt[cell]].reduce((all, each) => apply(all, values[each]), start)
    return Number.isSafeInteger(total) ? total : null
  },

  also: () => 'killer cage total multiply',
  forms: [{}, { op: 'product' }],
  illustration: ({ op }) => ({
    regions: 'AA BB',
    clues: { 0: op === 'product' ? 6 : 5 },
    right: '23 12',
    wrong: '24 12',
  }),

  sentences: (rules) =>
    rules.map(({ op = 'sum' }) => `A clue is the ${op} of its region’s numbers.`),
  steps: ({ op = 'sum' }) => [
    {
      technique: `${capitalized(op)} clue`,
      effort: 0.6,
      text: `A cell loses each digit with which its region could not make its ${op}.`,
    },
  ],
}
