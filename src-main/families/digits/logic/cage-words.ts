import { bitsOf } from '@shared/base/bits'
import { ascending, distinct, groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { clueCell, type CluedCage } from '@shared/constraints/cage/cage'
import type { Removals } from '@main/solving/reasoning'
import type { LiveCage } from './cage-options'
import type { DigitState } from './state'
import { digitList } from './wording'

const MOST_NAMED = 6

const DUTIES: Record<CluedCage['op'], string> = {
  '+': 'adds up to',
  '-': 'has a difference of',
  '*': 'multiplies to',
  '/': 'has a quotient of',
  '=': 'is',
  '?': 'makes',
}

/** Such as "the cage at r1c2 multiplies to 12". */
export const cageRule = (state: DigitState, clue: CluedCage): string =>
  `the cage at ${state.spot(clueCell(clue))} ${DUTIES[clue.op]} ${clue.target}`

const fewListed = (items: string[]) =>
  items.length > 0 && items.length <= MOST_NAMED ? listed(items, 'or') : undefined

/** Such as "{1, 6} or {2, 3}", if the combinations are few enough to name. */
export const combinationsLabel = (cage: LiveCage): string | undefined =>
  fewListed(distinct(cage.ways().map((way) => `{${ascending(way).join(', ')}}`)).sort())

/** Such as "r1c1 and r1c2 can only be (1, 6) or (3, 2)", if the ways are few enough to name. */
export function waysLabel(state: DigitState, clue: CluedCage, all: number[][]): string | undefined {
  const cells = ascending(clue.cells)
  const inOrder = (way: number[]) => cells.map((cell) => way[clue.cells.indexOf(cell)]).join(', ')
  const ways = fewListed(distinct(all.map((way) => `(${inOrder(way)})`)))
  return ways && `${state.spots(cells)} can only be ${ways}`
}

/** Why some digits cannot go in one of a cage's cells: "the other cells cannot add up to 3 or 4". */
export function remainderLabel({ op, target }: CluedCage, digits: number): string {
  const tried = bitsOf(digits)
  if (op === '+' && tried.every((digit) => digit < target)) {
    const rests = tried.map((digit) => `${target} − ${digit} = ${target - digit}`)
    return `the other cells cannot add up to ${listed(rests, 'or')}`
  }
  if (op !== '*') return `the other cells cannot then make ${target}`
  const factors = tried.filter((digit) => target % digit === 0)
  const others = tried.filter((digit) => target % digit !== 0)
  const rests = factors.map((digit) => `${target} ÷ ${digit} = ${target / digit}`)
  return [
    ...(others.length > 0 ? [`${target} is not a multiple of ${listed(others, 'or')}`] : []),
    ...(rests.length > 0 ? [`the other cells cannot multiply to ${listed(rests, 'or')}`] : []),
  ].join(', and ')
}

/** Such as "12 + 31 = 43", or only the result if there is one term. */
export const worked = (terms: readonly number[], sign: string, result: number): string =>
  terms.length > 1 ? `${terms.join(` ${sign} `)} = ${result}` : String(result)

/** Such as "r1c2 cannot be 3 or 4". */
export function lossLabel(state: DigitState, removed: Removals): string {
  const sharers = groupBy(
    removed.toSorted(([a], [b]) => a - b),
    ([, digits]) => digits,
  )
  return [...sharers]
    .map(([digits, alike]) => `${state.losers(alike)} cannot be ${digitList(digits, 'or')}`)
    .join(', and ')
}
