import type { Solution } from '@shared/board/values'
import type { Queens } from '@shared/kinds/queens/schema'
import { solvablePart } from '@main/families/near-answer'
import { Painting } from '@main/families/regions/painting'
import { filledIn, missingRegions } from '@main/families/regions/repainting'
import type { Part } from '@main/interfaces/explainer'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import { queensExplainer } from '../explainer'
import { randomAnswer } from '../generate/answers'
import { shareOut } from '../generate/corridors'
import { Position } from '../logic/position'
import { queensEncoding } from '../search/encoding'

/** A solution that obeys what cannot change, and as many other parts as will go with that. */
function nearAnswer(painting: Painting<Queens>, context: RepairContext): Solution | null {
  const { locked, random, budget } = context
  const { puzzle, regions } = painting
  const isFirm = ({ type, cells: [cell] }: Part) =>
    type === 'region' ? painting.isKept(regions[cell]) : locked.has(cell)
  const kind = { explainer: queensExplainer, encode: queensEncoding }
  const parts = random.shuffled(queensExplainer.parts(puzzle))
  const near = solvablePart(kind, puzzle, parts, isFirm, budget)
  return near && (randomAnswer(Position.of(near.puzzle), random, budget) ?? near.answer)
}

/** Picks an answer, leads each region to its queens, and takes off the marks that it breaks. */
export function approachQueens(puzzle: Queens, context: RepairContext): Attempt<Queens> | null {
  const { locked, pinned, random, budget } = context
  const { size, givens, blocked } = puzzle
  const own = pinned ?? randomAnswer(Position.of(puzzle), random, budget)
  // Each missing region starts on a queen that lies in the blank.
  const seeded = new Painting(puzzle)
  const loose = random.shuffled(own ?? []).filter((cell) => puzzle.regions[cell] === null)
  const missing = missingRegions(puzzle.regions, size).slice(0, loose.length)
  seeded.paint(missing.map((region, i) => [loose[i], region]))
  const painting = filledIn(seeded.puzzle, size, context)
  const answer = painting && (own ?? nearAnswer(painting, context))
  if (!answer || !shareOut(painting, answer, (cell) => locked.has(cell), random, budget))
    return null
  const marks = {
    ...(givens && { givens: givens.filter((cell) => answer.includes(cell)) }),
    ...(blocked && { blocked: blocked.filter((cell) => !answer.includes(cell)) }),
  }
  return { puzzle: { ...painting.puzzle, ...marks }, answer }
}
