import { hasOneBit, lowestBit } from '@shared/base/bits'
import { capitalized, listed } from '@shared/base/words'
import { clueName } from '@shared/constraints/cage/cage'
import type { Difficulty } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Technique } from '@main/solving/reasoning'
import { cagesOf, lossesOf, type LiveCage } from './cage-options'
import { combinationsLabel, lossLabel, remainderLabel, waysLabel, worked } from './cage-words'
import { areasOf, eachPlace } from './finder'
import type { DigitState } from './state'
import { digitList } from './wording'

const outlined = (cage: LiveCage) => () => ({ areas: areasOf([cage]) })

/** Long cages are more work to think through. */
const effortFor = (base: number, { clue }: LiveCage) =>
  base + 0.08 * Math.min(clue.cells.length - 2, 4) + (clue.op === '?' ? 0.1 : 0)

function lastCellText(state: DigitState, { clue }: LiveCage, cell: number, digit: number): string {
  const { cells, op, target } = clue
  if (cells.length === 1) return `The cage at ${state.spot(cell)} has one cell, so it is ${digit}.`
  const held = cells.flatMap((each) => state.digits[each] || [])
  const opening = `${capitalized(clueName(state.size, clue))} has ${listed(held)} so far`
  if (op !== '+' && op !== '*')
    return `${opening}, and only ${digit} at ${state.spot(cell)} completes it.`
  return `${opening}, so ${state.spot(cell)} is ${worked([target, ...held], op === '+' ? '−' : '÷', digit)}.`
}

function lastCell(state: DigitState, budget: Budget): Deduction | null {
  budget.spend()
  for (const cage of cagesOf(state)) {
    const { cells } = cage
    let open = 0
    let last = 0
    for (let i = 0; i < cells.length && open < 2; i++) {
      if (state.digits[cells[i]] !== 0) continue
      open++
      last = i
    }
    if (open !== 1 || !hasOneBit(cage.refresh(budget).support[last])) continue
    const digit = lowestBit(cage.support[last])
    const text = () => lastCellText(state, cage, cells[last], digit)
    return { cells, placed: [[cells[last], digit]], text, figure: outlined(cage) }
  }
  return null
}

function combinations(state: DigitState, cage: LiveCage): Deduction | null {
  const { clue, cells } = cage
  let used = 0
  for (let i = 0; i < cells.length; i++) if (!state.digits[cells[i]]) used |= cage.support[i]
  const removed = lossesOf(state.candidates, cells, (i) => (state.digits[cells[i]] ? ~0 : used))
  if (!removed) return null
  const text = () => {
    const name = clueName(state.size, clue)
    if (used === 0) return `No digits are left that complete ${name}.`
    const lost = removed.reduce((all, [, digits]) => all | digits, 0)
    const sets = combinationsLabel(cage)
    return sets
      ? `${capitalized(name)} can only be ${sets}, so no empty cell in it is ${digitList(lost, 'or')}.`
      : `No empty cell of ${name} is ${digitList(lost, 'or')}, since ${remainderLabel(clue, lost)}.`
  }
  return { cells, removed, text, figure: outlined(cage), effort: effortFor(0.3, cage) }
}

function positions(state: DigitState, cage: LiveCage): Deduction | null {
  const { clue } = cage
  const removed = lossesOf(state.candidates, clue.cells, (i) => cage.support[i])
  if (!removed) return null
  const text = () => {
    const [name, ways] = [clueName(state.size, clue), waysLabel(state, clue, cage.ways())]
    if (ways) return `In ${name}, ${ways}, so ${lossLabel(state, removed)}.`
    const clauses = removed.map(
      (loss) => `${lossLabel(state, [loss])}, since ${remainderLabel(clue, loss[1])}`,
    )
    return `In ${name}, ${clauses.join('; ')}.`
  }
  return { cells: clue.cells, removed, text, figure: outlined(cage), effort: effortFor(0.1, cage) }
}

function mustHold(state: DigitState, cage: LiveCage): Deduction | null {
  const { clue, cells } = cage
  const { houses, candidates, geometry } = state
  const parts = new Map<number, number[]>()
  cells.forEach((cell, position) => {
    if (state.digits[cell]) return
    for (const house of geometry.housesAt[cell])
      parts.set(house, [...(parts.get(house) ?? []), position])
  })
  for (const [house, part] of parts) {
    if (part.length < 2) continue
    const rest = houses[house].cells.filter((cell) => !cells.includes(cell))
    const open = rest.reduce((all, cell) => all | candidates[cell], 0)
    const held = cage.certainAmong(part, open)
    const removed = lossesOf(state.candidates, rest, () => ~held)
    if (!removed) continue
    const { name } = houses[house]
    const text = () => {
      const isInside = part.length === cells.filter((cell) => !state.digits[cell]).length
      const sets = isInside && combinationsLabel(cage)
      const ways = waysLabel(state, clue, cage.ways())
      const label = clueName(state.size, clue)
      const premise = sets
        ? `${capitalized(label)} can only be ${sets}. Each`
        : ways
          ? `In ${label}, ${ways}. Each`
          : `Every way to fill ${label}`
      return `${premise} puts ${digitList(held)} in ${name}, so ${lossLabel(state, removed)}.`
    }
    const holders = part.map((position) => cells[position])
    const figure = () => ({
      areas: areasOf([clue], [houses[house]]),
      marked: state.marksOf(holders, held),
    })
    return { cells, removed, text, figure, effort: effortFor(0.1, cage) }
  }
  return null
}

/** What can be read off one cage. `holding` is how hard it is to see a digit that it must hold. */
export function cageTechniques(state: DigitState, holding: Difficulty): Technique[] {
  // Smallest first, as people do.
  const cages = () => cagesOf(state).toSorted((a, b) => a.cells.length - b.cells.length)
  const technique = (
    name: string,
    difficulty: Difficulty,
    effort: number,
    test: typeof mustHold,
  ) => {
    const find = eachPlace(state, cages, (cage, budget) => test(state, cage.refresh(budget)))
    return { name, difficulty, effort, find }
  }
  return [
    {
      name: 'Last cell of a cage',
      difficulty: 'easy',
      effort: 0.2,
      find: (budget) => lastCell(state, budget),
    },
    technique('Cage combinations', 'easy', 0.45, combinations),
    technique('Cage positions', 'medium', 0.05, positions),
    technique('Digit a cage must hold', holding, 0.1, mustHold),
  ]
}
