import { neighbourTable } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import type { Suggestion } from '@shared/puzzles/advice'
import { fingerprintOf, gridOf, holesOf, isSolved } from '@shared/puzzles/puzzle'
import { Painting, regionsOf, type Painted } from '@main/families/regions/painting'
import { repainted, takersOf } from '@main/families/regions/repainting'
import { isClue, withoutPart } from '@main/interfaces/explainer'
import { kindOf } from '@main/kinds'
import { FIXING } from './limits'
import { clashIn } from './obstacles'
import type { Session } from './session'
import { MOST_OFFERED } from './shortlist'

/** A board with more blank cells than this, or as many solutions, is only half drawn. */
const HALF_DRAWN = { blanks: 4, solutions: 1000 }

/** Each cell in or beside the clash, erased or given to a region that it touches. */
function repaintings(puzzle: Puzzle, cells: Cells): Puzzle[] {
  const regions = regionsOf(puzzle)
  if (regions.length === 0) return []
  const painted = puzzle as Puzzle & Painted
  const painting = new Painting(painted)
  const beside = cells.flatMap((cell) => neighbourTable(gridOf(puzzle))[cell])
  return distinct([...cells, ...beside])
    .filter((cell) => !holesOf(puzzle).includes(cell))
    .flatMap((cell) => {
      const mayGo = regions[cell] !== null && painting.canSpare(cell, 0)
      return [...takersOf(painting, cell), ...(mayGo ? [null] : [])].map((region) =>
        repainted(painted, [cell], region),
      )
    })
}

/** The single edits that bear on why a board is impossible. */
function editsOf(session: Session, puzzle: Puzzle): Puzzle[] {
  const { explainer } = kindOf(puzzle)
  const clashing = clashIn(puzzle, session.budget)?.parts ?? []
  const parts = explainer.parts(puzzle)
  const erasures = parts
    .filter((part) => isClue(part) && clashing.some(({ text }) => text === part.text))
    .map((gone) => withoutPart(explainer, puzzle, parts, gone))
  const cells = clashing.flatMap((part) => part.cells)
  return [...erasures, ...repaintings(puzzle, cells)]
}

/** A symmetry or a pattern is left for Finish to restore. */
function keepsMarks(session: Session, puzzle: Puzzle): boolean {
  const { original, repairer, locked } = session
  return (
    session.reshaped(puzzle).length === 0 &&
    repairer.changes(original, puzzle).every(({ cells }) => !cells.some((cell) => locked.has(cell)))
  )
}

function isSolvable(session: Session, puzzle: Puzzle): boolean {
  const { pinned } = session
  return pinned
    ? isSolved(puzzle, session.values(pinned))
    : session.count(puzzle, 1).solutions.length > 0
}

function search(session: Session, mostStrokes: number, found: Puzzle[]): void {
  const seen = new Set([fingerprintOf(session.original)])
  let boards = [session.original]
  for (let strokes = 1; ; strokes++) {
    const edited = boards
      .flatMap((board) => editsOf(session, board))
      .filter((each) => seen.size < seen.add(fingerprintOf(each)).size && keepsMarks(session, each))
    for (const each of edited) if (isSolvable(session, each)) found.push(each)
    if (found.length > 0 || edited.length === 0 || strokes === mostStrokes) return
    // A board whose clash is now another has had one fault mended.
    const reasonOf = (board: Puzzle) => clashIn(board, session.budget)?.reason
    const [before, all] = [boards.map(reasonOf), session.random.shuffled(edited)]
    const mended = all.filter((each) => !before.includes(reasonOf(each)))
    boards = distinct([...mended, ...all]).slice(0, FIXING.breadth)
  }
}

/** For a half-drawn board that is impossible: the least edits that give it a solution, and paint no more. */
export function localFixes(session: Session): Suggestion[] {
  const { original, repairer, cells } = session
  const hasBlanks = repairer.undrawn(original).length > HALF_DRAWN.blanks
  const hasClues = kindOf(original).explainer.parts(original).some(isClue)
  if (!hasBlanks && !hasClues) return []
  const found: Puzzle[] = []
  session.within(FIXING.work, (share) => search(share, hasBlanks ? FIXING.strokes : 1, found))
  const isOpen = (puzzle: Puzzle) =>
    session.count(puzzle, HALF_DRAWN.solutions, 100 * cells.length ** 2).solutions.length ===
    HALF_DRAWN.solutions
  if (!hasBlanks && !found.every(isOpen)) return []
  return found
    .map((puzzle) => ({ ...session.described(puzzle), isDraft: true }))
    .sort((a, b) => a.cells.length - b.cells.length || a.roughness - b.roughness)
    .slice(0, MOST_OFFERED)
}
