import { groupBy } from '@shared/base/lists'
import type { RuleSet } from '@shared/genres/genre'
import { easiestFirst, type TechniqueEntry } from '@shared/puzzles/logic'
import type { TypedRule } from '@shared/regions/typed-rules'
import { directPatterns } from './direct'
import { patternsFor } from './patterns'
import { SINGLES } from './singles'
import type { Pattern } from './step-rule'
import { WHAT_IFS } from './what-ifs'

/** The techniques short of a what-if, easiest first. Rules whose steps have one name share it. */
export function patternsOf(set: RuleSet, rules: TypedRule[]): Pattern[] {
  const all = [
    ...(set.fill === 'numbers' ? SINGLES : []),
    ...directPatterns(set, rules),
    ...patternsFor(set),
  ]
  return [...groupBy(all, ({ technique }) => technique).values()]
    .map((alike): Pattern => ({
      ...alike[0],
      rules: (board) => alike.flatMap((each) => each.rules(board)),
    }))
    .sort(easiestFirst)
}

/** Each name once, at its easiest level. */
export const techniquesAmong = (patterns: Pattern[]): TechniqueEntry[] =>
  [...patterns, ...WHAT_IFS]
    .sort(easiestFirst)
    .filter((each, i, all) => i === all.findIndex(({ technique }) => technique === each.technique))
    .map(({ technique, difficulty, effort, text }) => ({ technique, difficulty, effort, text }))
