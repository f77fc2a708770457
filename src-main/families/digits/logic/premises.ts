import { bitsOf, countBits, hasOneBit } from '@shared/base/bits'
import { distinct, groupBy } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import type { Unit } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import { firstThatFits, type Removals } from '@main/solving/reasoning'
import {} from './finder'
import type { DigitState } from './state'
import { holdingText } from './wording'

/** Something that the pencil marks show, and the candidates that are gone if it holds. */
export interface Premise {
  /** A cell's digits, or else some other fact in words. */
  about: { cell: number; digits: number } | string
  gone: Removals
  /** How many digits or cells it has to name. */
  length: number
}

function cellPremises(state: DigitState, cells: Cells): Premise[] {
  return cells.flatMap((cell) => {
    const left = state.candidates[cell]
    const gone = allDigits(state.size) & ~left
    return gone
      ? { about: { cell, digits: left }, gone: [[cell, gone]], length: countBits(left) }
      : []
  })
}

function placePremises(state: DigitState, { name, cells }: Unit): Premise[] {
  return bitsOf(allDigits(state.size)).flatMap((digit) => {
    const places = state.holdersOf(cells, 1 << digit)
    if (places.length === cells.length || places.some((cell) => hasOneBit(state.candidates[cell])))
      return []
    return {
      about: `the ${digit} of ${name} is at ${state.spots(places, 'or')}`,
      gone: cells.filter((cell) => !places.includes(cell)).map((cell) => [cell, 1 << digit]),
      length: places.length + 0.5,
    }
  })
}

/** What has to be known of some cells, and of the places in a house, for `holds` to be true. */
export function premisesOf(
  state: DigitState,
  cells: Cells,
  holds: (supposed: Int32Array) => boolean,
  house?: Unit,
): Premise[] {
  let premises = [...cellPremises(state, cells), ...(house ? placePremises(state, house) : [])]
  const supposed = state.candidates.slice()
  for (const premise of premises.toSorted((a, b) => b.length - a.length)) {
    const others = premises.filter((each) => each !== premise)
    for (const cell of cells) supposed[cell] = allDigits(state.size)
    for (const { gone } of others) for (const [cell, lost] of gone) supposed[cell] &= ~lost
    if (holds(supposed)) premises = others
  }
  return premises
}

/** Cells with the same digits share a clause. */
export function knownText(state: DigitState, premises: readonly Premise[]): string {
  const facts = premises.map(({ about }) => about)
  const alike = groupBy(
    facts.filter((fact) => typeof fact !== 'string'),
    ({ digits }) => digits,
  )
  const clauses = [
    ...[...alike].map(([digits, some]) =>
      holdingText(state, distinct(some.map(({ cell }) => cell)), digits),
    ),
    ...facts.filter((fact) => typeof fact === 'string'),
  ]
  return clauses.length > 2
    ? `${clauses.slice(0, -1).join('; ')}; and ${clauses.at(-1)}`
    : clauses.join(', and ')
}

/** A rule, what is known, and what follows: the first of `outcomes` for which there is room. */
export function argument(
  state: DigitState,
  rule: string,
  premises: readonly Premise[],
  outcomes: string[],
): string {
  const known =
    premises.length > 0
      ? [`. Here ${knownText(state, premises)}. So`, '. With the digits that are marked there,']
      : [', so']
  return firstThatFits(
    outcomes.flatMap((outcome) => known.map((link) => `${capitalized(rule)}${link} ${outcome}.`)),
  )
}
