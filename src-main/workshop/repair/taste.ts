import { sum } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import type { Puzzle } from '@shared/kinds'
import { regionsOf } from '@main/families/regions/painting'
import { isClue, withoutPart } from '@main/interfaces/explainer'
import { kindOf } from '@main/kinds'
import type { Session } from './session'

/* What a setter would hold against a way of finishing their drawing. */

/** A drawn region may come to this many times its own size, or the average region's if that is more. */
const MOST_GROWTH = { own: 2, average: 1.5 }

const areasOf = ({ repairer }: Session, puzzle: Puzzle) =>
  new Map([...regionCells(regionsOf(puzzle))].map(([region, { length }]) => [region, length]))

/** How many regions of one cell it has that the setter did not draw. */
export function loneCells(session: Session, puzzle: Puzzle): number {
  const drawn = areasOf(session, session.original)
  return [...areasOf(session, puzzle)].filter(([region, area]) => area === 1 && !drawn.has(region))
    .length
}

/** How many cells the drawn regions have gained beyond what leaves them recognisable. */
export function swelling(session: Session, puzzle: Puzzle): number {
  const areas = areasOf(session, puzzle)
  const average = sum([...areas.values()]) / areas.size
  return sum(
    [...areasOf(session, session.original)].map(([region, drawn]) => {
      const most = Math.max(MOST_GROWTH.own * drawn, Math.floor(MOST_GROWTH.average * average))
      return Math.max((areas.get(region) ?? 0) - most, 0)
    }),
  )
}

/** How many of the setter's own clues it has no need of. */
export function idleClues(session: Session, puzzle: Puzzle): number {
  const { explainer } = kindOf(puzzle)
  const own = new Set(explainer.parts(session.original).map(({ text }) => text))
  const parts = explainer.parts(puzzle)
  return parts.filter((clue) => {
    if (!isClue(clue) || clue.isFixed || !own.has(clue.text)) return false
    return session.soleSolution(withoutPart(explainer, puzzle, parts, clue))
  }).length
}
