import { countBits } from '@shared/base/bits'
import { cheapest } from '@shared/base/lists'
import { patternOf, symmetryOf } from '@shared/board/design'
import { imagesOf, orbitOf, type Image } from '@shared/board/symmetry'
import type { Cells, Values } from '@shared/board/values'
import type { Customs } from '@shared/genres/genre'
import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/puzzles/logic'
import { cluesOn, withClues, type Clue, type Slot } from '@shared/regions/clues'
import { valuesOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { boardOf, RuledBoard } from '@shared/regions/ruled-board'
import { solutionsOf } from '@main/engines/solutions'
import type { RepairContext } from '@main/interfaces/repairer'
import type { Budget } from '@main/solving/budget'
import { Closure } from '../logic/closure'
import { encode } from '../search/encoding'
import { clueFor, openClues } from './clues'
import { LISTING } from './limits'

/**
 * The cells of a solvable puzzle that the quick techniques of a level leave open. For insane, those
 * in which a few other solutions differ. With none, the answer is the only one.
 */
export function doubtsIn(
  puzzle: RegionPuzzle,
  answer: Values,
  level: Difficulty,
  budget: Budget,
): Cells {
  const board = new RuledBoard(puzzle)
  const { cells } = board.outline
  if (level !== 'insane') return new Closure(board, level, true).open(budget) ?? cells
  const found = budget.attempt({ work: LISTING.work }, (share) =>
    solutionsOf(encode(puzzle), LISTING.rivals, share).map((each) => valuesOf(puzzle, each)),
  )
  if (!found) return cells
  const differing = cells.filter((cell) => found.some((values) => values[cell] !== answer[cell]))
  // The first few that a search lists are much alike, and would hide how many more there are.
  return found.length < LISTING.rivals ? differing : doubtsIn(puzzle, answer, 'medium', budget)
}

/** Writes the clues for an answer: all that the rules read, and then as few as a level needs. */
export class Clueing {
  /** Where there is always a clue: where the setter had one or asked for one, and its images. */
  private readonly standing: Slot[]
  private readonly images: Image[]
  readonly mayGive: boolean

  constructor(
    before: RegionPuzzle,
    private readonly customs: Customs,
    private readonly context: RepairContext,
  ) {
    const pattern = patternOf(before, before)
    const isOnGivens = customs.givens === 'usual'
    this.images = imagesOf(before, isOnGivens ? symmetryOf(before, before) : undefined)
    this.mayGive = customs.givens !== undefined && pattern.length === 0
    const drawn = cluesOn(before)
    const given = drawn.flatMap(({ key, at }) => (key === 'givens' ? orbitOf(this.images, at) : []))
    this.standing = [
      ...drawn.filter(({ key }) => key !== 'givens'),
      ...(pattern.length > 0 ? pattern : given).map((at): Slot => ({ key: 'givens', at })),
    ]
  }

  /** The board with its standing clues, each saying what is true of the answer. */
  withStanding(board: RuledBoard, values: Values): RegionPuzzle {
    const clues = this.standing.map((slot) => ({ ...slot, value: clueFor(board, values, slot) }))
    return withClues(board.puzzle, clues)
  }

  /** The same, and every other clue that could be added, givens aside. */
  all(board: RuledBoard, values: Values): { puzzle: RegionPuzzle; more: Clue[] } {
    const puzzle = this.withStanding(board, values)
    const { locked } = this.context
    const more = openClues(puzzle === board.puzzle ? board : boardOf(puzzle), values, locked)
    return { puzzle, more }
  }

  /** A puzzle that `level` solves, from which no more can be taken. Null if it would need givens. */
  fewest(board: RuledBoard, values: Values, level: Difficulty): RegionPuzzle | null {
    const { random, budget } = this.context
    const { puzzle, more } = this.all(board, values)
    const full = withClues(puzzle, more)
    const givens = this.givensFor(full, values, level)
    if (!givens) return null
    const base = this.customs.allClues ? full : puzzle
    // A 0 is the dullest clue, so those are the first to go.
    const loose = random.shuffled(more).sort((a, b) => +!b.value - +!a.value)
    const others = this.customs.allClues ? [] : loose.map((clue) => [clue])
    let kept = [...random.shuffled(givens), ...others]
    // What-ifs are slow, so they only weigh what medium needed.
    for (const ceiling of new Set([DIFFICULTIES[Math.min(rankOf(level), 1)], level]))
      for (const group of kept) {
        const fewer = kept.filter((each) => each !== group)
        if (doubtsIn(withClues(base, fewer.flat()), values, ceiling, budget).length === 0)
          kept = fewer
      }
    return withClues(base, kept.flat())
  }

  /** Givens for wherever logic stalls, each with its images. */
  private givensFor(puzzle: RegionPuzzle, values: Values, level: Difficulty): Clue[][] | null {
    const { random, budget, locked } = this.context
    if (doubtsIn(puzzle, values, level, budget).length === 0) return []
    if (!this.mayGive) return null
    const closure = new Closure(boardOf(puzzle), level === 'easy' ? level : 'medium', true)
    const givens: Clue[][] = []
    for (let open: Cells | null; (open = closure.open(budget))?.length !== 0;) {
      const orbits = random.shuffled(open ?? []).map((cell) => orbitOf(this.images, cell))
      const free = orbits.filter((orbit) => !orbit.some((cell) => locked.has(cell)))
      const orbit = cheapest(free, ([cell]) => -countBits(closure.masks[cell]))
      if (!orbit) return null
      givens.push(orbit.map((at) => ({ key: 'givens', at, value: values[at] })))
      for (const at of orbit) closure.place(at, values[at])
    }
    return givens
  }
}
