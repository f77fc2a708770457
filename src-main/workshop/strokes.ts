import type { CellSurvey } from '@shared/coauthor'
import type { Puzzle } from '@shared/kinds'
import { ascending } from '@shared/lists'
import { Random } from '@shared/random'
import { explainerOf } from '../kinds/coauthors'
import { partsOfType } from '../kinds/explainer'
import { provedVerdict } from '../kinds/solutions'
import { stopReason, type Budget } from '../solving/budget'
import { Desk } from './desk'

const SOLUTIONS_CONSULTED = 30
const CONSULTING_WORK = 50_000
const FIRST_CELL_WORK = 30_000
const WORK_GROWTH = 8

/** Unlocked cells in which at most one known solution has nothing, those that vary most first. */
function promisingCells(desk: Desk): number[] {
  const { original, locked, random } = desk
  const known = desk
    .count(original, SOLUTIONS_CONSULTED, CONSULTING_WORK)
    .solutions.map((each) => desk.values(each))
  const held = (cell: number) => known.map((values) => values[cell])
  const variety = desk.cells.map((cell) => new Set(held(cell)).size)
  return random
    .shuffled(desk.cells)
    .filter((cell) => !locked.has(cell) && held(cell).filter((value) => !value).length < 2)
    .sort((a, b) => variety[b] - variety[a])
}

/**
 * Visits each single stroke that makes the board unique. `visit` says whether to go on with that
 * cell. A cell that is slow to decide waits for a later round.
 */
export function uniqueStrokes(desk: Desk, visit: (edited: Puzzle, cell: number) => boolean): void {
  const strokesAt = desk.mender.strokes(desk.original)
  const tryCell = (cell: number, share: Desk) => {
    for (const edited of strokesAt(cell, share.budget)) {
      const isUnique = share.costOf(edited) < Infinity && share.soleSolution(edited, Infinity)
      if (isUnique && !visit(edited, cell)) break
    }
    return true
  }
  let cells = promisingCells(desk)
  for (let work = FIRST_CELL_WORK; cells.length > 0; work *= WORK_GROWTH)
    cells = cells.filter((cell) => !desk.within(work, (share) => tryCell(cell, share)))
}

function survey(search: (found: Set<number>) => void): CellSurvey {
  const found = new Set<number>()
  const stopped = stopReason(() => search(found))
  return { cells: ascending(found), complete: !stopped }
}

/** The cells where one stroke makes the board unique. A board that is unique already has none. */
export const strokes = (puzzle: Puzzle, budget: Budget): CellSurvey =>
  survey((found) => {
    const desk = new Desk(puzzle, new Random('strokes'), budget)
    if (!desk.soleSolution(puzzle, Infinity)) uniqueStrokes(desk, (_, cell) => !found.add(cell))
  })

/** The givens of a unique puzzle that can each be removed alone. */
export const redundant = (puzzle: Puzzle, budget: Budget): CellSurvey =>
  survey((found) => {
    if (provedVerdict(puzzle, budget) !== 'unique') return
    const explainer = explainerOf(puzzle)
    const parts = explainer.parts(puzzle)
    for (const given of partsOfType(parts, 'given')) {
      budget.poll()
      const rest = explainer.cutTo(
        puzzle,
        parts.filter((part) => part !== given),
      )
      if (provedVerdict(rest, budget) === 'unique') found.add(given.cells[0])
    }
  })
