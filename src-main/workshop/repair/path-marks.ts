import { columnOf, rowOf, type Grid } from '@shared/base/grid'
import { markedWith, PATH_MARKS } from '@shared/board/design'
import type { Cells } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { heightOf, rankOf } from '@shared/puzzles/logic'
import { gridOf, hasPathMarks } from '@shared/puzzles/puzzle'
import { kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { nextMove, type Reasoner } from '@main/solving/reasoning'

/** A placement, and the cells that it rests on. */
interface Opening {
  cells: Cells
  grounds: Cells
}

/** Where a solve path begins, and where it is hardest. */
interface Landmarks {
  /** The candidates just before the first placement. */
  start?: Int32Array
  /** The level that it takes to get that far. */
  level: number
  /** The cells that the hardest step places, or else narrows. */
  crux: Cells
}

function landmarksOf(reasoner: Reasoner, budget: Budget): Landmarks {
  const found: Landmarks = { level: 0, crux: [] }
  let hardest = -1
  for (let move; (move = nextMove(reasoner, budget)); reasoner.apply(move.deduction)) {
    const { technique } = move
    const { placed = [], removed = [], effort = technique.effort } = move.deduction
    const height = heightOf({ ...technique, effort })
    if (height > hardest)
      [hardest, found.crux] = [height, (placed.length > 0 ? placed : removed).map(([cell]) => cell)]
    if (!found.start) found.level = Math.max(found.level, rankOf(technique.difficulty))
    if (placed.length > 0) found.start ??= reasoner.candidates.slice()
  }
  return found
}

/**
 * Each placement that a solver could make first. A technique shows only one finding at a time, so
 * each is run on by itself, and what it then finds counts unless it rests on what it has changed.
 */
function openingsOf(
  reasonerFor: () => Reasoner,
  { start, level }: Landmarks,
  budget: Budget,
): Opening[] {
  if (!start) return []
  const atStart = () => {
    const reasoner = reasonerFor()
    reasoner.apply({
      removed: Array.from(start, (mask, cell) => [cell, reasoner.candidates[cell] & ~mask]),
    })
    return reasoner
  }
  const openings: Opening[] = []
  let reasoner = atStart()
  for (const [rung, { difficulty }] of reasoner.ladder.entries()) {
    if (rankOf(difficulty) > level) break
    const { candidates, ladder } = reasoner
    let isChanged = false
    for (
      let found;
      !reasoner.isOver() && (found = ladder[rung].find(budget));
      reasoner.apply(found)
    ) {
      const { cells, about = ~0, placed = [] } = found
      const waits = cells.some((cell) => start[cell] & ~candidates[cell] & about)
      if (!waits && placed.length > 0)
        openings.push({ cells: placed.map(([cell]) => cell), grounds: cells })
      isChanged = true
    }
    if (isChanged) reasoner = atStart()
  }
  return openings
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
  const reasonerFor = () => {
    budget.spend(grid.width * grid.height)
    return kindOf(puzzle).reason(puzzle, { isUnique: true })
  }
  const found = landmarksOf(reasonerFor(), budget)
  const openings = opening.length > 0 ? openingsOf(reasonerFor, found, budget) : []
  const strays = openings.filter(({ cells }) => strayOf(cells, opening, grid) > 0)
  const absence =
    opening.length &&
    strayOf(
      openings.flatMap(({ cells }) => cells),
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
