import { ascending, distinct, groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { clueCell, OPERATOR_SIGNS, type CluedCage } from '@shared/constraints/cage/cage'
import type { Removals } from '@main/solving/reasoning'
import type { LiveCage } from './cage-options'
import { digitList, losers, spot } from './finder'
import type { DigitState } from './state'

const MOST_NAMED = 3

/** Such as "the 12× cage at r1c2". */
export function cageLabel(state: DigitState, clue: CluedCage): string {
  const sign = clue.distinct || clue.cells.length === 1 ? '' : OPERATOR_SIGNS[clue.op]
  return `the ${clue.target}${sign} cage at ${spot(state, clueCell(clue))}`
}

/** Such as "{1, 6} or {2, 3}", if the combinations are few enough to name. */
export function combinationsLabel({ options }: LiveCage): string | undefined {
  const sets = distinct(options.ways().map((way) => `{${ascending(way).join(', ')}}`))
  if (sets.length > 0 && sets.length <= MOST_NAMED) return listed(sets, 'or')
}

/** Such as "r1c2 cannot be 3 or 4". */
export function lossLabel(state: DigitState, removed: Removals): string {
  const sharers = groupBy(removed, ([, digits]) => digits)
  return [...sharers]
    .map(([digits, alike]) => `${losers(state, alike)} cannot be ${digitList(digits, 'or')}`)
    .join(', and ')
}
