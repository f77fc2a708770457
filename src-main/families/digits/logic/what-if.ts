import { bitsOf, hasOneBit, lowestBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { allDigits } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import type { Deduction } from '@main/solving/reasoning'
import { spot, type Finder } from './finder'
import type { DigitState } from './state'

type Placements = [cell: number, digit: number][]

/** Every single on the board at once, or what is wrong with the position. */
function singlesOrFault(state: DigitState): Placements | string {
  const { size, candidates, digits, houses } = state
  if (state.isBroken) return `no digit for ${spot(state, candidates.indexOf(0))}`
  const singles: Placements = []
  for (let cell = 0; cell < digits.length; cell++) {
    if (!digits[cell] && hasOneBit(candidates[cell]))
      singles.push([cell, lowestBit(candidates[cell])])
  }
  for (const { name, cells } of houses) {
    let once = 0
    let twice = 0
    for (let i = 0; i < size; i++) {
      twice |= once & candidates[cells[i]]
      once |= candidates[cells[i]]
    }
    if (once !== allDigits(size))
      return `no place for ${lowestBit(allDigits(size) & ~once)} in ${name}`
    for (let i = 0; i < size; i++) {
      const alone = candidates[cells[i]] & ~twice
      if (alone === 0 || alone === (digits[cells[i]] && 1 << digits[cells[i]])) continue
      for (const digit of bitsOf(alone)) singles.push([cells[i], digit])
    }
  }
  return singles
}

/** Singles are entered a round at a time, so that no order of cells affects the count of rounds. */
function follow(state: DigitState, cell: number, digit: number, most: number, budget: Budget) {
  const trial = state.copy()
  let placed: Placements = [[cell, digit]]
  for (let rounds = 0; rounds <= most && placed.length > 0; rounds++) {
    budget.spend(state.digits.length >> 4)
    trial.apply({ placed })
    const next = singlesOrFault(trial)
    if (typeof next === 'string') return { trial, rounds, fault: next }
    placed = next
  }
  return null
}

/** A candidate from which singles alone lead to a contradiction. The quickest to fail is taken. */
export const whatIf =
  (effortOf: (rounds: number) => number): Finder =>
  (state, budget) => {
    const open = range(state.digits.length).filter((cell) => !state.digits[cell])
    let best: Deduction | null = null
    let mostRounds = Infinity
    for (const cell of open) {
      for (const digit of bitsOf(state.candidates[cell])) {
        const failure = follow(state, cell, digit, mostRounds, budget)
        if (!failure) continue
        const { trial, rounds, fault } = failure
        const cells = open.filter((other) => trial.digits[other])
        const here = spot(state, cell)
        const text = () =>
          `Putting ${digit} at ${here} would force ${plural(cells.length - 1, 'more cell')} and leave ${fault}, so ${here} is not ${digit}.`
        best = { cells, removed: [[cell, 1 << digit]], effort: effortOf(rounds), text }
        mostRounds = rounds - 1
      }
    }
    return best
  }
