import { ascending, sameList } from '@shared/base/lists'
import { withDesign, withKeptAmong } from '@shared/board/design'
import { CONSTRAINTS, isDrawn } from '@shared/constraints'
import { needsSudoku } from '@shared/constraints/lists'
import {
  CLUE_KEYS,
  cluesOn,
  READINGS,
  withList,
  withoutClues,
  type Slot,
} from '@shared/regions/clues'
import { hasNumbers, ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { reads } from '@shared/regions/typed-rules'
import type { ClueLayer, GivenLayer } from '@renderer/families/editor'

/** The Sudoku constraints that a number genre takes. */
export const FITTING = CONSTRAINTS.filter((each) => !needsSudoku(each))

export const isOnBoard = ({ holes }: RegionPuzzle, cell: number): boolean => !holes?.includes(cell)

const isInCell = ({ key }: Slot) => key === 'clues' || key === 'givens'

/** Takes off all that is drawn in some cells, their paint too. */
export function withCellsCleared<P extends RegionPuzzle>(puzzle: P, cells: readonly number[]): P {
  const gone = new Set(cells)
  const regions = puzzle.regions.map((region, cell) => (gone.has(cell) ? null : region))
  const painted = sameList(regions, puzzle.regions)
    ? puzzle
    : withKeptAmong({ ...puzzle, regions }, regions)
  const bare = withoutClues(
    painted,
    cluesOn(puzzle).filter((clue) => isInCell(clue) && gone.has(clue.at)),
  )
  const old = (hasNumbers(puzzle) && puzzle.constraints) || []
  const left = old.filter((each) => !isDrawn(each) || !each.cells.some((cell) => gone.has(cell)))
  return left.length < old.length ? withDesign(bare, 'constraints', left) : bare
}

/** The last cell of a board cannot be cut out. */
export function withHoles<P extends RegionPuzzle>(puzzle: P, cells: readonly number[]): P {
  const holes = ascending(new Set(cells))
  if (sameList(holes, puzzle.holes ?? []) || holes.length === puzzle.regions.length) return puzzle
  return withDesign(withCellsCleared(puzzle, holes), 'holes', holes)
}

export const clueLayer: ClueLayer<RegionPuzzle> = {
  read: (puzzle) => puzzle,
  write(puzzle, clued) {
    const cut = withHoles(puzzle, clued.holes ?? [])
    return CLUE_KEYS.filter((key) => reads(ruleSetOf(puzzle), READINGS[key])).reduce(
      (next, key) => {
        const clues = (clued[key] ?? []).map((clue, at) =>
          key !== 'clues' || isOnBoard(cut, at) ? clue : null,
        )
        return withList(next, key, clues)
      },
      cut,
    )
  },
}

export const digitLayer: GivenLayer<RegionPuzzle> = {
  type: 'digits',
  read: ({ givens, regions }) => givens ?? regions.map(() => 0),
  write: (puzzle, givens) => ({
    ...puzzle,
    givens: givens.map((digit, cell) => (isOnBoard(puzzle, cell) ? digit : 0)),
  }),
}
