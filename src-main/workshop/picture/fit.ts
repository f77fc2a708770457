import { square, type Grid } from '@shared/base/grid'
import { filled, range, sameList } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { withDesign } from '@shared/board/design'
import type { KindName, Puzzle } from '@shared/kinds'
import type { FittedPicture, PictureRequest } from '@shared/puzzles/picture'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import type { Colouring } from '@shared/stamps/motif'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf } from '@main/kinds'
import { stopReason, type Budget } from '@main/solving/budget'
import { completion } from '../repair/completion'
import { Session } from '../repair/session'
import { placementsOf, type Placement } from './placements'
import { shadesFor } from './shades'
import { bridged, cut, grown, merged, shapesIn, type Shape } from './shapes'

/** Each round changes the picture more than the last. */
const ROUNDS = 6
const TRIALS_PER_ROUND = 5
/** Far less than Finish spends, so that what succeeds here is easy for it. */
const TRIAL_WORK = 400_000
const TRIES_PER_TRIAL = 3
const CHECK_WORK = 20_000
const MOST_CHANGES = 40

interface Candidate extends FittedPicture {
  cost: number
}

/** Cuts and merges the shapes of a picture until a solution can pass through them. */
class Fitter {
  private readonly grid: Grid
  /** A Queens board has as many regions as rows, and the background needs some of them. */
  private readonly mostShapes: number

  constructor(
    private readonly kind: KindName,
    private readonly size: number,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.grid = square(size)
    this.mostShapes = size - 2
  }

  /** `extra` changes are made besides those that are needed. */
  candidates(placement: Placement, extra: number): Candidate[] {
    const { colouring } = placement
    const joined = bridged(this.grid, colouring)
    const starts = sameList(joined, colouring) ? [colouring] : [joined, colouring]
    return starts.map((start) => this.candidate(placement, start, extra))
  }

  private candidate({ colouring, offset }: Placement, start: Colouring, extra: number): Candidate {
    const { grid } = this
    let shapes = shapesIn(grid, start)
    let cuts = 0
    while (shapes.length > this.mostShapes) shapes = merged(grid, shapes, shapes[shapes.length - 1])
    let isOpen = false
    for (let changes = 0; changes < MOST_CHANGES && !isOpen; changes++) {
      const culprit = this.culpritIn(shapes) ?? (extra-- > 0 ? this.random.pick(shapes) : null)
      if (!culprit) {
        isOpen = true
        continue
      }
      // A large shape shuts out too many rows, and a small one leaves too little choice.
      const isLarge = this.random.chance(culprit.cells.length / this.size)
      const hasRoom = shapes.length < this.mostShapes
      const parts = isLarge && hasRoom ? cut(grid, shapes, shapes[0], this.random) : null
      if (parts) cuts++
      else if (shapes.length === 1) break
      const mayGrow = !isLarge && culprit.colour && this.random.chance(0.6)
      const wider = mayGrow ? grown(grid, shapes, culprit, this.random) : null
      shapes = parts ?? wider ?? merged(grid, shapes, isLarge ? shapes[shapes.length - 1] : culprit)
    }
    const painted = shapes.filter(({ colour }) => colour)
    const regions = this.regionsOf(painted)
    const changesFrom = (colours: Colouring) =>
      colours.filter((colour, cell) => colour !== (painted[regions[cell] ?? -1]?.colour ?? null))
        .length
    const repainted = changesFrom(colouring)
    // A cell that joins an outline spoils a picture far less than one that is lost.
    const cost = offset + 1.5 * cuts + repainted / 2 + 5 * changesFrom(start) + (isOpen ? 0 : 1000)
    return { draft: this.draftOf(painted), cuts, repainted, cost }
  }

  /** A unique board round a draft, if one comes easily. */
  finish(draft: Puzzle): Puzzle | undefined {
    return new Session(draft, this.random, this.budget).within(TRIAL_WORK, (share) => {
      for (let tries = 0; tries < TRIES_PER_TRIAL; tries++) {
        const finished = completion(share)
        if (finished && share.accept(finished)) return finished
      }
    })
  }

  /** The first shape that leaves no solution, given those before it. */
  private culpritIn(shapes: Shape[]): Shape | undefined {
    if (this.isSolvable(shapes)) return undefined
    return shapes.find((_, i) => !this.isSolvable(shapes.slice(0, i + 1)))
  }

  /** One that takes too long to solve would be no easier to finish. */
  private isSolvable(shapes: Shape[]): boolean {
    const board = this.boardOf(shapes)
    const solve = (share: Budget) => solutionsOf(encodingOf(board), 1, share).length > 0
    return this.budget.attempt({ work: CHECK_WORK }, solve) ?? false
  }

  private regionsOf(shapes: Shape[]): (number | null)[] {
    const regions = filled<number | null>(this.size ** 2, null)
    shapes.forEach(({ cells }, region) => cells.forEach((cell) => (regions[cell] = region)))
    return regions
  }

  private boardOf(shapes: Shape[]): Puzzle {
    return { ...blankPuzzle(this.kind, this.grid), regions: this.regionsOf(shapes) } as Puzzle
  }

  private draftOf(shapes: Shape[]): Puzzle {
    const kept = withDesign(this.boardOf(shapes), 'kept', range(shapes.length))
    return withDesign(kept, 'colours', Object.fromEntries(shadesFor(this.grid, shapes).entries()))
  }
}

/**
 * Lays a word or a picture on a board, changed as little as lets the board be finished. The most
 * faithful draft is reported at once, and is the answer if no draft can be finished.
 */
export function fitPicture(
  { kind, size, subject, seed }: PictureRequest,
  budget: Budget,
  report: (first: FittedPicture) => void = () => {},
): FittedPicture {
  const random = new Random(seed)
  const placements = placementsOf(subject, square(size), random)
  const fitter = new Fitter(kind, size, random, budget)
  let [best] = fitter.candidates(placements[0], 0)
  report(best)
  const tried = new Set<string>()
  stopReason(() => {
    for (let round = 0; round < ROUNDS; round++) {
      const candidates = placements
        .flatMap((each) => fitter.candidates(each, Math.floor(round / 2)))
        .sort((a, b) => a.cost - b.cost)
      if (candidates[0].cost < best.cost) best = candidates[0]
      const enough = tried.size + TRIALS_PER_ROUND
      for (const candidate of candidates) {
        const key = JSON.stringify(candidate.draft)
        if (tried.has(key) || tried.size === enough) continue
        tried.add(key)
        const finished = fitter.finish(candidate.draft)
        if (finished) return (best = { ...candidate, finished })
      }
    }
  })
  return best
}
