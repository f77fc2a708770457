import { clamp } from '@shared/base/lists'
import { writeInCell, type Scene } from './scene'

const CLUE_SIZE = 0.25
/** In print, small type grows as far as this share of its cell. */
const LARGEST_CLUE = 0.43

/** A long clue shrinks to fit its cell. */
export const clueSize = (
  { smallestType, cellSize }: Scene,
  text: string,
  usual = CLUE_SIZE,
): number => Math.min(clamp(smallestType / cellSize, usual, LARGEST_CLUE), 1.32 / text.length)

/** How far down its cell a clue of this size reaches. */
export const clueDepth = (size: number): number => 0.1 + 0.73 * Math.max(size, CLUE_SIZE)

export const showsClues = (scene: Scene, texts: string[]): boolean =>
  !scene.isAnswerKey ||
  texts.every(
    (text) => Math.min(CLUE_SIZE, clueSize(scene, text)) * scene.cellSize >= scene.smallestType,
  )

export function drawClue(scene: Scene, cell: number, text: string, usual?: number): void {
  const size = clueSize(scene, text, usual)
  const y = (0.1 + clueDepth(size)) / 2
  writeInCell(scene, cell, text, { size, x: 0.09, y, align: 'left', bold: true })
}
