import { Random } from '@shared/base/random'
import { listed } from '@shared/base/words'
import { cluesOn } from '@shared/regions/clues'
import { ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { sentenceOf } from '@shared/regions/text'
import type { Rule } from '@shared/rules'
import { imagesFor, symmetryFault, symmetryRefusal } from '@main/families/symmetry'
import type { Budget } from '@main/solving/budget'
import { fewestRules, underRules } from '../search/clashing-rules'
import { randomAnswer } from './answers'
import { mayBeObeyed } from './contradiction'
import { givensCustomOf, needsSymmetricAnswer } from './customs'

/** What can be proved to rule out every board, before any is tried. */

/** Why the walls cannot have a symmetry, and the nearest that they could. */
export function wallsFault(puzzle: RegionPuzzle, budget: Budget) {
  if (givensCustomOf(puzzle) === 'usual') return undefined
  const isFree = !needsSymmetricAnswer(puzzle) || cluesOn(puzzle).length > 0
  const blank = { ...puzzle, regions: puzzle.regions.map(() => null) }
  return symmetryFault(
    puzzle,
    (each) =>
      isFree || !!randomAnswer(blank, { random: new Random(1), images: imagesFor(each) }, budget),
  )
}

export function impossibility(blank: RegionPuzzle, budget: Budget): string | undefined {
  const set = ruleSetOf(blank)
  if (set.rules.length === 0) return 'With no rules, every cell would have to be given'
  const clash = (rules: Rule[]) => mayBeObeyed(underRules(blank, rules), budget) === false
  if (!clash(set.rules)) return symmetryRefusal(wallsFault(blank, budget))
  const rules = fewestRules(set, clash)
  const quoted = listed(rules.map((rule) => `“${sentenceOf(set, rule, blank).slice(0, -1)}”`))
  const board = blank.holes?.length ? 'board of this shape' : `${blank.width}×${blank.height} board`
  return `No ${board} can obey ${quoted}${rules.length > 1 ? ' together' : ''}`
}
