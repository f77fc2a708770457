import { countBits, highestBit, lowestBit, maskOf } from '@shared/base/bits'
import { distinct, range } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Unit } from '@shared/board/units'
import type { Candidate, Figure } from '@shared/puzzles/logic'
import type { Deduction, Effect, Removals } from '@main/solving/reasoning'
import { perPosition } from './finder'
import type { DigitState } from './state'
import { digitList, heldByOneOf } from './wording'

export interface Mark {
  cell: number
  digit: number
}

/** If `off` is false, `on` is true: they are a digit's two places in `house`, or a cell's two digits. */
export interface StrongLink<M extends Mark = Mark> {
  off: M
  on: M
  house?: Unit
}

export type HouseLink = Required<StrongLink>

/** For each digit, the houses where it has two places, each taken both ways round. */
export const houseLinks = perPosition((state, budget) => {
  budget.spend(state.houses.length >> 1)
  const links = range(state.size + 1).map((): HouseLink[] => [])
  for (const house of state.houses) {
    state.placesIn(house.cells).forEach((places, digit) => {
      if (countBits(places) !== 2) return
      const a = { cell: house.cells[lowestBit(places)], digit }
      const b = { cell: house.cells[highestBit(places)], digit }
      links[digit].push({ off: a, on: b, house }, { off: b, on: a, house })
    })
  }
  return links
})

export const arrow = (from: Mark, to: Mark, isStrong: boolean) => ({
  from: [from.cell, from.digit] satisfies Candidate,
  to: [to.cell, to.digit] satisfies Candidate,
  isStrong,
})

/** What follows if at least one of two marks is true. */
function effectOfEither(state: DigitState, a: Mark, b: Mark): Effect {
  const [first, second] = [1 << a.digit, 1 << b.digit]
  if (a.cell === b.cell) {
    return first === second
      ? { placed: [[a.cell, a.digit]] }
      : { removed: state.removalsFrom([a.cell], ~(first | second)) }
  }
  if (first === second) return { removed: state.removalsSeeing([a.cell, b.cell], first) }
  if (!state.sees(a.cell, b.cell)) return { removed: [] }
  return {
    removed: [...state.removalsFrom([a.cell], second), ...state.removalsFrom([b.cell], first)],
  }
}

function conclusion(state: DigitState, a: Mark, b: Mark, removed: Removals = []): string {
  const [here, there] = [state.spot(a.cell), state.spot(b.cell)]
  if (a.digit === b.digit)
    return a.cell === b.cell
      ? `${here} is ${a.digit} either way`
      : heldByOneOf(state, [a.cell, b.cell], a.digit, removed)
  if (a.cell === b.cell) return `${here} is either ${a.digit} or ${b.digit}, and nothing else`
  const losses = removed.map(([cell, lost]) => `${digitList(lost)} out of ${state.spot(cell)}`)
  return `either ${here} is ${a.digit} or ${there} is ${b.digit}, and each case rules ${listed(losses)}`
}

function linkText(state: DigitState, { off, on, house }: StrongLink, index: number): string {
  const denied = `${state.spot(off.cell)} is not ${off.digit}`
  const forced = house
    ? `the ${on.digit} of ${house.name} is at ${state.spot(on.cell)}`
    : `it is ${on.digit}`
  return index === 0 ? `If ${denied}, ${forced}.` : `Then ${denied}, so ${forced}.`
}

const chainFigure = (links: readonly StrongLink[]): Figure => ({
  marked: links.flatMap(({ off, on }): NonNullable<Figure['marked']> => [
    [off.cell, 1 << off.digit, 1],
    [on.cell, 1 << on.digit, 0],
  ]),
  links: links.flatMap(({ off, on }, i) => [
    ...(i > 0 ? [arrow(links[i - 1].on, off, false)] : []),
    arrow(off, on, true),
  ]),
})

/**
 * Each link's `on` rules out the next one's `off`, so one of the chain's two ends is true. Null if
 * that changes nothing. A named pattern brings its own `argument`, which the conclusion follows.
 */
export function chainStep(
  state: DigitState,
  links: readonly StrongLink[],
  argument = () => `${links.map((link, i) => linkText(state, link, i)).join(' ')} So`,
): Deduction | null {
  const [first, last] = [links[0].off, links[links.length - 1].on]
  const effect = effectOfEither(state, first, last)
  if (effect.removed?.length === 0) return null
  return {
    ...effect,
    cells: distinct(links.flatMap(({ on, house }) => house?.cells ?? on.cell)),
    about: links.every(({ house }) => house) ? maskOf(links.map(({ on }) => on.digit)) : undefined,
    text: () => `${argument()} ${conclusion(state, first, last, effect.removed)}.`,
    figure: () => chainFigure(links),
  }
}
