import { countBits, lowestBit } from '@shared/base/bits'
import { cheapest, memoize } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import type { RuledBoard } from '@shared/regions/ruled-board'
import { firstThatFits, type Deduction, type Removals } from '@main/solving/reasoning'
import { Trials } from '@main/solving/rule-trial'
import type { Story } from '@main/solving/trial-story'
import { directRulesAt } from './direct'
import type { StepRule } from './step-rule'
import { wordingFor } from './wording'

/** A hard listing of ways is cut down to one value, so that the step can say why no way has it. */
export function listingStep(
  board: RuledBoard,
  candidates: Int32Array,
  rule: StepRule,
  whole: Deduction,
): Deduction {
  const wording = wordingFor(board)
  const [cell, lost] =
    cheapest(whole.removed ?? [], ([at, values]) => countBits(candidates[at] & ~values)) ?? []
  if (cell === undefined || !lost) return whole
  const value = lowestBit(lost)
  const removed: Removals = [[cell, 1 << value]]
  const outcome = wording.outcome(removed)
  const story = memoize<void, Story | undefined>(() =>
    new Trials(candidates, directRulesAt(board, rule.focus), wording).whyNot(cell, value),
  )
  const reasoned = (told: Story) =>
    `There is no way to fill ${rule.subject?.()} in which ${wording.holding(cell, 1 << value)}: ${told.brief()}. So ${outcome}.`
  return {
    cells: rule.cells,
    removed,
    placed: wording.placedBy?.(removed),
    text: () =>
      firstThatFits([
        ...[story() ?? []].flat().map(reasoned),
        `${capitalized(rule.argument(candidates, removed))}, so ${outcome}.`,
      ]),
    figure: () => ({ ...whole.figure?.(), ...(story() && { failure: story()?.fault?.cells }) }),
  }
}
