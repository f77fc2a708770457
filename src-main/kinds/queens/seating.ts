import { cellsOf } from '@shared/grid'
import { queensRules } from '@shared/kinds/queens/rules'
import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import { distinct, range } from '@shared/lists'
import { regionCells } from '@shared/regions'
import { Learner } from '../../solving/learner/learner'
import { atMost, exactly, type Literal } from '../../solving/model'
import type { Attempt, Brief } from '../mender'
import { Painting } from '../painting'
import { filledIn, missingRegions, takersOf, withOffcuts } from '../repainting'
import { queenAt, queensModel } from './model'
import { Position } from './position'
import { randomAnswer } from './seeds'

const WORK_PER_CELL = 400
const PATH_TRIES = 6

interface Move {
  cell: number
  /** Null for a region that the board still lacks. */
  region: number | null
  literal: Literal
}

/** The rules, loosened so that a queen may count for a region beside it, at the cost of a stroke. */
function looseModel(painting: Painting<Queens>, { locked, pinned = [] }: Brief) {
  const { puzzle, regions } = painting
  const { givens = [], blocked = [] } = puzzle
  const isLocked = (cell: number) => locked.has(cell)
  const model = queensModel({
    ...puzzle,
    regions: regions.map(() => null),
    givens: [...givens.filter(isLocked), ...pinned],
    blocked: blocked.filter(isLocked),
  })
  const missing = missingRegions(puzzle).length
  const seats: Move[] = []
  for (const cell of cellsOf(painting.grid)) {
    const others = isLocked(cell) ? [] : [...takersOf(painting, cell), ...(missing ? [null] : [])]
    const own = [regions[cell], ...others].map((region) => ({
      cell,
      region,
      literal: ++model.variables,
    }))
    model.counts.push(exactly(1, [-queenAt(cell), ...own.map(({ literal }) => literal)]))
    seats.push(...own)
  }
  for (const region of distinct(seats.map((seat) => seat.region))) {
    const literals = seats.filter((seat) => seat.region === region).map(({ literal }) => literal)
    model.counts.push(exactly(starsOf(puzzle) * (region === null ? missing : 1), literals))
  }
  const moves = seats.filter(({ cell, region }) => region !== null && region !== regions[cell])
  const costs = [
    ...moves.map(({ literal }) => literal),
    ...distinct([...givens.map((cell) => -queenAt(cell)), ...blocked.map(queenAt)]),
  ]
  return { model, moves, costs }
}

/** An answer that takes few strokes to allow, and those strokes. */
function nearAnswer(painting: Painting<Queens>, brief: Brief) {
  const { random, budget } = brief
  const { model, moves, costs } = looseModel(painting, brief)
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

/** The shortest way from `starts` to a goal over cells that are open, without the start. */
export function corridor(
  { neighbours }: Painting<Queens>,
  starts: readonly number[],
  isGoal: (cell: number) => boolean,
  isOpen: (cell: number) => boolean,
): number[] | null {
  const paths = new Map<number, number[]>(starts.map((cell) => [cell, []]))
  for (const [cell, path] of paths) {
    for (const next of neighbours[cell]) {
      if (paths.has(next)) continue
      if (isGoal(next)) return [...path, next]
      if (isOpen(next)) paths.set(next, [...path, next])
    }
  }
  return null
}

/** Leads each region that is short of queens to those that another has to spare. */
function seat(painting: Painting<Queens>, answer: number[], { locked, random, budget }: Brief) {
  const { puzzle, regions } = painting
  const held = (region: number | null) => answer.filter((cell) => regions[cell] === region).length
  const isAnchor = (cell: number) => locked.has(cell) || answer.includes(cell)
  const isSpare = (cell: number) =>
    answer.includes(cell) && !locked.has(cell) && held(regions[cell]) > starsOf(puzzle)
  const gainsQueen = (region: number, tries: number) => {
    budget.spend(regions.length / 2)
    const own = random.shuffled(regionCells(regions).get(region) ?? [])
    // Later tries shun some cells, and so find other ways round.
    const isOpen = (cell: number) => !isAnchor(cell) && !random.chance(tries / 20)
    const path =
      own.length > 0
        ? corridor(painting, own, isSpare, isOpen)
        : random.shuffled(answer.filter(isSpare)).slice(0, 1)
    const cells = path?.length ? withOffcuts(painting, path, isAnchor) : null
    if (cells) painting.paint(cells.map((cell) => [cell, region]))
    return cells !== null
  }
  for (const region of random.shuffled([
    ...regionCells(regions).keys(),
    ...missingRegions(puzzle),
  ])) {
    while (held(region) < starsOf(puzzle))
      if (!range(PATH_TRIES).some((tries) => gainsQueen(region, tries))) return false
  }
  return true
}

/** Starts each missing region on one of the queens that lie in the blank. */
function seeded(puzzle: Queens, queens: readonly number[]): Queens {
  const painting = new Painting(puzzle)
  const missing = missingRegions(puzzle)
  const loose = queens.filter((cell) => puzzle.regions[cell] === null).slice(0, missing.length)
  painting.paint(loose.map((cell, i) => [cell, missing[i]]))
  return painting.puzzle
}

export function approachQueens(puzzle: Queens, brief: Brief): Attempt<Queens> | null {
  const { random, budget } = brief
  // Filling the blanks at random brings in answers that the setter's own regions do not favour.
  const pinned = brief.pinned ?? randomAnswer(Position.of(puzzle), random, budget) ?? undefined
  const painting = filledIn(seeded(puzzle, random.shuffled(pinned ?? [])), brief)
  if (!painting) return null
  const near = nearAnswer(painting, { ...brief, pinned })
  const answer =
    near?.answer ?? pinned ?? randomAnswer(Position.of(queensRules.cleared(puzzle)), random, budget)
  if (!answer) return null
  for (const { cell, region } of near?.moves ?? []) {
    if (region !== null && takersOf(painting, cell).includes(region))
      painting.paint([[cell, region]])
  }
  if (!seat(painting, answer, brief)) return null
  const { givens, blocked } = puzzle
  const seated = {
    ...painting.puzzle,
    ...(givens && { givens: givens.filter((cell) => answer.includes(cell)) }),
    ...(blocked && { blocked: blocked.filter((cell) => !answer.includes(cell)) }),
  }
  return { puzzle: seated, answer }
}
