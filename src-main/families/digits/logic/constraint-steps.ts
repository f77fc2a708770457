import { distinct, groupBy, memoize } from '@shared/base/lists'
import type { Deduction, Removals, Technique } from '@main/solving/reasoning'
import { clueTechniques } from './clue-steps'
import { clueTotals } from './clue-totals'
import { areasOf, eachPlace } from './finder'
import { liveRulesOf, type LiveRule } from './live-rules'
import { argument, premisesOf, type Premise } from './premises'
import type { DigitState } from './state'
import { outcomeLabels } from './wording'

/** The steps that any constraint yields from its primitives, in its own words. */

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
  const premises = memoize<void, Premise[]>(() =>
    pieces.flatMap(({ each, lost }) =>
      premisesOf(state, each.cells, (supposed) =>
        takesAll(each.removals(supposed), supposed, lost),
      ),
    ),
  )
  return {
    cells,
    removed,
    needs: () => premises().flatMap(({ gone }) => gone),
    text: () => argument(state, rule.reason, premises(), outcomeLabels(state, removed)),
    figure: () => ({ areas: areasOf([{ cells }]) }),
  }
}

export function constraintTechniques(state: DigitState): Technique[] {
  if (state.board.constraints.length === 0) return []
  const rules = liveRulesOf(state)
  const direct = [...groupBy(rules, ({ technique }) => technique)].map(
    ([name, alike]): Technique => ({
      name,
      difficulty: 'easy',
      // Every other technique takes it that a digit has left the cells that it sees.
      effort: alike.every((rule) => rule.onlyKeepsApart) ? 0.02 : 0.5,
      find: eachPlace(
        state,
        () => alike,
        (rule) => directStep(state, rule, alike),
      ),
    }),
  )
  return [...direct, ...clueTechniques(state), ...clueTotals(state)]
}
