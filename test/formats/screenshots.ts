import { createCanvas } from 'canvas'

import { expect } from 'vitest'
import { readScreenshot } from '@main/formats/screenshot'
import { drawBoard, sceneFor } from '@shared/puzzles/draw'
import type { Pen } from '@shared/draw/scene'
import { Random } from '@shared/base/random'
import { renumbered } from '@shared/board/regions'
import { grownRegions } from './boards'
import { pictureOf } from './pictures'

export const queens = (size, seed = size) => ({
  kind: 'queens',
  size,
  regions: grownRegions(new Random(seed), size),
})
export const picture = (puzzle, options = {}) => pictureOf(puzzle, new Random(1), options)

export function painted(puzzle, style = {}) {
  const canvas = createCanvas(700, 700)
  const pen = canvas.getContext('2d') as unknown as Pen
  pen.translate(30, 30)
  drawBoard(sceneFor(pen, puzzle, 64, { regionMarks: 'none', monochrome: false, ...style }), puzzle)
  return canvas.encodeSync('png')
}

export async function expectRead(puzzle, options) {
  const { bytes, rectangle } = picture(puzzle, options)
  const reading = await readScreenshot(bytes)
  expect(reading.regions).toEqual(renumbered(puzzle.regions))
  for (const [measure, value] of Object.entries(rectangle)) {
    expect(Math.abs(reading.rectangle[measure] - value)).toBeLessThan(rectangle.width / 50)
  }
  return reading
}
