import { lowestBit } from '@shared/base/bits'
import { distinct, groupBy, range } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import type { Unit } from '@shared/board/units'
import { clueName } from '@shared/constraints/cage/cage'
import type { Budget } from '@main/solving/budget'
import type { Deduction } from '@main/solving/reasoning'
import { cagesOf, lossesOf, type LiveCage } from './cage-options'
import { lossLabel, waysLabel, worked } from './cage-words'
import type { Finder } from './finder'
import { perState, type DigitState } from './state'

/** Something that comes to the same for every full line. */
export interface Measure {
  neutral: number
  combine(value: number, digit: number): number
  /** What some amounts do together: "add up to 3 + 4 = 7". */
  say(value: number, terms?: number[]): string
  label(value: number): string
  /** What the last part must do: "add up to 21 − 15 = 6". */
  rest(whole: number, others: number): string
}

const parityOf = (value: number) => (value === 1 ? 'odd' : 'even')

export const TOTAL: Measure = {
  neutral: 0,
  combine: (a, b) => a + b,
  say: (value, terms = []) => `add up to ${worked(terms, '+', value)}`,
  label: String,
  rest: (whole, others) => `add up to ${worked([whole, others], '−', whole - others)}`,
}
export const PRODUCT: Measure = {
  neutral: 1,
  combine: (a, b) => a * b,
  say: (value, terms = []) => `multiply to ${worked(terms, '×', value)}`,
  label: String,
  rest: (whole, others) => `multiply to ${worked([whole, others], '÷', whole / others)}`,
}
export const PARITY: Measure = {
  neutral: 0,
  combine: (a, b) => (a + b) % 2,
  say: (value, terms = []) =>
    `add up to an ${parityOf(value)} number${terms.length > 1 ? ` (${terms.map(parityOf).join(' + ')})` : ''}`,
  label: parityOf,
  rest: (whole, others) => `add up to an ${parityOf((whole + others) % 2)} number`,
}

/** The cells that a cage has in a line. Those in no cage make a part too. */
interface Part {
  cage?: LiveCage
  cells: number[]
  positions: number[]
}

const linePartsOf = perState((state: DigitState): Part[][] => {
  const cageAt = (cell: number) => cagesOf(state).find(({ cells }) => cells.includes(cell))
  return state.houses.map((line) =>
    [...groupBy(line.cells, cageAt)].map(([cage, cells]) => ({
      cage,
      cells,
      positions: cage ? cells.map((cell) => cage.cells.indexOf(cell)) : [],
    })),
  )
})

function valueAt(fillings: number[], start: number, { positions }: Part, measure: Measure): number {
  let value = measure.neutral
  for (const position of positions)
    value = measure.combine(value, lowestBit(fillings[start + position]))
  return value
}

/** What a part comes to, if that is the same however it is filled. */
function settledValue(state: DigitState, part: Part, measure: Measure, budget: Budget) {
  const digits = part.cells.map((cell) => state.digits[cell])
  if (!digits.includes(0)) return digits.reduce(measure.combine, measure.neutral)
  const options = part.cage?.refresh(budget)
  if (!options?.fillings?.length) return null
  const { fillings, cells } = options
  const value = valueAt(fillings, 0, part, measure)
  for (let start = cells.length; start < fillings.length; start += cells.length)
    if (valueAt(fillings, start, part, measure) !== value) return null
  return value
}

function balance(
  state: DigitState,
  line: Unit,
  parts: Part[],
  measure: Measure,
  budget: Budget,
): Deduction | null {
  let unsettled: Part | undefined
  const amounts: number[] = []
  for (const part of parts) {
    const value = settledValue(state, part, measure, budget)
    if (value !== null) amounts.push(value)
    else if (unsettled) return null
    else unsettled = part
  }
  const fillings = unsettled?.cage?.fillings
  if (!unsettled?.cage || !fillings) return null
  const { clue } = unsettled.cage
  const others = amounts.reduce(measure.combine, measure.neutral)
  const whole = range(state.size, 1).reduce(measure.combine, measure.neutral)
  const support = clue.cells.map(() => 0)
  const kept: number[] = []
  budget.spend(fillings.length >> 6)
  for (let start = 0; start < fillings.length; start += support.length) {
    if (measure.combine(others, valueAt(fillings, start, unsettled, measure)) !== whole) continue
    kept.push(start)
    for (let i = 0; i < support.length; i++) support[i] |= fillings[start + i]
  }
  const removed = lossesOf(state.candidates, clue.cells, (i) => support[i])
  if (!removed) return null
  const { cells: last } = unsettled
  const text = () => {
    const ways = kept.map((start) => fillings.slice(start, start + support.length).map(lowestBit))
    const left = waysLabel(state, clue, ways) ?? 'only some ways to fill the cage do that'
    const rest = measure.rest(whole, others)
    return `${capitalized(line.name)} must ${measure.say(whole)}. Its cells outside ${clueName(state.size, clue)} ${measure.say(others, amounts)}, so that cage's ${state.spots(last)} must ${rest}. Then ${left}, so ${lossLabel(state, removed)}.`
  }
  const figure = () => ({
    areas: [
      ...parts
        .filter((part) => part !== unsettled)
        .map(({ cells }, i) => ({ cells, group: 0 as const, label: measure.label(amounts[i]) })),
      { cells: last, group: 1 as const },
    ],
  })
  const cells = distinct(parts.flatMap((part) => part.cage?.cells ?? part.cells))
  return { cells, removed, text, figure }
}

/** When all the cages in a line but one give it a known amount, the last must give the rest. */
export const lineMeasure =
  (measure: Measure): Finder =>
  (state, budget) => {
    budget.spend(state.houses.length)
    for (const [i, parts] of linePartsOf(state).entries()) {
      const deduction = balance(state, state.houses[i], parts, measure, budget)
      if (deduction) return deduction
    }
    return null
  }
