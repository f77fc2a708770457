import { square, type Grid } from '@shared/base/grid'
import { recentResults } from '@shared/base/lists'
import type { Example } from '@shared/families/kind'
import type { RuleSet } from '@shared/genres/genre'
import type { Puzzle } from '@shared/kinds'
import type { Sample } from '@shared/puzzles/advice'
import { keyStepsOf } from '@shared/puzzles/key-steps'
import { blankOf, exampleFor, ownRulesOf } from '@shared/puzzles/puzzle'
import { REGION_SIZES, type CustomPuzzle } from '@shared/regions/puzzle'
import { rulesKey } from '@shared/regions/typed-rules'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf } from '@main/kinds'
import { mayBeObeyed } from '@main/regions/generate/contradiction'
import type { Budget } from '@main/solving/budget'
import { generate } from '../generate/generate'
import { grade } from '../grade/grade'

/** Small puzzles that show how a genre plays. */

const SIDES = { gallery: 6, largest: 14, tried: 4 }
const WORK_PER_CELL = 50_000

/** It takes only the rules, even from a whole puzzle. */
export const blankUnder = ({ fill, rules, mark }: RuleSet, grid: Grid) =>
  blankOf({ fill, rules, mark }, grid) as CustomPuzzle

/** The first few sides, from `least` up, of the squares on which the rules may be obeyed. */
export function* roomySides(set: RuleSet, least: number, budget: Budget): Generator<number> {
  for (let side = least, left = SIDES.tried; side <= SIDES.largest && left > 0; side++) {
    if (!mayBeObeyed(blankUnder(set, square(side)), budget)) continue
    left--
    yield side
  }
}

function smallPuzzle(
  { fill, rules, mark }: RuleSet,
  least: number,
  seed: number | string,
  budget: Budget,
) {
  const set = { fill, rules, ...(mark && { mark }) }
  for (const size of rules.length > 0 ? roomySides(set, least, budget) : []) {
    const puzzle = budget.attempt({ work: WORK_PER_CELL * size * size }, (share) =>
      generate({ kind: 'custom', rules: set, size }, [seed], share),
    )
    if (!puzzle) continue
    const [solution] = solutionsOf(encodingOf(puzzle), 1, budget)
    return { puzzle, solution, graded: grade(puzzle, budget) }
  }
}

export function sampleOf(set: RuleSet, seed: number | string, budget: Budget): Sample | null {
  const made = smallPuzzle(set, SIDES.gallery, seed, budget)
  return made
    ? { puzzle: made.puzzle, solution: made.solution, difficulty: made.graded.difficulty }
    : null
}

const recentExamples = recentResults<Example<Puzzle> | undefined>(100)

/** For a puzzle whose own rules have no worked example. The same rules always get the same one. */
export function generatedExample(puzzle: Puzzle, budget: Budget): Example<Puzzle> | undefined {
  const set = exampleFor(puzzle) ? undefined : ownRulesOf(puzzle)
  if (!set) return undefined
  return recentExamples(`${set.mark} ${rulesKey(set)}`, () => {
    // In one order, so that it does not matter which puzzle asks first.
    const rules = set.rules.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1))
    const made = smallPuzzle({ ...set, rules }, REGION_SIZES.min, 0, budget)
    if (!made) return undefined
    const [first] = keyStepsOf(made.puzzle, made.graded.steps)
    return { puzzle: made.puzzle, solution: made.solution, text: first?.text ?? '' }
  })
}
