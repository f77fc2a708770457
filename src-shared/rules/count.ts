import * as v from 'valibot'
import { groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { wholeNumber } from '@shared/board/fields'
import { oneOf, type RuleType } from './rule'
import { counting, countingStep } from './shading'
import { amountOf } from './words'

export interface Count {
  type: 'count'
  per: 'region' | 'row' | 'column'
  min?: number
  max?: number
}

export const count: RuleType<Count> = {
  type: 'count',
  fill: 'shading',
  fields: {
    per: oneOf(['region', 'row', 'column']),
    min: v.optional(wholeNumber(0)),
    max: v.optional(wholeNumber(0)),
  },
  reads: ({ per }) => (per === 'region' ? ['regions'] : []),

  conditions({ per, min = 0, max }, { regions, outline }) {
    const units = { region: regions, row: outline.rows, column: outline.columns }[per]
    return units.flatMap((cells, i) =>
      cells.length > 0
        ? counting(
            cells,
            (board) => (per === 'region' ? board.nameOf(i) : `${per} ${i + 1}`),
            min,
            max,
          )
        : [],
    )
  },

  bounds: ({ per, min = 0, max = Infinity }) => (per === 'region' ? [min, max] : undefined),

  sentences: (rules, { shaded }) =>
    [
      ...groupBy(
        rules.filter(({ min, max }) => min || max !== undefined),
        ({ min = 0, max }) => amountOf(min, max, shaded),
      ),
    ].map(([amount, alike]) => `Each ${listed(alike.map(({ per }) => per))} has ${amount}.`),

  steps: ({ per }) => [
    per === 'region'
      ? countingStep('Region count', 0.2, 'A region')
      : countingStep('Line count', 0.25, 'A row or column'),
  ],
}
