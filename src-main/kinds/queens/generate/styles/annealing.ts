import { neighbourTable, square } from '@shared/base/grid'
import { filled } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import type { Queens } from '@shared/kinds/queens/schema'
import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/puzzles/logic'
import { annealed } from '@main/solving/annealing'
import type { Budget } from '@main/solving/budget'
import { settle } from '../../logic/ladder'
import { Position } from '../../logic/position'
import { searchQueens } from '../../search/search'
import { randomAnswer } from '../answers'
import { ceilingFor } from '../hardening'
import { STYLING } from '../limits'
import type { Figure } from './figure'

export interface Goal {
  size: number
  difficulty?: Difficulty
  leastArea: number
}

/** Costs are counted in cells that logic leaves undecided. */
const TOO_EASY = 18
/** Solutions are counted this far. */
const MANY = 12

/** Pieces too many or too few, regions too small, crumbs beyond a third, and area beyond half the board. */
function flawsOf(regions: number[], { size, leastArea }: Goal): number {
  const neighbours = neighbourTable(square(size))
  const areas = filled(size, 0)
  const isSeen = filled(regions.length, false)
  let flaws = 0
  for (let start = 0; start < regions.length; start++) {
    if (isSeen[start]) continue
    const piece = [start]
    isSeen[start] = true
    for (const cell of piece) {
      for (const next of neighbours[cell]) {
        if (isSeen[next] || regions[next] !== regions[cell]) continue
        isSeen[next] = true
        piece.push(next)
      }
    }
    if (areas[regions[start]] !== 0) flaws++
    areas[regions[start]] += piece.length
  }
  const crumbs = areas.filter((area) => area <= (size < 9 ? 2 : 3)).length
  return (
    flaws +
    areas.filter((area) => area < leastArea).length +
    Math.max(0, crumbs - Math.floor(size / 3)) +
    Math.max(0, Math.max(...areas) - 0.55 * regions.length) / size
  )
}

function solutionCount(board: Queens, budget: Budget): number {
  let count = 0
  searchQueens(board, budget, () => ++count < MANY)
  return count
}

export const isHard = ({ difficulty = 'medium' }: Goal) => rankOf(difficulty) >= rankOf('hard')

/** How far a board is from the goal, or 0. Above `worst` it may be too low, which saves a search. */
function costOf(regions: number[], goal: Goal, worst: number, random: Random, budget: Budget) {
  const { size, difficulty } = goal
  const cells = regions.length
  budget.spend(cells / 4)
  const flaws = flawsOf(regions, goal)
  if (flaws > 0) return 2 * cells + 4 * flaws
  const board: Queens = { kind: 'queens', size, regions }
  const position = Position.of(board)
  const easier = difficulty ? DIFFICULTIES.slice(0, rankOf(difficulty)) : []
  // What-ifs are too slow to try on a board that may not be unique.
  for (const level of easier.slice(0, rankOf('extreme')))
    if (settle(position, level, budget)) return TOO_EASY
  if (settle(position, ceilingFor(difficulty), budget)) return 0
  const unsolvable = 1.5 * cells
  if (position.isBroken) return unsolvable
  const open = position.openCount()
  if (!difficulty || !isHard(goal))
    return open > worst || randomAnswer(position, random, budget) ? open : unsolvable

  // A hard board leaves easier logic with much undecided, so what counts is having few solutions.
  const count = solutionCount(board, budget)
  if (count === 0) return unsolvable
  if (count === MANY) return 2 * MANY + open / 2
  if (count > 1) return 2 * count + Math.max(0, 10 - open / 3)
  if (difficulty === 'insane' && settle(position, 'extreme', budget)) return 3
  return settle(position, difficulty, budget) ? 0 : 3
}

/** Changes the figure until logic solves it at the goal's difficulty. Null if it stops improving. */
export function solvedFigure(start: Figure, goal: Goal, random: Random, budget: Budget) {
  const { figure, cost } = annealed({ figure: start, cost: Infinity }, random, {
    temperature: STYLING.temperature,
    patience: STYLING.patience * goal.size * (isHard(goal) ? 2 : 1),
    isDone: (state) => state.cost === 0,
    next(current, worst) {
      const next = current.figure.changed(random)
      return { figure: next, cost: costOf(next.regions, goal, worst, random, budget) }
    },
  })
  return cost === 0 ? figure.regions : null
}
