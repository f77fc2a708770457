import { ascending } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { MarkedCells, RedundantClue } from '@shared/puzzles/advice'
import { provedVerdict } from '@main/engines/solutions'
import { partsOfType, withoutPart } from '@main/interfaces/explainer'
import { encodingOf, kindOf } from '@main/kinds'
import { stopReason, type Budget } from '@main/solving/budget'
import { RETRY_GROWTH } from '../explain/limits'
import { ASKING, STROKES } from './limits'
import { Session } from './session'

/** Unlocked cells in which a stroke could rule out all but one known solution, those that vary most first. */
function promisingCells(session: Session): number[] {
  const { original, locked, random, repairer } = session
  const known = session
    .count(original, STROKES.solutions, ASKING.glanceWork)
    .solutions.map((each) => session.values(each))
  const held = (cell: number) => known.map((values) => values[cell])
  const variety = session.cells.map((cell) => new Set(held(cell)).size)
  return random
    .shuffled(session.cells)
    .filter((cell) => !locked.has(cell))
    .filter((cell) => !repairer.sparesBlanks || held(cell).filter((value) => !value).length < 2)
    .sort((a, b) => variety[b] - variety[a])
}

/** Each single stroke that makes the board unique. A cell that is slow to decide waits for a later round. */
export function* uniqueStrokes(session: Session): Generator<{ edited: Puzzle; cell: number }> {
  const strokesAt = session.repairer.strokes(session.original)
  const uniqueAt = (cell: number, share: Session) =>
    strokesAt(cell, share.budget).filter(
      (edited) => share.costOf(edited) < Infinity && share.soleSolution(edited, Infinity),
    )
  const waiting = promisingCells(session).map((cell) => ({ cell, work: ASKING.glanceWork }))
  for (const { cell, work } of waiting) {
    const found = session.within(work, (share) => uniqueAt(cell, share))
    if (!found) waiting.push({ cell, work: RETRY_GROWTH * work })
    for (const edited of found ?? []) yield { edited, cell }
  }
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
      for (const { cell } of uniqueStrokes(session)) found.add(cell)
  })

const CLUE_TYPES = ['given', 'clue', 'constraint', 'cage'] as const

/** The clues of a unique puzzle that can each be removed alone, and leave it as finished as it is. */
export function redundant(puzzle: Puzzle, budget: Budget): MarkedCells {
  const clues: RedundantClue[] = []
  const { problems } = rulesOf(puzzle)
  const marked = markedCells((found) => {
    if (provedVerdict(encodingOf(puzzle), budget) !== 'unique') return
    const explainer = kindOf(puzzle).explainer
    const parts = explainer.parts(puzzle)
    for (const clue of CLUE_TYPES.flatMap((type) => partsOfType(parts, type))) {
      budget.poll()
      const { text, cells, isFixed } = clue
      const rest = withoutPart(explainer, puzzle, parts, clue)
      if (isFixed || problems(rest).length > problems(puzzle).length) continue
      if (provedVerdict(encodingOf(rest), budget) !== 'unique') continue
      if (cells.length > 0) found.add(cells[0])
      clues.push({ text, cells, puzzle: rest })
    }
  })
  return { ...marked, clues }
}
