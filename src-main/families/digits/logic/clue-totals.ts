import { hasOneBit, lowestBit } from '@shared/base/bits'
import { distinct, range, sum } from '@shared/base/lists'
import { capitalized, listed } from '@shared/base/words'
import { linearSum, type Primitive, type Sum } from '@shared/board/primitives'
import type { Difficulty } from '@shared/puzzles/logic'
import { firstThatFits, type Deduction, type Technique } from '@main/solving/reasoning'
import { layoutOf } from '../layout'
import { houseAreasOf, type Area, type Reach } from './cage-totals'
import { cluesOf, type Clue } from './clue-sets'
import { areasOf, eachPlace } from './finder'
import { liveRule } from './live-rules'
import type { DigitState } from './state'
import { outcomeLabels } from './wording'

/** What is left of whole houses' total once the sums of some clues are taken from it. */
interface Total extends Sum {
  area: Area
  clues: Clue[]
}

/** A pair is a sum if all that it allows add up alike. */
function sumsIn(primitive: Primitive, size: number): Sum[] {
  if (primitive.type !== 'pair') return primitive.type === 'sum' ? [primitive] : []
  const digits = range(size, 1)
  const totals = distinct(
    digits.flatMap((a) => digits.flatMap((b) => (primitive.allows(a, b) ? a + b : []))),
  )
  return totals.length === 1 ? [linearSum(primitive.cells, totals[0])] : []
}

/** Each sum is taken away if that, by itself, leaves fewer cells. So their order does not matter. */
function totalOf(area: Area, sums: { clue: Clue; each: Sum }[]): Total[] {
  const isInside = new Set(area.cells)
  const taken = sums.flatMap(({ clue, each }) =>
    [1, -1].flatMap((sign) => {
      const cancelled = each.cells.filter(
        (cell, i) => isInside.has(cell) && each.weights[i] === sign,
      ).length
      const added = each.cells.filter((cell) => !isInside.has(cell)).length
      return cancelled > added ? { clue, each, sign } : []
    }),
  )
  if (!taken.some(({ clue }) => clue.constraint)) return []
  const left = linearSum(
    [area.cells, ...taken.map(({ each }) => each.cells)].flat(),
    area.whole - sum(taken.map(({ each, sign }) => sign * each.total)),
    [
      area.cells.map(() => 1),
      ...taken.map(({ each, sign }) => each.weights.map((weight) => -sign * weight)),
    ].flat(),
  )
  return [{ ...left, area, clues: distinct(taken.map(({ clue }) => clue)) }]
}

/** "r1c1 + r1c2 − r4c4 = 12", for the cells that are still open. */
function equationOf(state: DigitState, { cells, weights, total }: Total): string {
  const { candidates } = state
  const terms = cells
    .map((cell, i) => ({ cell, weight: weights[i], isOpen: !hasOneBit(candidates[cell]) }))
    .sort((a, b) => b.weight - a.weight)
  const known = terms.filter(({ isOpen }) => !isOpen)
  const owed = total - sum(known.map(({ cell, weight }) => weight * lowestBit(candidates[cell])))
  const side = terms
    .filter(({ isOpen }) => isOpen)
    .map(({ cell, weight }) => {
      const times = Math.abs(weight) > 1 ? `${Math.abs(weight)} × ` : ''
      return `${weight > 0 ? '+' : '−'} ${times}${state.spot(cell)}`
    })
  const digits = listed(known.map(({ cell }) => lowestBit(candidates[cell])))
  const equation = `${side.join(' ').replace(/^\+ /, '')} = ${String(owed).replace('-', '−')}`
  return `${digits && `and the known ${digits} `}leaves ${equation}`
}

function totalStep(state: DigitState, each: Total): Deduction | null {
  const { area, clues, cells } = each
  const removed = liveRule(state, [each]).removals(state.candidates)
  if (!removed?.length) return null
  const whole = `${capitalized(area.name)} must add up to ${area.whole}`
  const names = [listed(clues.map(({ name }) => name)), `the ${clues.length} outlined clues`]
  const counted = distinct(clues.flatMap((clue) => clue.cells))
  return {
    cells: distinct([...area.cells, ...counted]),
    removed,
    needs: () => cells.map((cell) => [cell, ~state.candidates[cell]]),
    text: () =>
      firstThatFits(
        outcomeLabels(state, removed).flatMap((outcome) =>
          names.map(
            (name) => `${whole}. Taking away ${name} ${equationOf(state, each)}, so ${outcome}.`,
          ),
        ),
      ),
    figure: () => ({ areas: areasOf(clues, [each]) }),
  }
}

const REACHES: [Difficulty, effort: number, Reach][] = [
  ['medium', 0.55, { cells: 2, houses: 1 }],
  ['hard', 0.42, { cells: 6, houses: 3 }],
  ['extreme', 0.11, { cells: 10 }],
]

/** Innies and outies for any clue that states a sum. Cages alone have their own. */
export function clueTotals(state: DigitState): Technique[] {
  const sums = cluesOf(state).flatMap((clue) =>
    clue.primitives.flatMap((one) => sumsIn(one, state.size)).map((each) => ({ clue, each })),
  )
  if (!sums.some(({ clue }) => clue.constraint)) return []
  return REACHES.map(([difficulty, effort, { cells: most, houses = Infinity }]) => {
    const totals = () =>
      houseAreasOf(layoutOf(state.board))
        .filter((area) => area.houses <= houses)
        .flatMap((area) => totalOf(area, sums))
    const isFew = ({ cells }: Total) => state.openIn(cells).length <= most
    const find = eachPlace(state, totals, (each) => (isFew(each) ? totalStep(state, each) : null))
    return { name: 'Clues against houses', difficulty, effort, find }
  })
}
