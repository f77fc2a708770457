import type { Random } from '@shared/base/random'
import type { Finding, Solution } from '@shared/board/values'
import type { Difficulty } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'

/** A stroke that writes a clue takes what it says from this many solutions, as there may be millions. */
export const SOLUTIONS_CONSULTED = 12

/**
 * The areas of a picture or a pattern. A region keeps within one, wherever the rules let it.
 * A region that is already drawn shares its zone with no other cell.
 */
export interface Zones {
  of: readonly number[]
  /** The zones below this are the ground, whose edges matter less than the picture's. */
  grounds: number
  /** Whether one region may be in several pieces. */
  maySplit?: boolean
}

/** What the setter asked to be kept, and what a search may use. */
export interface RepairContext {
  locked: ReadonlySet<number>
  pinned?: Solution
  /** For a completion: what its regions follow. */
  zones?: Zones
  random: Random
  budget: Budget
}

/** One difference between two boards. Its text is an instruction: "remove the 3 from r1c2". */
export interface Change<P> extends Finding {
  /** For summing up many: "repaint" and "cell" make "repaint 5 cells". */
  verb: string
  noun: string
  /** About 1 for each stroke, and 0 for drawing what the board still lacked. */
  weight: number
  /** Takes it back, or gives null if that would break a region up. */
  undo(edited: P): P | null
}

/** A board and one of its solutions. */
export interface Attempt<P> {
  puzzle: P
  answer: Solution
}

/** Something about a board's look that every suggestion has to keep. */
export interface Design<P> {
  /** "the half-turn symmetry", say. */
  name: string
  holds(puzzle: P): boolean
  /** The same puzzle, asking for it no longer. */
  without: P
  /** Why no board with it is unique, if that can be proved, and the nearest design that could be. */
  fault?(puzzle: P, budget: Budget): { text: string; nearest?: P } | undefined
}

/**
 * The edits that a kind offers. None may break up a region or cage. The workshop tests each against
 * the locks and proves the result unique, so a method that gives null has only failed this once.
 */
export interface Repairer<P> {
  /** The edits to use instead for a puzzle that asks for more, such as a symmetry. */
  forDesign?(puzzle: P): Repairer<P> | undefined
  /** Present in such a repairer, whose `approach` keeps as much of the board as the design allows. */
  design?: Design<P>
  /** Why the kept regions cannot all stay, where that is not for want of a solution. */
  keptFault?(puzzle: P, budget: Budget): string | undefined
  /** Cells that a finished board cannot leave blank. */
  undrawn(puzzle: P): number[]
  /** A solution that the setter has chosen in some other way than by pinning it. */
  intended?(puzzle: P): Solution | undefined
  /** Whether any board of this size and these options could have the solution. */
  allows(puzzle: P, solution: Solution): boolean
  changes(before: P, after: P): Change<P>[]
  /** Whether a stroke never rules out a solution that has nothing in its cell. */
  sparesBlanks?: boolean
  /** For a cell, every single stroke that might leave one solution. */
  strokes(puzzle: P): (cell: number, budget: Budget) => P[]
  /** Small edits at a cell that the answer survives, the most promising first. */
  editsAt(attempt: Attempt<P>, cell: number, locked: ReadonlySet<number>): P[]
  randomSolution(puzzle: P, random: Random, budget: Budget): Solution | null | undefined
  /** A finished board, close to this one, that has a solution: the pinned one, if there is a pin. */
  approach(puzzle: P, context: RepairContext): Attempt<P> | null
  /**
   * Redraws round the answer to rule out most rivals at once, with less care for the number of
   * changes. Given a difficulty, it may aim for a board that is no harder.
   */
  rebuild?(
    attempt: Attempt<P>,
    original: P,
    context: RepairContext,
    difficulty?: Difficulty,
  ): Attempt<P> | null
  /** Whether small edits are so slow to finish a draft that they wait for `complete` or `rebuild`. */
  buildsDrafts?: boolean
  /** Draws what is missing and changes nothing else. */
  complete(puzzle: P, context: RepairContext, difficulty?: Difficulty): P | null
  /** Brings whatever is not part of the board into line with an edit. */
  polished?(edited: Attempt<P>, original: P): P
}
