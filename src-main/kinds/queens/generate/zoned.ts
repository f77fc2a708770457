import { square } from '@shared/base/grid'
import { distinct, groupBy, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { unpaintedCells } from '@shared/board/regions'
import type { Queens } from '@shared/kinds/queens/schema'
import type { Difficulty } from '@shared/puzzles/logic'
import { piecesOfZones } from '@main/families/regions/zones'
import type { Zones } from '@main/interfaces/repairer'
import { annealed } from '@main/solving/annealing'
import type { Budget } from '@main/solving/budget'
import { settle } from '../logic/ladder'
import { Position } from '../logic/position'
import { answerFor, randomAnswer } from './answers'
import { Growth } from './growth'
import { ceilingFor, harden } from './hardening'
import { ZONING } from './limits'
import { Zoning, type Division } from './zoning'

interface Judged extends Division {
  answer: readonly number[]
  /** The cells that logic leaves undecided. */
  open: number[]
  cost: number
}

/** While logic stalls, costs are counted in open cells, and a flaw is worth one of these. Stripes need the least. */
const FLAW_WEIGHTS = [0.5, 0.5, 0.25, 0.12]

/**
 * One try at finishing a one-star board with regions that follow the zones. It first changes them
 * until logic solves the board, and then tidies them while it still does.
 */
export function zoned(
  puzzle: Queens,
  zones: Zones,
  { pinned, difficulty }: { pinned?: readonly number[]; difficulty?: Difficulty },
  random: Random,
  budget: Budget,
): Queens | null {
  const { size } = puzzle
  const zoning = new Zoning(puzzle, zones, random)
  const blank = unpaintedCells(puzzle.regions)
  const pieces = piecesOfZones(square(size), zones).filter(([cell]) => blank.includes(cell))
  // Every colour needs a queen. A piece without one can still join a region elsewhere.
  const colours = zones.maySplit ? [...groupBy(blank, (cell) => zones.of[cell]).values()] : []
  const pockets = [
    ...colours.sort((a, b) => a.length - b.length),
    ...pieces.sort((a, b) => b.length - a.length),
  ]
  const first = pinned ?? answerFor(puzzle, pockets, random, budget)
  const start = first && zoning.round(first)
  if (!first || !start) return null

  const ceiling = ceilingFor(difficulty)
  function judged(division: Division, old: readonly number[], flaws: number): Judged | null {
    const { regions } = division
    const holds = distinct(old.map((cell) => regions[cell])).length === size
    if (pinned && !holds) return null
    budget.spend(regions.length / 8)
    const position = Position.of({ ...puzzle, regions })
    settle(position, ceiling, budget)
    const answer = holds ? old : randomAnswer(position, random, budget)
    const open = position.allOpenCells()
    return answer && { ...division, answer, open, cost: flaws + open.length }
  }
  function changed(current: Judged, weight: number, worst: number): Judged | null {
    budget.spend(current.regions.length / 16)
    const next = zoning.changed(current, current.open)
    const flaws = next ? weight * zoning.flawsOf(next) : Infinity
    return next && flaws <= worst ? judged(next, current.answer, flaws) : null
  }

  const weight = random.pick(FLAW_WEIGHTS)
  const loose = judged(start, first, weight * zoning.flawsOf(start))
  const solved =
    loose &&
    annealed(loose, random, {
      ...ZONING.solving,
      patience: ZONING.solving.patience * size,
      isDone: ({ open }) => open.length === 0,
      next: (current, worst) => changed(current, weight, worst),
    })
  if (!solved || solved.open.length > 0) return null
  const { regions, homes, answer } = annealed({ ...solved, cost: solved.cost / weight }, random, {
    ...ZONING.tidying,
    patience: ZONING.tidying.patience * size,
    next(current, worst) {
      const next = changed(current, 1, worst)
      return next?.open.length === 0 ? next : null
    },
  })
  const plan = {
    fixed: new Set([...answer, ...range(regions.length).filter((cell) => !blank.includes(cell))]),
    leastArea: 2,
    mostArea: Infinity,
    ceiling,
    admits: (region: number, cell: number) => homes.get(region) === zones.of[cell],
  }
  const growth = new Growth({ ...puzzle, regions }, plan, random, budget)
  return !difficulty || harden(growth, difficulty) ? growth.painting.puzzle : null
}
