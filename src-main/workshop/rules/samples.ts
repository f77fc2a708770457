import { square, type Grid } from '@shared/base/grid'
import { recentResults } from '@shared/base/lists'
import { typesIn } from '@shared/constraints/lists'
import type { Example } from '@shared/families/kind'
import type { RuleSet } from '@shared/genres/genre'
import { RULES, type Puzzle } from '@shared/kinds'
import type { Sample } from '@shared/puzzles/advice'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { keyStepsOf } from '@shared/puzzles/key-steps'
import { blankOf, constraintsOf, exampleFor, ownRulesOf } from '@shared/puzzles/puzzle'
import { REGION_SIZES, type CustomPuzzle } from '@shared/regions/puzzle'
import { rulesKey } from '@shared/regions/typed-rules'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf } from '@main/kinds'
import { mayBeObeyed } from '@main/regions/generate/contradiction'
import { BudgetSpent, type Budget } from '@main/solving/budget'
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

/** Nothing, if no board of that size can meet the request. */
function generateIfAny(request: GenerateRequest, budget: Budget): Puzzle | undefined {
  try {
    return generate(request, [0], budget)
  } catch (error) {
    if (error instanceof BudgetSpent) throw error
  }
}

/** The smallest board that has every one of a variant's constraints. The setter's own cannot be generated. */
function variantExample(puzzle: Puzzle, budget: Budget): Example<Puzzle> | undefined {
  const { kind } = puzzle
  const types = typesIn(constraintsOf(puzzle))
  if (!('constraints' in RULES[kind].generator.options) || types.some(({ own }) => own))
    return undefined
  const constraints = types.map(({ type }) => type).join()
  return recentExamples(`${kind} ${constraints}`, () => {
    for (const size of [4, 6]) {
      const made = budget.attempt({ work: WORK_PER_CELL * size * size }, (share) =>
        generateIfAny({ kind, size, constraints }, share),
      )
      if (!made || typesIn(constraintsOf(made)).length < types.length) continue
      const [solution] = solutionsOf(encodingOf(made), 1, budget)
      const [first] = keyStepsOf(made, grade(made, budget).steps)
      return {
        puzzle: made,
        solution,
        text: `This small grid uses 1 to ${size}. ${first?.text ?? ''}`.trim(),
      }
    }
  })
}

/** For a puzzle whose own rules have no worked example. The same rules always get the same one. */
export function generatedExample(puzzle: Puzzle, budget: Budget): Example<Puzzle> | undefined {
  if (exampleFor(puzzle)) return undefined
  const set = ownRulesOf(puzzle)
  if (!set) return variantExample(puzzle, budget)
  return recentExamples(`${set.mark} ${rulesKey(set)}`, () => {
    // In one order, so that it does not matter which puzzle asks first.
    const rules = set.rules.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1))
    const made = smallPuzzle({ ...set, rules }, REGION_SIZES.min, 0, budget)
    if (!made) return undefined
    const [first] = keyStepsOf(made.puzzle, made.graded.steps)
    return { puzzle: made.puzzle, solution: made.solution, text: first?.text ?? '' }
  })
}
