import { bitsOf, countBits, hasOneBit } from '@shared/base/bits'
import { distinct, groupBy, memoizeWeakly } from '@shared/base/lists'
import { capitalized, listed } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Removals, Technique } from '@main/solving/reasoning'
import { liveRules, type LiveRule } from '@main/solving/rule-logic'
import { layoutOf } from '../layout'
import { areasOf, heldByOneOf, holdersOf, marksOf, removalsSeeing } from './finder'
import type { DigitState } from './state'
import { outcomeLabel, wordingOf } from './wording'

/** The steps that any constraint yields from its primitives, in its own words. */

/** A state's rules, shared by all its techniques. */
export const liveRulesOf = memoizeWeakly(({ board }: DigitState): LiveRule[] => {
  const { rules, domain } = layoutOf(board)
  return liveRules(rules, domain)
})

/** Tries a test on each rule. One that gave nothing is not tried again until its cells change. */
function eachRule(
  { candidates }: DigitState,
  rules: LiveRule[],
  test: (rule: LiveRule) => Deduction | null,
): Technique['find'] {
  const barren = rules.map(() => -1)
  return (budget: Budget) => {
    budget.spend(1 + (rules.length >> 4))
    for (const [i, rule] of rules.entries()) {
      // Candidates only ever go, so their sum tells whether any has.
      const state = rule.cells.reduce((total, cell) => total + candidates[cell], 0)
      if (barren[i] === state) continue
      budget.spend(1 + rule.cells.length)
      const deduction = test(rule)
      if (deduction) return deduction
      barren[i] = state
    }
    return null
  }
}

/** "r1c2 is 3 or 4", for just those of the rule's cells without which `holds` would fail. */
function premisesOf(
  state: DigitState,
  rule: LiveRule,
  holds: (supposed: Int32Array) => boolean,
): string[] {
  const supposed = state.candidates.slice()
  const all = allDigits(state.size)
  const vaguestFirst = rule.cells.toSorted(
    (a, b) => countBits(supposed[b]) - countBits(supposed[a]),
  )
  for (const cell of vaguestFirst) if (holds(supposed.with(cell, all))) supposed[cell] = all
  const { holding } = wordingOf(state)
  return rule.cells.flatMap((cell) => (supposed[cell] === all ? [] : holding(cell, supposed[cell])))
}

const argument = ({ reason }: LiveRule, premises: string[], outcome: string) =>
  premises.length > 0
    ? `${capitalized(reason)}. Since ${listed(premises)}, ${outcome}.`
    : `${capitalized(reason)}, so ${outcome}.`

const takesAll = (taken: Removals | null, supposed: Int32Array, wanted: Removals) =>
  !taken ||
  wanted.every(
    ([cell, lost]) => !(lost & supposed[cell] & ~(taken.find(([at]) => at === cell)?.[1] ?? 0)),
  )

/** A rule that covers the board comes in pieces. What one cell does through several is one step. */
function withKin(state: DigitState, rule: LiveRule, removed: Removals, alike: LiveRule[]) {
  const sources = rule.cells.filter((cell) => !removed.some(([loser]) => loser === cell))
  const kin = sources.length === 1 && rule.cells.length === 2 ? alike : [rule]
  const pieces = kin
    .filter(
      (each) => each.reason === rule.reason && sources.every((cell) => each.cells.includes(cell)),
    )
    .map((each) => ({ each, lost: each.removals(state.candidates) ?? [] }))
    .filter(({ each, lost }) => each === rule || (lost.length === 1 && lost[0][0] !== sources[0]))
  return { pieces, removed: pieces.flatMap(({ lost }) => lost) }
}

function directStep(state: DigitState, rule: LiveRule, alike: LiveRule[]): Deduction | null {
  const { candidates } = state
  const own = rule.removals(candidates)
  if (own?.length === 0) return null
  if (!own) {
    const text = () => `Nothing is left that meets the rule that ${rule.reason}.`
    return { cells: rule.cells, removed: [[rule.cells[0], candidates[rule.cells[0]]]], text }
  }
  const { pieces, removed } = withKin(state, rule, own, alike)
  const cells = distinct(pieces.flatMap(({ each }) => each.cells))
  const text = () => {
    const premises = pieces.flatMap(({ each, lost }) =>
      premisesOf(state, each, (supposed) => takesAll(each.removals(supposed), supposed, lost)),
    )
    return argument(rule, distinct(premises), outcomeLabel(state, removed))
  }
  return { cells, removed, text, figure: () => ({ areas: areasOf([{ cells }]) }) }
}

function mustHoldStep(state: DigitState, rule: LiveRule): Deduction | null {
  const heldIn = (candidates: Int32Array) => (rule.removals(candidates) ? [...rule.held] : [])
  for (const { cells, values } of heldIn(state.candidates)) {
    for (const digit of bitsOf(values)) {
      const holders: Cells = holdersOf(state, cells, 1 << digit)
      if (holders.length === 0 || holders.some((cell) => hasOneBit(state.candidates[cell])))
        continue
      const removed = removalsSeeing(state, holders, 1 << digit)
      if (removed.length === 0) continue
      const isHeld = (supposed: Int32Array) =>
        heldIn(supposed).some(
          (each) =>
            each.values & (1 << digit) &&
            each.cells.every(
              (cell) => holders.includes(cell) || !(rule.masks[cell] & (1 << digit)),
            ),
        )
      return {
        cells: rule.cells,
        removed,
        text: () =>
          argument(
            rule,
            premisesOf(state, rule, isHeld),
            heldByOneOf(state, holders, digit, removed),
          ),
        figure: () => ({ areas: areasOf([rule]), marked: marksOf(state, holders, 1 << digit) }),
      }
    }
  }
  return null
}

export const onlyKeepsApart = ({ rule }: LiveRule): boolean =>
  rule.primitives.every(({ type }) => type === 'allDifferent')

export function constraintTechniques(state: DigitState): Technique[] {
  if (state.board.constraints.length === 0) return []
  const rules = liveRulesOf(state)
  const direct = [...groupBy(rules, ({ rule }) => rule.technique)].map(
    ([name, alike]): Technique => ({
      name,
      difficulty: 'easy',
      // Every other technique takes it that a digit has left the cells that it sees.
      effort: alike.every(onlyKeepsApart) ? 0.02 : 0.5,
      find: eachRule(state, alike, (rule) => directStep(state, rule, alike)),
    }),
  )
  const holding = rules.filter((rule) => !onlyKeepsApart(rule))
  const find = eachRule(state, holding, (rule) => mustHoldStep(state, rule))
  return [...direct, { name: 'Digit a clue must hold', difficulty: 'medium', effort: 0.3, find }]
}
