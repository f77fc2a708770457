import { countBits } from '@shared/base/bits'
import { sum } from '@shared/base/lists'
import { heightOf, rankOf, type Ceiling, type Difficulty } from '@shared/puzzles/logic'
import type { Demands } from '@shared/puzzles/demands'
import type { Budget } from './budget'
import { nextMove, type Reasoner } from './reasoning'

/** What demands ask about, of the path that `grade` takes. */
export interface Path {
  /** How many steps each technique takes. */
  uses: Map<string, number>
  /** That of the hardest step. */
  level: Difficulty
  /** How often a step of that level is needed. Those with nothing placed between count as one. */
  hardMoments: number
  /** The share of the starting candidates that still have to go: 0 once the board is solved. */
  unsolved: number
}

function spareCandidates({ candidates }: Reasoner): number {
  let spare = 0
  for (const mask of candidates) spare += Math.max(countBits(mask) - 1, 0)
  return spare
}

/**
 * Solves as far as techniques up to `ceiling` go. Each step is the easiest there is, so a technique
 * that is used at all is used where all easier ones stall.
 */
export function pathOf(reasoner: Reasoner, budget: Budget, ceiling: Ceiling): Path {
  const path: Path = { uses: new Map(), level: 'easy', hardMoments: 0, unsolved: 0 }
  const spare = spareCandidates(reasoner)
  let isInMoment = false
  for (let move; (move = nextMove(reasoner, budget, ceiling)); reasoner.apply(move.deduction)) {
    const { name, difficulty } = move.technique
    path.uses.set(name, (path.uses.get(name) ?? 0) + 1)
    if (rankOf(difficulty) > rankOf(path.level))
      [path.level, path.hardMoments, isInMoment] = [difficulty, 0, false]
    if (difficulty === path.level && !isInMoment)
      [path.hardMoments, isInMoment] = [path.hardMoments + 1, true]
    if (move.deduction.placed?.length) isInMoment = false
  }
  if (!reasoner.isSolved()) path.unsolved = (spareCandidates(reasoner) + 1) / (spare + 1)
  return path
}

/** The hardest techniques that a puzzle made to these demands may need. */
export const ceilingOf = ({ difficulty = 'insane', ceiling = 'insane' }: Demands): Ceiling =>
  heightOf(ceiling) < heightOf(difficulty) ? ceiling : difficulty

/** 0 if the path meets the demands, and otherwise about 1 for each thing that is wrong with it. */
export function pathMiss(path: Path, demands: Demands): number {
  const { difficulty, require = [], forbid = [], hardMoments = 0 } = demands
  const levelsShort = difficulty ? rankOf(difficulty) - rankOf(path.level) : 0
  const moments = levelsShort > 0 ? 0 : path.hardMoments
  const forbidden = sum(forbid.map((name) => path.uses.get(name) ?? 0))
  return (
    (path.unsolved > 0 ? 1 + path.unsolved : 0) +
    Math.abs(levelsShort) / 2 +
    require.filter((name) => !path.uses.has(name)).length +
    Math.log2(1 + forbidden) +
    Math.max(hardMoments - moments, 0) / 2
  )
}

/**
 * Solves the puzzle, and says how far it is from demands whose names and level have been read:
 * 0 if it meets it, and more the further off it is. It does not prove the puzzle unique.
 */
export const missOf = (reasoner: Reasoner, demands: Demands, budget: Budget): number =>
  pathMiss(pathOf(reasoner, budget, ceilingOf(demands)), demands)
