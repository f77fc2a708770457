import { range } from '@shared/base/lists'
import type { NamedRules } from '@shared/genres/genre'
import type { Rule } from '@shared/rules'
import { REGION_SIZES, type CustomPuzzle } from '@shared/regions/puzzle'
import { MAX_QUEENS_SIZE, MOST_STARS, starsOf, type Queens } from './schema'

/** Queens and Star Battle as lists of rules, for a setter who changes one. */

const rulesWith = (stars: number): NamedRules => ({
  name: stars > 1 ? 'Star Battle' : 'Queens',
  fill: 'shading',
  mark: stars > 1 ? 'star' : 'crown',
  rules: [
    ...(['row', 'column', 'region'] as const).map((per): Rule => ({
      type: 'count',
      per,
      min: stars,
      max: stars,
    })),
    { type: 'apart', by: 'side' },
    { type: 'apart', by: 'corner' },
  ],
})

/** For one star, two and three. */
export const QUEENS_RULES = range(MOST_STARS, 1).map(rulesWith)

export function queensAsCustom(puzzle: Queens): CustomPuzzle | undefined {
  const { size, stars, ...drawn } = puzzle
  if (size < REGION_SIZES.min) return undefined
  return {
    ...drawn,
    kind: 'custom',
    ...QUEENS_RULES[starsOf(puzzle) - 1],
    width: size,
    height: size,
  }
}

/** For a puzzle with one of `QUEENS_RULES`. Queens has only square boards, with no holes. */
export function asQueens(puzzle: CustomPuzzle, rules: NamedRules): Queens | undefined {
  const { name, wording, fill, mark, rules: list, width, height, holes, ...drawn } = puzzle
  const stars = QUEENS_RULES.indexOf(rules) + 1
  if (width !== height || width > MAX_QUEENS_SIZE || holes?.length) return undefined
  return { ...drawn, kind: 'queens', size: width, ...(stars > 1 && { stars }) }
}
