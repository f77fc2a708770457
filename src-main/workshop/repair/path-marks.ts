import { columnOf, rowOf, type Grid } from '@shared/base/grid'
import { markedWith, PATH_MARKS } from '@shared/board/design'
import type { Cells } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { heightOf, rankOf } from '@shared/puzzles/logic'
import { gridOf, hasPathMarks } from '@shared/puzzles/puzzle'
import { kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { nextMove, type Reasoner } from '@main/solving/reasoning'

/** Where a solve path begins, and where it is hardest. */
interface Landmarks {
  /** Each placement that waits for no other, and is no harder to reach than the first. */
  openings: { cells: Cells; grounds: Cells }[]
  /** The cells that the hardest step places, or else narrows. */
  crux: Cells
}

function landmarksOf(reasoner: Reasoner, budget: Budget): Landmarks {
  const { candidates } = reasoner
  const found: Landmarks = { openings: [], crux: [] }
  /** The candidates that went only once something had been placed. */
  const later = new Int32Array(candidates.length)
  let [hardest, level, isOpening] = [-1, 0, true]
  for (let move; (move = nextMove(reasoner, budget));) {
    const { technique, deduction } = move
    const { cells, about = ~0, placed = [], removed = [], effort = technique.effort } = deduction
    const changed = (placed.length > 0 ? placed : removed).map(([cell]) => cell)
    const height = heightOf({ ...technique, effort })
    if (height > hardest) [hardest, found.crux] = [height, changed]
    if (found.openings.length === 0) level = Math.max(level, rankOf(technique.difficulty))
    isOpening &&= rankOf(technique.difficulty) <= level
    const waits = cells.some((cell) => later[cell] & about)
    if (isOpening && !waits && placed.length > 0)
      found.openings.push({ cells: changed, grounds: cells })
    const before = isOpening && (waits || placed.length > 0) && candidates.slice()
    reasoner.apply(deduction)
    if (before) before.forEach((mask, cell) => (later[cell] |= mask & ~candidates[cell]))
  }
  return found
}

/** 0 if some of the cells are marked, and otherwise 1 and a little more for how far off they are. */
function strayOf(cells: Cells, marked: Cells, grid: Grid): number {
  const distances = cells.flatMap((cell) =>
    marked.map(
      (mark) =>
        Math.abs(rowOf(grid, cell) - rowOf(grid, mark)) +
        Math.abs(columnOf(grid, cell) - columnOf(grid, mark)),
    ),
  )
  const span = grid.width + grid.height
  const nearest = Math.min(span, ...distances)
  return nearest && 1 + nearest / span
}

export interface MarksMiss {
  /** 0 if the path obeys the marks, and more the further off it is. */
  miss: number
  /** The cells at which an edit is likeliest to help. */
  blamed: Cells
}

/** How far a unique puzzle's solve path is from its Start here marks. */
export function marksMiss(puzzle: Puzzle, budget: Budget): MarksMiss {
  if (!hasPathMarks(puzzle)) return { miss: 0, blamed: [] }
  const grid = gridOf(puzzle)
  const [opening, crux] = PATH_MARKS.map((mark) => markedWith(mark, puzzle, grid))
  const found = landmarksOf(kindOf(puzzle).reason(puzzle, { isUnique: true }), budget)
  const strays = found.openings.filter(
    ({ cells }) => opening.length > 0 && strayOf(cells, opening, grid) > 0,
  )
  const absence =
    opening.length &&
    strayOf(
      found.openings.flatMap(({ cells }) => cells),
      opening,
      grid,
    )
  const cruxMiss = crux.length && strayOf(found.crux, crux, grid)
  return {
    miss: absence + Math.log2(1 + strays.length) / 2 + cruxMiss,
    blamed: [
      ...strays.flatMap(({ grounds }) => grounds),
      ...(absence ? opening : []),
      ...(cruxMiss ? crux : []),
    ],
  }
}
