import { distinct, memoize, memoizeWeakly } from '@shared/base/lists'
import { GENRE_NAMES, GENRES, type GenreName } from '@shared/genres'
import type { RuleSet } from '@shared/genres/genre'
import { ruleType, type Rule } from '@shared/rules'
import type { Count } from '@shared/rules/count'
import { outlineOf } from '@shared/rules/outline'
import type { AnyRule, Fill, Reading, RuleType } from '@shared/rules/rule'
import { REGION_SIZES, ruleSetOf, type RegionPuzzle } from './puzzle'

/** What follows from a list of rules, before there is any board. */

export interface TypedRule {
  rule: AnyRule
  type: RuleType<AnyRule>
}

const typedLists = memoize((fill: Fill) =>
  memoizeWeakly((rules: Rule[]) => rules.map((rule) => ({ rule, type: ruleType(fill, rule) }))),
)

export const typedRules = ({ fill, rules }: RuleSet): TypedRule[] => typedLists(fill)(rules)

export const reads = (set: RuleSet, reading: Reading): boolean =>
  typedRules(set).some(({ rule, type }) => type.reads(rule).includes(reading))

export const longestSideOf = (set: RuleSet): number =>
  Math.min(REGION_SIZES.max, ...typedRules(set).map(({ type }) => type.limits?.side ?? Infinity))

export const regionLimitOf = (set: RuleSet): number =>
  Math.min(...typedRules(set).map(({ type }) => type.limits?.region ?? Infinity))

export const largestRegionOf = (puzzle: RegionPuzzle): number => regionLimitOf(ruleSetOf(puzzle))

/** Equal for lists of rules that differ only in their order. */
export const rulesKey = (set: RuleSet): string =>
  set.fill +
  distinct(
    typedRules(set).map(({ rule, type }) =>
      JSON.stringify(rule, ['type', ...Object.keys(type.fields ?? {})]),
    ),
  ).sort()

const byRules = memoize<void, Map<string, GenreName>>(
  () => new Map(GENRE_NAMES.map((name) => [rulesKey(GENRES[name]), name])),
)

/** The named genre that has just these rules. */
export const genreWith = (set: RuleSet): GenreName | undefined => byRules().get(rulesKey(set))

/** Whether a clue speaks only of its region, so that a second there would say nothing. */
export const hasOneCluePerRegion = (set: RuleSet): boolean =>
  typedRules(set).every(({ rule, type }) => !type.clueAt || type.reads(rule).includes('regions'))

const exactShare = ({ rules }: RuleSet, unit: Count['per']) =>
  rules.flatMap((rule) =>
    rule.type === 'count' && rule.per === unit && rule.min === rule.max ? rule.min || [] : [],
  )[0]

/** Whether every row or column has its exact share, and every region too, which fixes their number. */
export const countsRegions = (set: RuleSet): boolean =>
  !!exactShare(set, 'region') && !!(exactShare(set, 'row') ?? exactShare(set, 'column'))

/** How many regions a board needs, where `countsRegions`. */
export function regionsNeededBy(puzzle: RegionPuzzle): number {
  const [set, { rows, columns }] = [ruleSetOf(puzzle), outlineOf(puzzle)]
  const [lines, unit] = exactShare(set, 'row')
    ? ([rows, 'row'] as const)
    : ([columns, 'column'] as const)
  const shaded = lines.filter(({ length }) => length > 0).length * exactShare(set, unit)
  return Math.ceil(shaded / exactShare(set, 'region'))
}
