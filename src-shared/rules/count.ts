import * as v from 'valibot'
import { groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { wholeNumber } from '@shared/board/fields'
import { LARGEST_DRAWN, squareText } from './illustration'
import { oneOf, type Illustration, type RuleType } from './rule'
import { counting, countingStep } from './shading'
import { amountOf } from './words'

const UNITS = ['region', 'row', 'column'] as const

export interface Count {
  type: 'count'
  per: (typeof UNITS)[number]
  min?: number
  max?: number
}

/** Every row, column or half of a square has its share, but in the wrong one the first does not. */
function illustration({ per, min = 0, max }: Count): Illustration | undefined {
  const [share, amiss] = max === undefined ? [min, min - 1] : [max, max + 1]
  const least = Math.max(share, amiss)
  const side =
    per === 'region' ? 2 * Math.max(Math.ceil(Math.sqrt(least / 2)), 2) : Math.max(least, 3)
  if (side > LARGEST_DRAWN || amiss < 0 || min > share) return undefined
  const half = side / 2
  const placeOf = {
    region: (row: number, column: number) => [
      +(column >= half),
      (row * half + (column % half) + (column < half ? side * half - 1 : half)) % (side * half),
    ],
    row: (row: number, column: number) => [row, (row + column) % side],
    column: (row: number, column: number) => [column, (row + column) % side],
  }[per]
  const withFirst = (first: number) =>
    squareText(side, (row, column) => {
      const [unit, place] = placeOf(row, column)
      return +(place < (unit === 0 ? first : share))
    })
  return {
    regions:
      per === 'region' ? squareText(side, (row, column) => placeOf(row, column)[0]) : undefined,
    right: withFirst(share),
    wrong: withFirst(amiss),
  }
}

export const count: RuleType<Count> = {
  type: 'count',
  fill: 'shading',
  fields: {
    per: oneOf(UNITS),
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

  also: () => 'number many',
  forms: UNITS.flatMap((per) => [
    { per, min: 1, max: 1 },
    { per, min: 1 },
    { per, max: 2 },
  ]),
  amounts: ({ min, max }) =>
    min === max
      ? [{ keys: ['min', 'max'], least: 0 }]
      : [
          ...(min ? [{ keys: ['min'], least: 1 }] : []),
          ...(max === undefined ? [] : [{ keys: ['max'], least: 0 }]),
        ],
  illustration,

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
