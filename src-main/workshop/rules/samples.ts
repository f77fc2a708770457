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
import { SAMPLES } from './limits'

/** Small puzzles that show how a genre plays. */

/** It takes only the rules, even from a whole puzzle. */
export const blankUnder = ({ fill, rules, mark }: RuleSet, grid: Grid) =>
  blankOf({ fill, rules, mark }, grid) as CustomPuzzle

/** The first few sides, from `least` up, of the squares on which the rules may be obeyed. */
export function* roomySides(set: RuleSet, least: number, budget: Budget): Generator<number> {
  for (let side = least, left = SAMPLES.sides; side <= SAMPLES.largestSide && left > 0; side++) {
    if (!mayBeObeyed(blankUnder(set, square(side)), budget)) continue
    left--
    yield side
  }
}

/** Nothing, if none turns up soon or none can meet the request. */
function quickPuzzle(request: GenerateRequest, seed: number | string, budget: Budget) {
  try {
    const work = SAMPLES.work * request.size ** 2
    const puzzle = budget.attempt({ work }, (share) => generate(request, [seed], share))
    if (!puzzle) return undefined
    const [solution] = solutionsOf(encodingOf(puzzle), 1, budget)
    const { difficulty, steps } = grade(puzzle, budget)
    return { puzzle, solution, difficulty, text: keyStepsOf(puzzle, steps)[0]?.text ?? '' }
  } catch (error) {
    if (error instanceof BudgetSpent) throw error
  }
}

function smallPuzzle(set: RuleSet, least: number, seed: number | string, budget: Budget) {
  const rules = { fill: set.fill, rules: set.rules, ...(set.mark && { mark: set.mark }) }
  for (const size of set.rules.length > 0 ? roomySides(set, least, budget) : []) {
    const made = quickPuzzle({ kind: 'custom', rules, size }, seed, budget)
    if (made) return made
  }
}

export function sampleOf(set: RuleSet, seed: number | string, budget: Budget): Sample | null {
  const made = smallPuzzle(set, SAMPLES.side, seed, budget)
  return made ? { puzzle: made.puzzle, solution: made.solution, difficulty: made.difficulty } : null
}

const recentExamples = recentResults<Example<Puzzle> | undefined>(100)

/** The smallest board that has every one of a variant's constraints. The setter's own cannot be generated. */
function variantExample(puzzle: Puzzle, budget: Budget): Example<Puzzle> | undefined {
  const { kind } = puzzle
  const types = typesIn(constraintsOf(puzzle))
  if (!('constraints' in RULES[kind].generator.options) || types.some(({ own }) => own))
    return undefined
  const constraints = types.map(({ type }) => type).join()
  return recentExamples(`${kind} ${constraints}`, () => {
    for (const size of [4, 6]) {
      const made = quickPuzzle({ kind, size, constraints }, 0, budget)
      if (!made || typesIn(constraintsOf(made.puzzle)).length < types.length) continue
      const text = `This small grid uses 1 to ${size}. ${made.text}`.trim()
      return { puzzle: made.puzzle, solution: made.solution, text }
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
    return made && { puzzle: made.puzzle, solution: made.solution, text: made.text }
  })
}
