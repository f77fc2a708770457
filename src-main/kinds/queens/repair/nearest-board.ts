import { cellsOf } from '@shared/base/grid'
import { distinct, range } from '@shared/base/lists'
import { queensRules } from '@shared/kinds/queens'
import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import { Painting } from '@main/families/regions/painting'
import { filledIn, missingRegions, takersOf } from '@main/families/regions/repainting'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import { Learner } from '@main/solving/learner/learner'
import { atMost, exactly, type Literal } from '@main/solving/model'
import { randomAnswer } from '../generate/answers'
import { shareOut } from '../generate/corridors'
import { Position } from '../logic/position'
import { queenAt, queensModel } from '../search/model'

const WORK_PER_CELL = 400

interface Move {
  cell: number
  /** Null for a region that the board still lacks. */
  region: number | null
  literal: Literal
}

/** The rules, loosened so that a queen may count for a region beside it, at the cost of a stroke. */
function looseModel(painting: Painting<Queens>, { locked, pinned = [] }: RepairContext) {
  const { puzzle, regions } = painting
  const { givens = [], blocked = [] } = puzzle
  const isLocked = (cell: number) => locked.has(cell)
  const model = queensModel({
    ...puzzle,
    regions: regions.map(() => null),
    givens: [...givens.filter(isLocked), ...pinned],
    blocked: blocked.filter(isLocked),
  })
  const missing = missingRegions(puzzle.regions, puzzle.size).length
  const options: Move[] = []
  for (const cell of cellsOf(painting.grid)) {
    const others =
      isLocked(cell) || painting.isKept(regions[cell])
        ? []
        : [...takersOf(painting, cell), ...(missing ? [null] : [])]
    const own = [regions[cell], ...others].map((region) => ({
      cell,
      region,
      literal: ++model.variables,
    }))
    model.counts.push(exactly(1, [-queenAt(cell), ...own.map(({ literal }) => literal)]))
    options.push(...own)
  }
  for (const region of distinct(options.map((option) => option.region))) {
    const literals = options
      .filter((option) => option.region === region)
      .map(({ literal }) => literal)
    model.counts.push(exactly(starsOf(puzzle) * (region === null ? missing : 1), literals))
  }
  const moves = options.filter(({ cell, region }) => region !== null && region !== regions[cell])
  const costs = [
    ...moves.map(({ literal }) => literal),
    ...distinct([...givens.map((cell) => -queenAt(cell)), ...blocked.map(queenAt)]),
  ]
  return { model, moves, costs }
}

/** An answer that takes few strokes to allow, and those strokes. */
function nearAnswer(painting: Painting<Queens>, context: RepairContext) {
  const { random, budget } = context
  const { model, moves, costs } = looseModel(painting, context)
  const area = painting.regions.length
  for (let most = 0; most <= 2 * area; most += 1 + (most >> 1)) {
    budget.spend(3 * area)
    const learner = new Learner({
      ...model,
      counts: random.shuffled([...model.counts, atMost(most, costs)]),
    })
    for (const literal of costs) learner.prefer(-literal)
    for (const cell of range(area))
      learner.prefer(random.chance(0.5) ? queenAt(cell) : -queenAt(cell))
    const isSolvable = budget.attempt({ work: WORK_PER_CELL * area }, (share) =>
      learner.solve(share),
    )
    // A bound that is slow to decide is far too tight.
    if (isSolvable === undefined) most *= 3
    if (!isSolvable) continue
    const answer = model.decode(learner.isTrue)
    return { answer, moves: moves.filter(({ literal }) => learner.isTrue(literal)) }
  }
  return null
}

/** Starts each missing region on one of the queens that lie in the blank. */
function seeded(puzzle: Queens, queens: readonly number[]): Queens {
  const painting = new Painting(puzzle)
  const missing = missingRegions(puzzle.regions, puzzle.size)
  const loose = queens.filter((cell) => puzzle.regions[cell] === null).slice(0, missing.length)
  painting.paint(loose.map((cell, i) => [cell, missing[i]]))
  return painting.puzzle
}

export function approachQueens(puzzle: Queens, context: RepairContext): Attempt<Queens> | null {
  const { random, budget } = context
  // Filling the blanks at random brings in answers that the setter's own regions do not favour.
  const pinned = context.pinned ?? randomAnswer(Position.of(puzzle), random, budget) ?? undefined
  const painting = filledIn(seeded(puzzle, random.shuffled(pinned ?? [])), puzzle.size, context)
  if (!painting) return null
  const near = nearAnswer(painting, { ...context, pinned })
  const answer =
    near?.answer ?? pinned ?? randomAnswer(Position.of(queensRules.cleared(puzzle)), random, budget)
  if (!answer) return null
  for (const { cell, region } of near?.moves ?? []) {
    if (region !== null && takersOf(painting, cell).includes(region))
      painting.paint([[cell, region]])
  }
  if (!shareOut(painting, answer, (cell) => context.locked.has(cell), random, budget)) return null
  const { givens, blocked } = puzzle
  const repainted = {
    ...painting.puzzle,
    ...(givens && { givens: givens.filter((cell) => answer.includes(cell)) }),
    ...(blocked && { blocked: blocked.filter((cell) => !answer.includes(cell)) }),
  }
  return { puzzle: repainted, answer }
}
