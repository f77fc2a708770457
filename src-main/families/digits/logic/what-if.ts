import { bitsOf, hasBit, hasOneBit, lowestBit } from '@shared/base/bits'
import { distinct } from '@shared/base/lists'
import type { Unit } from '@shared/board/units'
import { allDigits } from '@shared/families/digits/board'
import type { Candidate } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Deduction } from '@main/solving/reasoning'
import { spot, type Finder } from './finder'
import type { Mark } from './links'
import type { DigitState } from './state'

/** The only place for its digit in `house`, or else the only digit for its cell. */
interface Single extends Mark {
  house?: Unit
}

/** A cell with no digit left, or a digit with no place left in a house. */
type Fault = { cell: number; house?: undefined } | { digit: number; house: Unit }

/** Every single on the board at once, or what is wrong with the position. */
function singlesOrFault(state: DigitState): Single[] | Fault {
  const { size, candidates, digits, houses } = state
  if (state.isBroken) return { cell: candidates.indexOf(0) }
  const singles: Single[] = []
  for (let cell = 0; cell < digits.length; cell++) {
    if (!digits[cell] && hasOneBit(candidates[cell]))
      singles.push({ cell, digit: lowestBit(candidates[cell]), house: undefined })
  }
  for (const house of houses) {
    const { cells } = house
    let once = 0
    let twice = 0
    let placed = 0
    for (let i = 0; i < size; i++) {
      twice |= once & candidates[cells[i]]
      once |= candidates[cells[i]]
      placed |= 1 << digits[cells[i]]
    }
    if (once !== allDigits(size)) return { digit: lowestBit(allDigits(size) & ~once), house }
    for (let alone = once & ~twice & ~placed; alone !== 0; alone &= alone - 1) {
      const digit = lowestBit(alone)
      let at = 0
      while (!hasBit(candidates[cells[at]], digit)) at++
      singles.push({ cell: cells[at], digit, house })
    }
  }
  return singles
}

/** Singles are entered a round at a time, so that no order of cells affects the count of rounds. */
function roundsToFault(state: DigitState, start: Single, most: number, budget: Budget) {
  const trial = state.copy()
  const rounds: Single[][] = []
  for (let next: Single[] | Fault = [start]; Array.isArray(next); next = singlesOrFault(trial)) {
    if (next.length === 0 || rounds.length === most) return null
    budget.spend(state.digits.length >> 4)
    for (const { cell, digit } of next) trial.place(cell, digit, state.geometry.peers)
    rounds.push(next)
  }
  return rounds
}

/** Enters the singles one at a time, as far as the first fault. */
function replayed(state: DigitState, singles: Single[]): { trail: Single[]; fault: Fault } {
  const trial = state.copy()
  const trail: Single[] = []
  for (const single of singles) {
    if (trial.digits[single.cell]) continue
    trial.place(single.cell, single.digit, state.geometry.peers)
    trail.push(single)
    const fault = singlesOrFault(trial)
    if (!Array.isArray(fault)) return { trail, fault }
  }
  throw new Error('A what-if did not fail a second time')
}

/** Only the singles that the fault rests on, after the supposition. */
function neededSingles(state: DigitState, trail: Single[], fault: Fault): Single[] {
  const needed = new Set([trail[0]])
  const keepCauses = (of: Single | Fault, before: Single[]) => {
    const options: Mark[] = of.house
      ? of.house.cells.map((cell) => ({ cell, digit: of.digit }))
      : bitsOf(allDigits(state.size)).map((digit) => ({ cell: of.cell, digit }))
    for (const { cell, digit } of options) {
      if (!hasBit(state.candidates[cell], digit)) continue
      const causes = before.filter((each) =>
        each.cell === cell
          ? each.digit !== digit
          : each.digit === digit && state.sees(each.cell, cell),
      )
      if (causes.length > 0 && !causes.some((cause) => needed.has(cause))) needed.add(causes[0])
    }
  }
  keepCauses(fault, trail)
  for (let i = trail.length - 1; i > 0; i--) {
    if (needed.has(trail[i])) keepCauses(trail[i], trail.slice(0, i))
  }
  return trail.filter((single) => needed.has(single))
}

function whatIfStep(state: DigitState, rounds: Single[][]): Deduction {
  const { trail, fault } = replayed(state, rounds.flat())
  const singles = neededSingles(state, trail, fault)
  const [start, ...forced] = singles
  const failure = fault.house ? fault.house.cells : [fault.cell]
  const text = () => {
    const links = forced.map(({ cell, digit, house }, i) =>
      house
        ? `(${i + 2}) the ${digit} of ${house.name} can only be at ${spot(state, cell)}`
        : `(${i + 2}) ${spot(state, cell)} can only be ${digit}`,
    )
    const lack = fault.house
      ? `no place for ${fault.digit} in ${fault.house.name}`
      : `no digit for ${spot(state, fault.cell)}`
    const here = spot(state, start.cell)
    const then = links.length > 0 ? ` Then ${links.join('; ')}.` : ''
    return `Suppose that (1) ${here} is ${start.digit}.${then} That leaves ${lack}, so ${here} is not ${start.digit}.`
  }
  return {
    cells: distinct([...singles.flatMap(({ cell, house }) => house?.cells ?? cell), ...failure]),
    removed: [[start.cell, 1 << start.digit]],
    text,
    figure: () => ({ trial: singles.map(({ cell, digit }): Candidate => [cell, digit]), failure }),
  }
}

/** A candidate from which singles alone lead to a contradiction. The quickest to fail is taken. */
export const whatIf =
  (effortOf: (rounds: number) => number): Finder =>
  (state, budget) => {
    let best: Single[][] | null = null
    for (const [cell, mask] of state.candidates.entries()) {
      for (const digit of state.digits[cell] ? [] : bitsOf(mask)) {
        const most: number = best ? best.length - 1 : Infinity
        best = roundsToFault(state, { cell, digit, house: undefined }, most, budget) ?? best
      }
    }
    return best && { ...whatIfStep(state, best), effort: effortOf(best.length - 1) }
  }
