import type { Puzzle, PuzzleOf, TunedKind } from '@shared/kinds'
import type { RegionPuzzle } from '@shared/regions/puzzle'
import { boardOf } from '@shared/regions/ruled-board'
import type { Kind } from '@main/interfaces/kind'
import { RegionReasoner } from '@main/regions/logic/reasoner'
import type { Proved, Reasoner } from '@main/solving/reasoning'
import { kenkenReasoner } from './kenken/reasoner'
import { PipesReasoner } from './pipes/logic/reasoner'
import { QueensReasoner } from './queens/logic/reasoner'
import { sudokuReasoner } from './sudoku/logic/reasoner'

const TUNED: { [K in TunedKind]: Kind<PuzzleOf<K>>['reason'] } = {
  queens: (puzzle) => new QueensReasoner(puzzle),
  kenken: kenkenReasoner,
  sudoku: sudokuReasoner,
  pipes: (puzzle, proved) => new PipesReasoner(puzzle, proved),
}

/** Each kind's logic alone, for the playable page, which has no use for the rest of a kind. */
export const reasonerOf = (puzzle: Puzzle, proved: Proved): Reasoner =>
  Object.hasOwn(TUNED, puzzle.kind)
    ? (TUNED[puzzle.kind as TunedKind] as Kind<Puzzle>['reason'])(puzzle, proved)
    : new RegionReasoner(boardOf(puzzle as RegionPuzzle), proved)
