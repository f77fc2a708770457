import { cellsOf, piecesOf, square } from '@shared/base/grid'
import { cheapest, distinct } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { regionCells, unpaintedCells } from '@shared/board/regions'
import type { Queens } from '@shared/kinds/queens/schema'
import { DIFFICULTIES, type Difficulty } from '@shared/puzzles/logic'
import { provedVerdict, solutionsOf } from '@main/engines/solutions'
import { Painting } from '@main/families/regions/painting'
import { imagesFor } from '@main/families/symmetry'
import type { Attempt } from '@main/interfaces/repairer'
import type { Budget } from '@main/solving/budget'
import { queensEncoding } from '../search/encoding'
import { answerFor } from './answers'
import { corridor, shareOut } from './corridors'
import { Growth } from './growth'
import { ceilingFor, harden } from './hardening'
import { fillHoles, isNearlyFull } from './holes'
import { GROWING } from './limits'
import { balance, leastAreaFor, mostAreaFor } from './shaping'
import { spread } from './spread'
import { symmetricAnswer, symmetricSkeleton } from './symmetric'

export interface CompletionOptions {
  /** Cells that never change. One that is blank stays blank. */
  locked: ReadonlySet<number>
  /** Queens that the solution must have. */
  pinned?: readonly number[]
  difficulty?: Difficulty
}

interface Sketch {
  growth: Growth
  /** About how many cells the drawn regions will have to take, besides those that lead to queens. */
  overgrowth: number
}

/** The pinned queens become givens, and the cells that must stay blank are blocked. */
function draftOf(puzzle: Queens, { locked, pinned = [] }: CompletionOptions): Queens {
  const { givens = [], blocked = [] } = puzzle
  const closed = unpaintedCells(puzzle.regions).filter((cell) => locked.has(cell))
  return {
    ...puzzle,
    givens: distinct([...givens, ...pinned]),
    blocked: distinct([...blocked, ...closed]),
  }
}

/** Joins the pieces of each region by the shortest paths that the blank cells allow. */
function joined(draft: Queens, locked: ReadonlySet<number>, random: Random): Queens {
  const painting = new Painting(draft)
  const { grid, regions } = painting
  const isOpen = (cell: number) =>
    regions[cell] === null && !locked.has(cell) && !draft.givens?.includes(cell)
  for (const region of random.shuffled(regionCells(regions).keys())) {
    const link = (piece: number[]) => {
      const path = corridor(painting, piece, (cell) => regions[cell] === region, isOpen, random)
      return path && painting.paint(path.map((cell) => [cell, region]))
    }
    const pieces = () => piecesOf(grid, regionCells(regions).get(region) ?? [])
    while (!painting.isKept(region) && pieces().some(link));
  }
  return painting.puzzle
}

/**
 * A board to take the answer from, with one of its solutions. Where the drawn regions have no room
 * for their queens, they swell until they do. They later keep only the paths to those queens.
 */
function workable(draft: Queens, locked: ReadonlySet<number>, random: Random, budget: Budget) {
  const painting = new Painting(draft)
  for (;;) {
    budget.spend(draft.regions.length / 8)
    const [example] = solutionsOf(queensEncoding(painting.puzzle), 1, budget)
    if (example) return { board: painting.puzzle, example }
    const fringe = unpaintedCells(painting.regions).filter(
      (cell) => !locked.has(cell) && painting.regionsBeside(cell).length > 0,
    )
    if (fringe.length === 0) return null
    for (const cell of random.shuffled(fringe).slice(0, Math.ceil(fringe.length / 4))) {
      painting.paint([[cell, random.pick(painting.regionsBeside(cell))]])
    }
  }
}

/** An answer, and the draft with no more paint than gives every region its queens. */
function skeletonOf(
  draft: Queens,
  locked: ReadonlySet<number>,
  random: Random,
  budget: Budget,
): Attempt<Queens> | null {
  if (imagesFor(draft).length > 1) {
    const answer = symmetricAnswer(draft, random, budget)
    const growth = answer && symmetricSkeleton(draft, answer, random, budget)
    return growth && { puzzle: growth.painting.puzzle, answer }
  }
  const painting = new Painting(joined(draft, locked, random))
  const found = workable(painting.puzzle, locked, random, budget)
  if (!found) return null
  const blank = unpaintedCells(painting.regions).filter((cell) => !locked.has(cell))
  const pockets = piecesOf(painting.grid, blank).sort((a, b) => b.length - a.length)
  const answer = answerFor(found.board, pockets, random, budget) ?? found.example
  const isFixed = (cell: number) => locked.has(cell) || painting.regions[cell] !== null
  return shareOut(painting, answer, isFixed, random, budget)
    ? { puzzle: painting.puzzle, answer }
    : null
}

