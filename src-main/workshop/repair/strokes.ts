import { ascending } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { capitalized } from '@shared/base/words'
import type { Finding } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import type { MarkedCells } from '@shared/puzzles/advice'
import { provedVerdict } from '@main/engines/solutions'
import { partsOfType } from '@main/interfaces/explainer'
import { encodingOf, kindOf } from '@main/kinds'
import { stopReason, type Budget } from '@main/solving/budget'
import { Session } from './session'

const SOLUTIONS_CONSULTED = 30
const CONSULTING_WORK = 50_000
const FIRST_CELL_WORK = 30_000
const WORK_GROWTH = 8

/** Unlocked cells in which a stroke could rule out all but one known solution, those that vary most first. */
function promisingCells(session: Session): number[] {
  const { original, locked, random, repairer } = session
  const known = session
    .count(original, SOLUTIONS_CONSULTED, CONSULTING_WORK)
    .solutions.map((each) => session.values(each))
  const held = (cell: number) => known.map((values) => values[cell])
  const variety = session.cells.map((cell) => new Set(held(cell)).size)
  return random
    .shuffled(session.cells)
    .filter((cell) => !locked.has(cell))
    .filter((cell) => !repairer.sparesBlanks || held(cell).filter((value) => !value).length < 2)
    .sort((a, b) => variety[b] - variety[a])
}

/**
 * Visits each single stroke that makes the board unique. `visit` says whether to go on with that
 * cell. A cell that is slow to decide waits for a later round.
 */
export function uniqueStrokes(
  session: Session,
  visit: (edited: Puzzle, cell: number) => boolean,
): void {
  const strokesAt = session.repairer.strokes(session.original)
  const tryCell = (cell: number, share: Session) => {
    for (const edited of strokesAt(cell, share.budget)) {
      const isUnique = share.costOf(edited) < Infinity && share.soleSolution(edited, Infinity)
      if (isUnique && !visit(edited, cell)) break
    }
    return true
  }
  let cells = promisingCells(session)
  for (let work = FIRST_CELL_WORK; cells.length > 0; work *= WORK_GROWTH)
    cells = cells.filter((cell) => !session.within(work, (share) => tryCell(cell, share)))
}

function markedCells(search: (found: Set<number>) => void): MarkedCells {
  const found = new Set<number>()
  const stopped = stopReason(() => search(found))
  return { cells: ascending(found), complete: !stopped }
}

/** The cells where one stroke makes the board unique. A board that is unique already has none. */
export const strokes = (puzzle: Puzzle, budget: Budget): MarkedCells =>
  markedCells((found) => {
    const session = new Session(puzzle, new Random('strokes'), budget)
    if (!session.soleSolution(puzzle, Infinity))
      uniqueStrokes(session, (_, cell) => !found.add(cell))
  })

const CLUE_TYPES = ['given', 'clue', 'constraint'] as const

/** The givens, clues and constraints of a unique puzzle that can each be removed alone. */
export function redundant(puzzle: Puzzle, budget: Budget): MarkedCells {
  const clues: Finding[] = []
  const marked = markedCells((found) => {
    if (provedVerdict(encodingOf(puzzle), budget) !== 'unique') return
    const explainer = kindOf(puzzle).explainer
    const parts = explainer.parts(puzzle)
    for (const clue of CLUE_TYPES.flatMap((type) => partsOfType(parts, type))) {
      budget.poll()
      const rest = explainer.cutTo(
        puzzle,
        parts.filter((part) => part !== clue),
      )
      if (clue.isFixed || provedVerdict(encodingOf(rest), budget) !== 'unique') continue
      if (clue.type !== 'constraint' && clue.cells.length === 1) found.add(clue.cells[0])
      else clues.push({ text: capitalized(clue.text), cells: clue.cells })
    }
  })
  return { ...marked, ...(clues.length > 0 && { clues }) }
}
