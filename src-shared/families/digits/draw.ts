import { bitsOf } from '@shared/base/bits'
import { clamp } from '@shared/base/lists'
import type { Filling } from '@shared/board/values'
import { clueDepth, clueSize } from '@shared/draw/clues'
import {
  answerInk,
  INK,
  SOFT_INK,
  writeInCell,
  type NotePlace,
  type Scene,
} from '@shared/draw/scene'
import { drawPencilMarks } from './pencil-marks'

const DIGIT_SIZE = 0.56

/** The smallest cell, in points, whose digits are large enough to print. */
export const SMALLEST_DIGIT_CELL = 11

/** In print, small type grows as far as this share of its cell. */
const LARGEST_DIGIT = 0.64

const CLUE_ROOM = 0.24

/** Each digit has its own place in a cell, below the room for a clue. */
export function notePlace(count: number, hasClues: boolean, digit: number): NotePlace {
  const top = hasClues ? CLUE_ROOM : 0
  const columns = Math.ceil(Math.sqrt(hasClues ? count * 1.5 : count))
  const rows = Math.ceil(count / columns)
  const [width, height] = [0.84 / columns, (0.84 - top) / rows]
  return {
    size: Math.min(0.26, height * 0.9, width * (count > 9 ? 0.8 : 1.2)),
    x: 0.08 + (((digit - 1) % columns) + 0.5) * width,
    y: 0.08 + top + (Math.floor((digit - 1) / columns) + 0.5) * height,
  }
}

function drawNotes(
  scene: Scene,
  cell: number,
  digits: number,
  hasClues: boolean,
  largest: number,
): void {
  for (const digit of bitsOf(digits).filter(Boolean)) {
    const place = notePlace(largest, hasClues, digit)
    writeInCell(scene, cell, String(digit), { ...place, colour: SOFT_INK })
  }
}

export function drawDigits(
  scene: Scene,
  givens: readonly number[],
  hasClues: boolean,
  filling?: Filling,
  largest = scene.grid.width,
): void {
  const usual = DIGIT_SIZE * (hasClues || largest > 9 ? 0.9 : 1)
  const size = clamp(scene.smallestType / scene.cellSize, usual, LARGEST_DIGIT)
  const y = hasClues ? 0.29 + clueDepth(clueSize(scene, '0')) : 0.5
  for (const cell of scene.visible) {
    const digit = givens[cell] || filling?.values[cell]
    const bold = givens[cell] > 0
    if (digit) {
      writeInCell(scene, cell, String(digit), {
        size,
        y,
        bold,
        colour: bold ? INK : answerInk(scene),
      })
    } else if (filling?.corners) {
      drawPencilMarks(scene, cell, filling.notes?.[cell] ?? 0, filling.corners[cell], hasClues)
    } else if (filling?.notes?.[cell]) {
      drawNotes(scene, cell, filling.notes[cell], hasClues, largest)
    }
  }
}
