import { drawCross } from '@shared/draw/marks'
import { type Scene } from '@shared/draw/scene'
import type { Candidate, Step } from '@shared/puzzles/logic'
import { CLASH_COLOUR, GOOD_COLOUR, ringsOverlay } from '../overlays'
import { drawBadge, GROUP_COLOURS } from './badge'

const NUMBER_PLACE = { x: 0.8, y: 0.2, size: 0.24 }

/** Numbers what a what-if supposes and forces. Red is kept for where it fails. */
export function drawTrial(scene: Scene, trial: Candidate[]): void {
  ringsOverlay([trial[0][0]], GROUP_COLOURS[0].line)(scene)
  trial.forEach(([cell], i) =>
    drawBadge(scene, cell, String(i + 1), NUMBER_PLACE, GROUP_COLOURS[i === 0 ? 0 : 1]),
  )
}

const ONLY_NOTHING = 1

/** For a kind with no pencil marks: rings what is placed or narrowed, and crosses what is emptied. */
export function drawCellOutcome(
  scene: Scene,
  { placed, removed, figure }: Step,
  candidates: ArrayLike<number>,
  isTried: Set<number>,
): void {
  for (const [cell] of figure?.struck ?? []) drawCross(scene, cell, 0.12, GROUP_COLOURS[1].line)
  const isPlaced = new Set(placed.map(([cell]) => cell))
  for (const cell of isPlaced) if (!isTried.has(cell)) ringsOverlay([cell], GOOD_COLOUR)(scene)
  for (const [cell, lost] of removed) {
    if (isPlaced.has(cell) || isTried.has(cell)) continue
    if ((candidates[cell] & ~lost) === ONLY_NOTHING) drawCross(scene, cell, 0.15, CLASH_COLOUR)
    else ringsOverlay([cell], CLASH_COLOUR)(scene)
  }
}