/** The painting after one round, in which drawn regions take only what no new region can reach. */
function sketch(
  puzzle: Queens,
  options: CompletionOptions,
  random: Random,
  budget: Budget,
): Sketch | null {
  const { locked, difficulty } = options
  const grid = square(puzzle.size)
  const skeleton = skeletonOf(draftOf(puzzle, options), locked, random, budget)
  if (!skeleton) return null
  const { regions } = skeleton.puzzle
  const drawn = cellsOf(grid).filter((cell) => puzzle.regions[cell] !== null)
  const frozen = new Set(
    imagesFor(puzzle).flatMap((image) => drawn.flatMap((cell) => regions[image[cell]] ?? [])),
  )
  const isDrawn = (cell: number) => frozen.has(regions[cell] ?? -1)
  const undrawn = cellsOf(grid).filter((cell) => !isDrawn(cell) && !locked.has(cell))
  const leftovers = piecesOf(grid, undrawn).filter((piece) =>
    piece.every((cell) => regions[cell] === null),
  )
  const plan = {
    fixed: new Set([...skeleton.answer, ...locked, ...cellsOf(grid).filter(isDrawn)]),
    leastArea: leastAreaFor(options),
    mostArea: 1.5 * mostAreaFor(puzzle.size),
    ceiling: ceilingFor(difficulty),
    frozen,
    leftovers: new Set(leftovers.flat()),
  }
  const growth = new Growth({ ...puzzle, regions }, plan, random, budget)
  // What is drawn may already need harder logic than a new board would be painted with.
  if (!growth.isSolvable()) {
    const blocked = distinct([...(puzzle.blocked ?? []), ...unpaintedCells(regions)])
    if (provedVerdict(queensEncoding({ ...puzzle, regions, blocked }), budget) !== 'unique')
      return null
    plan.ceiling = difficulty ?? DIFFICULTIES.find((level) => growth.isSolvable(level)) ?? 'insane'
  }
  if (!spread(growth)) return null
  if (isNearlyFull(growth)) fillHoles(growth)
  const taken = unpaintedCells(regions).filter((cell) =>
    frozen.has(growth.painting.regions[cell] ?? -1),
  )
  return { growth, overgrowth: taken.length + 2 * growth.holes().length }
}

/** Lets any region take the cells that are left. */
function relaxed(growth: Growth, difficulty?: Difficulty): Growth {
  const { painting, plan, random, budget } = growth
  const leftovers = new Set([...(plan.leftovers ?? []), ...growth.holes()])
  const ceiling = difficulty ?? (plan.ceiling === 'insane' ? 'insane' : 'extreme')
  const loose = { ...plan, leftovers, ceiling, leastArea: 1, mostArea: Infinity }
  return new Growth(painting.puzzle, loose, random, budget)
}

/**
 * One try at finishing a half-painted board without changing a painted cell. The result is at the
 * difficulty asked. Null means that this try failed, and another may not.
 */
export function completeQueens(
  puzzle: Queens,
  options: CompletionOptions,
  random: Random,
  budget: Budget,
): Queens | null {
  const { size } = puzzle
  const { difficulty } = options
  if (regionCells(puzzle.regions).size > size) return null
  const sketches: Sketch[] = []
  // With no region left to add, the drawn ones have to grow whatever the answer.
  const rounds = regionCells(puzzle.regions).size < size ? GROWING.sketches : 1
  for (let round = 0; round < rounds && sketches.at(-1)?.overgrowth !== 0; round++) {
    const next = sketch(puzzle, options, random, budget)
    if (next) sketches.push(next)
  }
  let best = cheapest(sketches, ({ overgrowth }) => overgrowth)?.growth
  if (!best) return null
  if (best.holes().length > 0) best = relaxed(best, difficulty)
  if (!fillHoles(best, size + best.holes().length)) return null
  balance(best)
  return !difficulty || harden(best, difficulty) ? best.painting.puzzle : null
}
