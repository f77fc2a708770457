import * as v from 'valibot'
import { filled, memoizeWeakly } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { describeIssue } from '@shared/board/fields'
import type { NamedRules, RuleSet } from '@shared/genres/genre'
import { RULES, type Puzzle } from '@shared/kinds'
import { listedKindWith, withRulesListed } from '@shared/kinds/listed'
import { CLUE_KEYS, READINGS } from '@shared/regions/clues'
import type { CustomPuzzle } from '@shared/regions/puzzle'
import { longestSideOf, reads, rulesKey, typedRules } from '@shared/regions/typed-rules'
import { ruleType, type Rule } from '@shared/rules'
import type { Fill } from '@shared/rules/rule'
import { formerKey, unreadKeysOf } from './house-rules'
import { puzzleSchema, roleOf } from './puzzle'

/** A setter's changes to a puzzle's rules. */

/** The puzzle with its rules as a list. A key that would gain a meaning is kept under another name. */
export const asCustom = memoizeWeakly((puzzle: Puzzle): CustomPuzzle | undefined => {
  // Such a rule must not go out of sight unless the setter says so.
  if (unreadKeysOf(puzzle).length > 0) return undefined
  const gainsMeaning = (key: string) =>
    !roleOf(puzzle, key) && Object.hasOwn(RULES.custom.keys, key)
  const entries = Object.entries(puzzle).map(([key, value]) => [
    gainsMeaning(key) ? formerKey(key) : key,
    value,
  ])
  return withRulesListed(Object.fromEntries(entries))
})

/** Whether these are one of Regent's own kinds, and not a setter's genre that has the same rules. */
export function isBuiltIn(set: NamedRules): boolean {
  const own = listedKindWith(set)?.rules
  return !!own && own.name === set.name && own.mark === set.mark && !set.wording
}

/** The reverse of `asCustom`, where the kind can hold the board. */
export const asNamed = (puzzle: CustomPuzzle): Puzzle =>
  (isBuiltIn(puzzle) && listedKindWith(puzzle)?.adopt(puzzle)) || puzzle

const KEYS_OF_A_FILL = ['givens', 'blocked', 'constraints', 'pinned', 'pattern', ...CLUE_KEYS]

/** The drawing under a genre, without what that has no use for. */
export function withGenre(puzzle: CustomPuzzle, genre: NamedRules): Puzzle {
  const { name, wording, mark, ...drawn } = puzzle
  const isSameFill = genre.fill === puzzle.fill
  for (const key of isSameFill
    ? CLUE_KEYS.filter((each) => !reads(genre, READINGS[each]))
    : KEYS_OF_A_FILL)
    delete drawn[key]
  const blanks = !isSameFill &&
    genre.fill === 'numbers' && { givens: filled(puzzle.regions.length, 0) }
  return asNamed({ ...drawn, ...blanks, ...genre })
}

/** The built-in or kept genre that has these rules, or else one with no name. */
export const genreFor = (set: RuleSet, kept: readonly NamedRules[]): NamedRules =>
  listedKindWith(set)?.rules ??
  kept.find((genre) => rulesKey(genre) === rulesKey(set)) ?? {
    fill: set.fill,
    ...(set.mark && { mark: set.mark }),
    rules: set.rules,
  }

/** Only one rule can set the digits, so a second takes the place of the first. */
export function withRule(set: RuleSet, rule: Rule): RuleSet {
  const at = ruleType(set.fill, rule).largest
    ? typedRules(set).findIndex(({ type }) => type.largest)
    : -1
  return { ...set, rules: at < 0 ? [...set.rules, rule] : set.rules.with(at, rule) }
}

/** The fewest rules that a fill can have. */
export const plainestRules = (fill: Fill): RuleSet => ({
  fill,
  rules: fill === 'numbers' ? [{ type: 'latin' }] : [],
})

/** Why a puzzle cannot have these rules, in a sentence for the setter. */
export function obstacleTo(puzzle: CustomPuzzle, set: RuleSet): string | undefined {
  const typed = typedRules(set)
  const needy = typed.find(({ rule, type }) => type.fault?.(rule, set.rules))
  if (needy) return needy.type.needs
  if (set.fill === 'numbers' && !typed.some(({ type }) => type.largest))
    return 'This rule says which numbers there are. Add the other that does, and it takes its place.'
  const changed = withGenre(puzzle, genreFor(set, []))
  const [issue] = v.safeParse(puzzleSchema, changed, { abortEarly: true }).issues ?? []
  if (!issue) return undefined
  const longest = longestSideOf(set)
  return Math.max(puzzle.width, puzzle.height) > longest
    ? `This needs a board of ${longest}×${longest} at most.`
    : `${capitalized(describeIssue(issue))}.`
}
