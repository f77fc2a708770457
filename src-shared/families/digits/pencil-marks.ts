import { bitsOf } from '@shared/base/bits'
import { answerInk, SOFT_INK, writeInCell, type Scene } from '@shared/draw/scene'

/* All in shares of a cell. */
const CENTRE_SIZE = 0.3
const CORNER_SIZE = 0.25
const FIGURE_WIDTH = 0.62
const LINE_WIDTH = 0.82

/** Up to this many figures stay on one line. */
const LINE_LENGTH = 5

const sizeToFit = (text: string, largest: number) =>
  Math.min(largest, LINE_WIDTH / (FIGURE_WIDTH * text.length))

function drawCentre(scene: Scene, cell: number, digits: number[], middle: number): void {
  const hasTens = scene.grid.width > 9 || digits.some((digit) => digit > 9)
  const textOf = (some: number[]) => some.join(hasTens ? '\u2009' : '')
  const count = Math.ceil(Math.sqrt(textOf(digits).length / LINE_LENGTH))
  const perLine = Math.ceil(digits.length / count)
  const lines = Array.from({ length: count }, (_, i) =>
    textOf(digits.slice(i * perLine, (i + 1) * perLine)),
  )
  const size = Math.min(0.46 / count, ...lines.map((line) => sizeToFit(line, CENTRE_SIZE)))
  lines.forEach((line, i) => {
    const y = middle + (i - (count - 1) / 2) * size * 0.9
    writeInCell(scene, cell, line, { size, y, colour: answerInk(scene) })
  })
}

/** Spreads digits along the top or the foot of a cell. A lone one goes at `start`. */
function drawEdge(scene: Scene, cell: number, digits: number[], y: number, start: number): void {
  const size = sizeToFit(digits.join(''), CORNER_SIZE)
  digits.forEach((digit, i) => {
    const x = start + (i * (0.79 - start)) / Math.max(digits.length - 1, 1)
    writeInCell(scene, cell, String(digit), { size, x, y, colour: SOFT_INK })
  })
}

/** A player's marks, as masks. The top left corner is kept free on a board with clues. */
export function drawPencilMarks(
  scene: Scene,
  cell: number,
  centre: number,
  corner: number,
  hasClues: boolean,
): void {
  if (centre) drawCentre(scene, cell, bitsOf(centre), hasClues ? 0.52 : 0.5)
  const digits = bitsOf(corner)
  const onTop = hasClues ? 1 : Math.max(2, Math.ceil(digits.length / 2))
  drawEdge(scene, cell, digits.slice(0, onTop), 0.21, hasClues ? 0.79 : 0.21)
  drawEdge(scene, cell, digits.slice(onTop), 0.8, 0.21)
}
