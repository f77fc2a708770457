import { columnOf, rowOf, type Grid } from '@shared/base/grid'
import { cheapest } from '@shared/base/lists'
import { regionCells, unpaintedCells, type Regions } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import { shadedValues } from '@shared/families/shading/board'
import type { Difficulty } from '@shared/puzzles/logic'
import { gridOf } from '@shared/puzzles/puzzle'
import type { Explainer } from '@main/interfaces/explainer'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import { Painting, type Painted } from '../regions/painting'
import { repainted } from '../regions/repainting'
import type { Settled, ShadingGenre } from './genre'
import { doubtsByLogic, doubtsBySearch, grown, type Doubts } from './growth'

/** How many moves in a row may fail to close a gap, and one more for each that is left. */
const PATIENCE = 40
const PLANTING_TRIES = 6
const MOST_UNPAINTED = 6
const REPLANTING_ODDS = 0.5

/** Plants what a draft lacks, lets it grow, and then works at the gaps that no region could take. */
export class Completion<P extends Painted> {
  private doubts: Doubts<P>

  constructor(
    private readonly genre: ShadingGenre<P>,
    private readonly explainer: Explainer<P>,
    /** What is painted here stays. */
    private readonly draft: P,
    private readonly context: RepairContext,
    /** Where each cell would best be. */
    private readonly before: Regions = draft.regions,
  ) {
    this.doubts = doubtsBySearch(genre)
  }

  run(difficulty: Difficulty = 'medium'): P | null {
    const { genre, context } = this
    const byLogic = doubtsByLogic(genre, difficulty === 'insane' ? 'medium' : difficulty)
    const start = this.seeded(byLogic)
    if (!start) return null
    // What is drawn may be too hard already. Then, as for insane, it is enough to keep one solution.
    if (difficulty !== 'insane' && byLogic(start, context.budget).length === 0)
      this.doubts = byLogic
    const { puzzle } = this.closed(start, PATIENCE)
    return puzzle.regions.includes(null) ? null : puzzle
  }

  /** Starts from a painted board, and takes off whatever leaves its answer in doubt. A few gaps may stay. */
  rebuild({ puzzle, answer }: Attempt<P>): Attempt<P> | null {
    const {
      genre,
      context: { random, budget },
    } = this
    const painting = new Painting(puzzle)
    const unpaint = (cells: Cells, most: number) => {
      let count = 0
      for (const cell of random.shuffled(cells)) {
        if (count === most || !this.isSpare(painting, answer, cell)) continue
        painting.paint([[cell, null]])
        count++
      }
      return count
    }
    this.doubts = doubtsByLogic(genre, 'medium')
    while (unpaint(unpaintedCells(this.before), Infinity) > 0);
    for (;;) {
      const attempt = { puzzle: painting.puzzle, answer }
      const doubtful = this.doubts(attempt, budget)
      if (doubtful.length === 0) return this.closed(attempt, PATIENCE / 4)
      if (unpaint(doubtful, Math.ceil(doubtful.length / 8)) === 0) return null
    }
  }

  private isSpare(painting: Painting<P>, answer: Cells, cell: number): boolean {
    const isAdded = painting.regions[cell] !== null && this.draft.regions[cell] === null
    return isAdded && !answer.includes(cell) && painting.canSpare(cell, 0)
  }

  private closed(start: Attempt<P>, patience: number): Attempt<P> {
    const { context, before } = this
    let best = grown(start, this.doubts, context, { before })
    let gaps = unpaintedCells(best.puzzle.regions)
    for (let tries = 0; gaps.length > 0 && tries <= patience + gaps.length; tries++) {
      const next = this.reworked(best, context.random.pick(gaps))
      const left = next && unpaintedCells(next.puzzle.regions)
      if (!left || left.length > gaps.length) continue
      if (left.length < gaps.length) tries = 0
      ;[best, gaps] = [next, left]
    }
    return best
  }

  private planted(board: P, settled?: Settled): Attempt<P> | null {
    const { random, budget, pinned } = this.context
    const locked = new Set([...regionCells(board.regions).values()].flat())
    return this.genre.plant(board, { random, budget, pinned, locked }, this.explainer, settled)
  }

