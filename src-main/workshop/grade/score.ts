import { sum } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import { DIFFICULTIES, type Step } from '@shared/puzzles/logic'
import { symmetriesOf, transformed } from '@shared/puzzles/puzzle'
import { provedVerdict } from '@main/engines/solutions'
import { encodingOf } from '@main/kinds'
import { Budget, stopReason } from '@main/solving/budget'

const TOP_LEVEL = DIFFICULTIES.length
/** Logic's share of the top level. The rest is for puzzles that need search. */
const LOGICAL_SHARE = 0.5

/** A step counts as this many steps of the level below. */
const LEVEL_RATIO = 6
/** The work, in the easiest steps of the puzzle's level, past which more makes no difference. */
const MOST_WORK = 256
const HARDEST_STEP_SHARE = 0.55

/** The work of a proof that scores least, and of one that scores most and is then cut short. */
const LEAST_PROOF = 16
const LONGEST_PROOF = 10_000

const inHundredths = (level: number, fraction: number) =>
  (100 * level + Math.min(Math.floor(100 * fraction), 99)) / 100

/**
 * The hardest step sets the level. The fraction rises with that step's effort and with the work in
 * the whole path, so neither a further step nor a harder one can lower it within the level.
 */
export function scoreOf(steps: readonly Pick<Step, 'score'>[]): number {
  const hardest = steps.reduce((most, { score }) => Math.max(most, score), 1)
  const level = Math.floor(hardest)
  const work = Math.max(sum(steps.map(({ score }) => LEVEL_RATIO ** (score - level))), 1)
  const fraction =
    HARDEST_STEP_SHARE * (hardest - level) +
    (1 - HARDEST_STEP_SHARE) * Math.min(Math.log(work) / Math.log(MOST_WORK), 1)
  return inHundredths(level, level === TOP_LEVEL ? LOGICAL_SHARE * fraction : fraction)
}

/**
 * For a puzzle that logic cannot finish: how long the search is that proves it unique. One proof
 * may be lucky, so this is the mean over every turn of the board. Each is short, and has a budget
 * of its own so that a seeded caller's does not depend on it.
 */
export function searchScore(puzzle: Puzzle): number {
  const works: number[] = []
  for (const symmetry of symmetriesOf(puzzle)) {
    const budget = new Budget({ work: LONGEST_PROOF })
    stopReason(() => provedVerdict(encodingOf(transformed(puzzle, symmetry)), budget))
    works.push(Math.min(budget.spent, LONGEST_PROOF))
  }
  const mean = Math.max(sum(works) / works.length, LEAST_PROOF)
  // The cube root spreads out the short proofs, where most such puzzles lie.
  const length = (work: number) => 1 - Math.cbrt(LEAST_PROOF / work)
  const fraction = length(mean) / length(LONGEST_PROOF)
  return inHundredths(TOP_LEVEL, LOGICAL_SHARE + (1 - LOGICAL_SHARE) * fraction)
}
