import { range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { hasNumbers, ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { typedRules } from '@shared/regions/typed-rules'
import type { Rule } from '@shared/rules'
import { outlineOf, type Outline } from '@shared/rules/outline'
import type { Budget } from '@main/solving/budget'
import { quickSolutions, underRules } from '../search/clashing-rules'
import { shareIn } from './customs'

/** What holds of a solution however the board is painted. If that cannot, no painting has one. */

/** Every two joined cells, or every three. A piece of that size or more holds one such set. */
const joinedSets = ({ cells, beside }: Outline, size: number): Cells[] =>
  cells.flatMap((cell) =>
    size === 2
      ? beside[cell].flatMap((next) => (next > cell ? [[cell, next]] : []))
      : beside[cell].flatMap((a, i) => beside[cell].slice(i + 1).map((b) => [a, cell, b])),
  )

/** True if one has a solution, false if none has, and undefined if that was not settled. */
function hasAnySolution(puzzles: RegionPuzzle[], budget: Budget): boolean | undefined {
  for (const puzzle of puzzles) {
    const found = quickSolutions(puzzle, 1, budget)
    if (!found) return undefined
    if (found.length > 0) return true
  }
  return false
}

/** False only if it is proved that no painting of the blank board has a solution. */
export function mayBeObeyed(blank: RegionPuzzle, budget: Budget): boolean | undefined {
  if (hasNumbers(blank)) return hasAnySolution([blank], budget)
  const outline = outlineOf(blank)
  const typed = typedRules(ruleSetOf(blank))
  const plain = typed.flatMap(({ rule, type }) =>
    type.reads(rule).includes('regions') ? [] : (rule as Rule),
  )
  const whole = {
    ...blank,
    regions: blank.regions.map((_, cell) => (outline.has(cell) ? 0 : null)),
  }
  const withTotal = (min: number, max?: number) =>
    underRules(whole, [...plain, { type: 'count', per: 'region', min, max }])

  // There is at least one region, and each has its share.
  const { min, max } = shareIn(blank)
  if (min > max) return false
  const isJoined = min > 1 && typed.some(({ rule }) => rule.type === 'connected-in-region')
  const starts = (isJoined ? joinedSets(outline, min) : [[]]).map((givens) =>
    underRules({ ...whole, givens: [...givens] }, plain),
  )
  if (hasAnySolution(starts, budget) === false) return false
  const found = quickSolutions(withTotal(min), 1, budget)
  if (!found) return undefined
  if (found.length === 0) return false
  const [{ length: shaded }] = found
  // With so many regions, the board has so many times the share.
  const mostRegions = max === 0 ? 1 : Math.floor(outline.cells.length / Math.max(min, 1))
  const counts = range(mostRegions, 1)
  return (
    counts.some((count) => count * min <= shaded && shaded <= count * max) ||
    hasAnySolution(
      counts.map((count) => withTotal(count * min, count * max)),
      budget,
    )
  )
}