  /** The same, but for what was added to some regions, and for the answer in the `loose` cells. */
  private replanted(
    { puzzle, answer }: Attempt<P>,
    regions: (number | null)[],
    loose: Cells = [],
  ): Attempt<P> | null {
    const values = shadedValues(puzzle, answer)
    const added = [...values.keys()].filter(
      (cell) => regions.includes(puzzle.regions[cell]) && this.draft.regions[cell] === null,
    )
    const board = repainted(puzzle, added, null)
    const isSettled = (cell: number) =>
      board.regions[cell] !== null &&
      !loose.includes(cell) &&
      !regions.includes(board.regions[cell])
    return this.planted(
      board,
      [...values.entries()].filter(([cell]) => isSettled(cell)),
    )
  }

  /** A start with one solution. The regions near a cell that `byLogic` leaves open are planted again. */
  private seeded(byLogic: Doubts<P>): Attempt<P> | null {
    const { random, budget } = this.context
    let best: Attempt<P> | null = null
    for (let tries = 0; !best && tries < PLANTING_TRIES; tries++) best = this.planted(this.draft)
    let open = best ? byLogic(best, budget) : []
    for (let tries = 0; best && open.length > 0; tries++) {
      if (tries === 0 && this.doubts(best, budget).length === 0) break
      if (tries > PATIENCE) return null
      const [cell, reach] = [random.pick(open), 1 + random.below(4)]
      const isNear = (other: number) => distanceOf(gridOf(this.draft), cell, other) <= reach
      const next = this.replanted(
        best,
        best.puzzle.regions.filter((_, other) => isNear(other)),
        open,
      )
      const left = next && byLogic(next, budget)
      if (!left || left.length > open.length) continue
      if (left.length < open.length) tries = -1
      ;[best, open] = [next, left]
    }
    return best
  }

  /** Gives a gap to a region all the same, or plants the regions round it again, and then clears up. */
  private reworked({ puzzle, answer }: Attempt<P>, gap: number): Attempt<P> | null {
    const { random } = this.context
    const painting = new Painting(puzzle)
    const beside = random.shuffled(painting.regionsBeside(gap))
    if (beside.length === 0) return null
    const isRound = (cell: number) => beside.some((region) => region === puzzle.regions[cell])
    const beyond = random.shuffled(
      [...puzzle.regions.keys()].filter(isRound).flatMap((cell) => painting.regionsBeside(cell)),
    )
    const changed = random.chance(REPLANTING_ODDS)
      ? this.replanted({ puzzle, answer }, [...beside, ...beyond.slice(0, random.below(3))])
      : { puzzle: repainted(puzzle, [gap], beside[0]), answer }
    const sound = changed && this.shrunk(changed, gap)
    if (!sound) return null
    const isNear = (cell: number) =>
      puzzle.regions[cell] !== null || distanceOf(painting.grid, cell, gap) <= 2
    return grown(sound, this.doubts, this.context, {
      cells: unpaintedCells(sound.puzzle.regions).filter(isNear),
      before: this.before,
    })
  }

  /** Unpaints doubtful cells near the gap until there are none. */
  private shrunk({ puzzle, answer }: Attempt<P>, gap: number): Attempt<P> | null {
    const { random, budget } = this.context
    const painting = new Painting(puzzle)
    const isSpare = (cell: number) => cell !== gap && this.isSpare(painting, answer, cell)
    for (let left = MOST_UNPAINTED; left >= 0; left--) {
      const attempt = { puzzle: painting.puzzle, answer }
      const doubtful = this.doubts(attempt, budget)
      if (doubtful.length === 0) return attempt
      const cell = cheapest(
        doubtful.filter(isSpare),
        (each) => distanceOf(painting.grid, each, gap) + 2 * random.next(),
      )
      if (cell === undefined) break
      painting.paint([[cell, null]])
    }
    return null
  }
}

const distanceOf = (grid: Grid, a: number, b: number) =>
  Math.abs(rowOf(grid, a) - rowOf(grid, b)) + Math.abs(columnOf(grid, a) - columnOf(grid, b))
