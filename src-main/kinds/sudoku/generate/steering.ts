import { hasOneBit } from '@shared/base/bits'
import { sum } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { Demands } from '@shared/puzzles/demands'
import { annealed } from '@main/solving/annealing'
import type { Budget } from '@main/solving/budget'
import { missOf } from '@main/solving/demands'
import type { Effect, Reasoner, Removals, Technique } from '@main/solving/reasoning'
import { sudokuReasoner } from '../logic/reasoner'
import { STEERING } from './limits'

/** A required technique is the hardest demand to meet, so it outweighs the rest. */
const REQUIRED_WEIGHT = 2
/** A pattern is likelier to be needed on a board that easier steps leave wide open. */
const OPENNESS_WEIGHT = 0.5

/** How near a solve path comes to needing the technique on one rung of the ladder. */
class Approach {
  /** Where its pattern was on the board, and the rung that was taken instead. */
  private readonly sightings: { taken: number; removed?: Removals }[] = []
  /** The share of cells still open when the easier techniques first stalled. */
  private openness = 0

  constructor(
    private readonly reasoner: Reasoner,
    private readonly rung: number,
  ) {}

  /** Called before each step, with the rung that makes it. */
  watch(taken: number, budget: Budget): void {
    const { ladder, candidates } = this.reasoner
    const sought = ladder[this.rung]
    if (taken >= this.rung)
      this.openness ||= candidates.filter((mask) => !hasOneBit(mask)).length / candidates.length
    // Looking after every single would double the cost, and say little.
    const isRoutine = ladder[taken].difficulty === 'easy' && sought.difficulty !== 'easy'
    if (taken > this.rung || isRoutine) return
    const seen: Effect | null = taken === this.rung ? {} : sought.find(budget)
    if (seen) this.sightings.push({ taken, removed: seen.removed })
  }

  /** A pattern counts only if it would have struck out something that no step did. */
  shortfall(struck: Int32Array): number {
    const useful = this.sightings.filter(
      ({ removed }) => removed?.some(([cell, lost]) => lost & ~struck[cell]) ?? true,
    )
    const rungsShort = this.rung - Math.max(0, ...useful.map(({ taken }) => taken))
    return rungsShort && rungsShort / (this.rung + 1) + OPENNESS_WEIGHT * (1 - this.openness)
  }
}

/**
 * How far a unique puzzle is from the demands: 0 if it meets them. A required technique that goes unused
 * still earns credit where its pattern is on the board, and more the fewer rungs come in its way.
 */
function distanceOf(puzzle: Sudoku, demands: Demands, budget: Budget): number {
  budget.spend(puzzle.givens.length)
  const reasoner = sudokuReasoner(puzzle, { isUnique: true })
  const rungOf = (required: string) => reasoner.ladder.findIndex(({ name }) => name === required)
  const approaches = (demands.require ?? []).map((name) => new Approach(reasoner, rungOf(name)))
  const struck = new Int32Array(puzzle.givens.length)
  const watched = ({ find, ...technique }: Technique, rung: number): Technique => ({
    ...technique,
    find(share) {
      const found = find(share)
      if (!found) return null
      for (const [cell, lost] of found.removed ?? []) struck[cell] |= lost
      for (const approach of approaches) approach.watch(rung, share)
      return found
    },
  })
  const miss = missOf({ ...reasoner, ladder: reasoner.ladder.map(watched) }, demands, budget)
  return miss && miss + REQUIRED_WEIGHT * sum(approaches.map((each) => each.shortfall(struck)))
}

/** Walks from `start` towards the demands. `varied` gives a unique puzzle near its own, or null. */
export function steered(
  start: Sudoku,
  varied: (puzzle: Sudoku) => Sudoku | null,
  demands: Demands,
  random: Random,
  budget: Budget,
): Sudoku | null {
  const judged = (puzzle: Sudoku) => ({ puzzle, cost: distanceOf(puzzle, demands, budget) })
  const { puzzle, cost } = annealed(judged(start), random, {
    temperature: STEERING.temperature,
    patience: STEERING.patience,
    isDone: (state) => state.cost === 0,
    next(current) {
      const next = varied(current.puzzle)
      return next && judged(next)
    },
  })
  return cost === 0 ? puzzle : null
}

export const steeringAllowance = (size: number): number => Math.min(5000 * size ** 4, 1e8)
