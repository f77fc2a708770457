import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/puzzles/logic'
import { provedVerdict } from '@main/engines/solutions'
import type { Stroke } from '@main/families/regions/painting'
import { annealed } from '@main/solving/annealing'
import { settle } from '../logic/ladder'
import { REGION, unitAt } from '../logic/layout'
import type { Position } from '../logic/position'
import { queensEncoding } from '../search/encoding'
import { randomAnswer } from './answers'
import type { Growth } from './growth'
import { HARDENING } from './limits'

/** The logic that a board is painted with. What-ifs are slow, so only hardening brings them in. */
export const ceilingFor = (difficulty: Difficulty = 'medium'): Difficulty =>
  rankOf(difficulty) > rankOf('hard') ? 'hard' : difficulty

/** Moves that fray a border, or feed a large region from a small one, are mostly passed over. */
function borderMove(growth: Growth): Stroke | null {
  const { painting, random } = growth
  const cell = random.below(painting.regions.length)
  const takers = growth.takersOf(cell)
  if (takers.length === 0) return null
  const region = random.pick(takers)
  const evenness = painting.area(painting.regions[cell]) / painting.area(region)
  return random.chance(3 ** painting.smoothing(cell, region) * evenness) ? [cell, region] : null
}

/** Applies each level of logic in turn, and counts the cells left undecided, most of all by the last. */
function resistance(position: Position, levels: readonly Difficulty[], growth: Growth): number {
  let total = 0
  for (const level of levels) {
    settle(position, level, growth.budget)
    total = total / 3 + position.openCount()
  }
  return total
}

/** Whether the cell borders a region that logic left unfinished, if it left any. */
function isNearKnot(stalled: Position, cell: number, { painting }: Growth): boolean {
  const isUnfinished = (next: number) =>
    stalled.need(unitAt(REGION, stalled.layout.regionOf[next])) > 0
  return stalled.isSolved() || painting.neighbours[cell].some(isUnfinished)
}

/** Any new solution has a queen on the cell that moved, and is usually quick to find. */
function hasRival(stalled: Position, cell: number, { random, budget }: Growth): boolean {
  const trial = stalled.copy()
  trial.place(cell)
  return randomAnswer(trial, random, budget) !== null
}

/** A search finds the rivals that are not quick, in far less time than what-ifs take to give up. */
const hasSecondSolution = ({ painting, budget }: Growth): boolean =>
  budget.attempt({ work: HARDENING.rivalWork }, (share) =>
    provedVerdict(queensEncoding(painting.puzzle), share),
  ) === 'multiple'

/**
 * Moves border cells until the board needs `difficulty`, favouring those that leave easier logic
 * with more undecided. True if it gets there.
 */
export function harden(growth: Growth, difficulty: Difficulty): boolean {
  if (difficulty === 'easy') return true
  const { painting, random, budget } = growth
  const easier = DIFFICULTIES.slice(0, rankOf(difficulty))
  if (!growth.isSolvable(easier[easier.length - 1])) return true
  // What-ifs are too slow to measure every move by.
  const measured = easier.slice(0, rankOf('extreme'))
  const judged = (stalled: Position) => ({
    stalled,
    cost: -resistance(stalled, measured, growth),
    isDone: false,
  })
  return annealed(judged(growth.opening()), random, {
    temperature: HARDENING.temperature,
    moves: HARDENING.picks * painting.regions.length,
    isDone: ({ isDone }) => isDone,
    next({ stalled, cost }, worst) {
      budget.spend(0.25)
      const stroke = borderMove(growth)
      if (!stroke || (!isNearKnot(stalled, stroke[0], growth) && random.chance(0.9))) return null
      const undo = growth.paint(stroke)
      if (!undo) return null
      const next = judged(growth.opening())
      const position = next.stalled
      const isInPlay = !position.isSolved() && position.isPossible(stroke[0])
      // A cell that is ruled out early, and changes nothing, is not worth any what-ifs.
      if (difficulty === 'insane' && next.cost === cost && !isInPlay) return null
      const isAmbiguous = () =>
        (isInPlay && hasRival(position, stroke[0], growth)) ||
        (difficulty === 'insane' && !position.isSolved() && hasSecondSolution(growth))
      if (next.cost <= worst && !isAmbiguous()) {
        if (position.isSolved()) return next
        if (difficulty === 'insane' && settle(position.copy(), 'extreme', budget)) return next
        if (settle(position, difficulty, budget)) return { ...next, isDone: true }
      }
      painting.paint(undo)
      return null
    },
  }).isDone
}
