import type { RuleSet } from '@shared/genres/genre'
import { ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
import type { Rule } from '@shared/rules'
import { rulesFault } from '@shared/rules/schema'
import { solutionsOf } from '@main/engines/solutions'
import type { Budget } from '@main/solving/budget'
import { encode } from './encoding'

const QUESTION_WORK = 300_000
/** How many shorter lists are tried, once no one rule can be left out. */
const MOST_TRIED = 300

/** The same drawing under other rules. It keeps any clue that they do not read. */
export const underRules = (puzzle: RegionPuzzle, rules: Rule[]): RegionPuzzle => {
  const { fill, mark } = ruleSetOf(puzzle)
  return { ...puzzle, kind: 'custom', fill, mark, rules }
}

/** Up to `limit` of them, or undefined if that takes long. */
export const quickSolutions = (puzzle: RegionPuzzle, limit: number, budget: Budget) =>
  budget.attempt({ work: QUESTION_WORK }, (share) => solutionsOf(encode(puzzle), limit, share))

function* choices<T>(items: T[], count: number): Generator<T[]> {
  if (count === 0) return yield []
  for (const [i, first] of items.entries())
    for (const rest of choices(items.slice(i + 1), count - 1)) yield [first, ...rest]
}

/** The fewest of some rules that clash. `clash` is true of them all, and only ever of what is proved. */
export function fewestRules({ fill, rules }: RuleSet, clash: (rules: Rule[]) => boolean): Rule[] {
  const isEnough = (some: Rule[]) => !rulesFault(fill, some) && clash(some)
  const withoutSpare = (all: Rule[]) =>
    all.reduce((kept, rule) => {
      const fewer = kept.filter((each) => each !== rule)
      return isEnough(fewer) ? fewer : kept
    }, all)
  // Twice, since a rule cannot go before one that needs it.
  const needed = withoutSpare(withoutSpare(rules))
  let tried = 0
  for (let count = 1; count < needed.length; count++)
    for (const some of choices(rules, count)) {
      if (++tried > MOST_TRIED) return needed
      if (!some.every((rule) => needed.includes(rule)) && isEnough(some)) return some
    }
  return needed
}

/** For a puzzle with no solution, the fewest of its rules that leave it none. */
export const rulesAtFault = (puzzle: RegionPuzzle, budget: Budget): Rule[] =>
  fewestRules(
    ruleSetOf(puzzle),
    (rules) => quickSolutions(underRules(puzzle, rules), 1, budget)?.length === 0,
  )
