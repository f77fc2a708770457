import { hasOneBit, lowestBit } from '@shared/base/bits'
import { capitalized } from '@shared/base/words'
import type { Difficulty } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Technique } from '@main/solving/reasoning'
import { cagesOf, lossesOf, type LiveCage } from './cage-options'
import { cageLabel, combinationsLabel, lossLabel } from './cage-words'
import { digitList, spot } from './finder'
import type { DigitState } from './state'

/**
 * Tries a test on each cage, smallest first, as people do. A cage that gave nothing is not tried
 * again until its candidates change.
 */
function eachCage(
  state: DigitState,
  test: (cage: LiveCage) => Deduction | null,
): Technique['find'] {
  const cages = cagesOf(state).toSorted((a, b) => a.clue.cells.length - b.clue.cells.length)
  const barren = cages.map(() => 0)
  return (budget: Budget) => {
    budget.spend(1 + (cages.length >> 5))
    for (let i = 0; i < cages.length; i++) {
      const { version } = cages[i].options.refresh(budget)
      if (barren[i] === version) continue
      const deduction = test(cages[i])
      if (deduction) return deduction
      barren[i] = version
    }
    return null
  }
}

/** Long cages are more work to think through. */
const effortFor = (base: number, { clue }: LiveCage) =>
  base + 0.08 * Math.min(clue.cells.length - 2, 4) + (clue.op === '?' ? 0.1 : 0)

function lastCell(state: DigitState, budget: Budget): Deduction | null {
  budget.spend()
  for (const { clue, options } of cagesOf(state)) {
    const { cells } = clue
    let open = 0
    let last = 0
    for (let i = 0; i < cells.length && open < 2; i++) {
      if (state.digits[cells[i]] !== 0) continue
      open++
      last = i
    }
    if (open !== 1 || !hasOneBit(options.refresh(budget).support[last])) continue
    const digit = lowestBit(options.support[last])
    const text = () =>
      cells.length === 1
        ? `The cage at ${spot(state, cells[last])} has one cell, so it is ${digit}.`
        : `Only ${digit} at ${spot(state, cells[last])} completes ${cageLabel(state, clue)}.`
    return { cells, placed: [[cells[last], digit]], text }
  }
  return null
}

function combinations(state: DigitState, cage: LiveCage): Deduction | null {
  const { clue, options } = cage
  const { cells } = clue
  let used = 0
  for (let i = 0; i < cells.length; i++) if (!state.digits[cells[i]]) used |= options.support[i]
  const removed = lossesOf(state, cells, (i) => (state.digits[cells[i]] ? ~0 : used))
  if (!removed) return null
  const text = () => {
    const name = cageLabel(state, clue)
    if (used === 0) return `No digits are left that complete ${name}.`
    const lost = digitList(
      removed.reduce((all, [, digits]) => all | digits, 0),
      'or',
    )
    const sets = combinationsLabel(cage)
    return sets
      ? `${capitalized(name)} can only be ${sets}, so no empty cell in it is ${lost}.`
      : `No way to complete ${name} puts ${lost} in an empty cell.`
  }
  return { cells, removed, text, effort: effortFor(0.3, cage) }
}

function positions(state: DigitState, cage: LiveCage): Deduction | null {
  const { clue, options } = cage
  const removed = lossesOf(state, clue.cells, (i) => options.support[i])
  if (!removed) return null
  const text = () =>
    `The rest of ${cageLabel(state, clue)} could not be filled to match, so ${lossLabel(state, removed)}.`
  return { cells: clue.cells, removed, text, effort: effortFor(0.1, cage) }
}

function mustHold(state: DigitState, cage: LiveCage): Deduction | null {
  const { clue, options } = cage
  const { cells } = clue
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
    const held = options.certainAmong(
      part,
      rest.reduce((all, cell) => all | candidates[cell], 0),
    )
    const removed = lossesOf(state, rest, () => ~held)
    if (!removed) continue
    const { name } = houses[house]
    const text = () =>
      `However it is filled, ${cageLabel(state, clue)} puts ${digitList(held)} in ${name}, so the rest of ${name} cannot hold ${digitList(held, 'or')}.`
    return { cells, removed, text, effort: effortFor(0.1, cage) }
  }
  return null
}

/** What can be read off one cage. `holding` is how hard it is to see a digit that it must hold. */
export function cageTechniques(state: DigitState, holding: Difficulty): Technique[] {
  const technique = (
    name: string,
    difficulty: Difficulty,
    effort: number,
    test: (state: DigitState, cage: LiveCage) => Deduction | null,
  ) => ({ name, difficulty, effort, find: eachCage(state, (cage) => test(state, cage)) })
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
