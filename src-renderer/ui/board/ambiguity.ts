import type { Filling } from '@shared/board/values'
import { fillCells, PAPER, writeInCell, type Scene } from '@shared/draw/scene'
import type { Puzzle } from '@shared/kinds'
import { varyingCells, type Ambiguity } from '@shared/puzzles/advice'
import { disc, marksOverlay } from './overlays'

export const AMBIGUOUS_COLOUR = '#e8590c'
export const UNDECIDED_COLOUR = '#9b97ab'

export type Swatch = 'always' | 'sometimes' | 'never' | 'undecided'

/** How one kind of puzzle shows what its solutions agree and differ on. */
export interface AmbiguityLook {
  /** What each swatch means. */
  legend: Partial<Record<Swatch, string>>
  /** What the board itself draws, as if a player had got that far. */
  filling?(ambiguity: Ambiguity): Filling
  /** Over a coloured board, nothing may be drawn that changes a region's hue. */
  draw(scene: Scene, ambiguity: Ambiguity, puzzle: Puzzle): void
}

const EMPTY = 1

/** For kinds whose cells are used or not, as by a queen or a route. */
export function usageOf({ seen, undecided }: Ambiguity, cell: number): Swatch {
  const [isUsed, isFree] = [(seen[cell] & ~EMPTY) !== 0, (seen[cell] & EMPTY) !== 0]
  if (isUsed && isFree) return 'sometimes'
  if (isUsed) return undecided[cell] & EMPTY ? 'undecided' : 'always'
  return undecided[cell] & ~EMPTY ? 'undecided' : 'never'
}

export const cellsUsed = (scene: Scene, ambiguity: Ambiguity, usage: Swatch): number[] =>
  scene.visible.filter((cell) => usageOf(ambiguity, cell) === usage)

/** From 0 to 1, how often each cell is used, against the most used of these. */
export function frequencyAmong(
  { usage }: Ambiguity,
  cells: readonly number[],
): (cell: number) => number {
  const most = cells.reduce((high, cell) => Math.max(high, usage?.counts[cell] ?? 0), 0)
  return (cell) => (usage && most > 0 ? usage.counts[cell] / most : 0.5)
}

/** A dot's width shows how often its cell is used. */
export function drawAmbiguousDots(scene: Scene, ambiguity: Ambiguity): void {
  const cells = cellsUsed(scene, ambiguity, 'sometimes')
  const frequency = frequencyAmong(ambiguity, varyingCells(ambiguity))
  const ink = { fill: AMBIGUOUS_COLOUR, stroke: PAPER, width: 0.035 }
  for (const cell of cells) marksOverlay([cell], disc(0.05 + 0.15 * frequency(cell)), ink)(scene)
}

export const washAmbiguous = (scene: Scene, cells: readonly number[], strength: number): void =>
  fillCells(scene, cells, `rgba(247, 123, 20, ${strength})`)

/** For what is neither proved nor ruled out. */
export function drawUndecided(scene: Scene, cells: readonly number[]): void {
  for (const cell of cells) writeInCell(scene, cell, '?', { size: 0.36, colour: UNDECIDED_COLOUR })
}
