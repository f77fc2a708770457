import { createCanvas } from 'canvas'

import { expect, test } from 'vitest'
import { readScreenshot } from '@main/formats/screenshot'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

import { expectRead, painted, picture, queens } from './screenshots'

test('a half-solved board on a page is read', () =>
  expectRead(queens(8), { page: 'browser', crossed: 0.3, quality: 80 }))

const blank = createCanvas(300, 300)

function claiming(width, height) {
  const bytes = blank.encodeSync('png')
  bytes.writeUInt32BE(width, 16)
  bytes.writeUInt32BE(height, 20)
  return bytes
}

test.each([
  [() => blank.encodeSync('png'), /no Queens board was found/],
  [() => createCanvas(1, 1).encodeSync('jpeg'), /no Queens board was found/],
  [() => painted(blankPuzzle('sudoku')), /seems to show a Sudoku/],
  [() => picture({ size: 6, regions: Array(36).fill(0) }).bytes, /6×6 grid has 1 region/],
  [() => blank.encodeSync('webp'), /WEBP format; save it as PNG or JPEG/],
  [() => blank.encodeSync('png').subarray(0, 10), /damaged or cut short/],
  [() => blank.encodeSync('png').subarray(0, 40), /damaged or cut short/],
  [() => claiming(9000, 9000), /9000×9000 pixels, and the limit is 50 megapixels/],
  [() => claiming(1, 30_000), /20,000 a side/],
])('a picture that cannot be read says why (%#)', (bytes, message) =>
  expect(readScreenshot(bytes())).rejects.toThrow(message),
)

test('the command line reads a picture by its content, and warns of doubt', () => {
  const files = scratch()
  const convert = (bytes) => regent(['convert', files.write('board.dat', bytes), '--to', 'jsonl'])
  const clean = convert(picture(queens(7), { quality: 80 }).bytes)
  expect([clean.status, clean.json(), clean.stderr]).toEqual([0, [queens(7)], ''])
  const covered = convert(picture(queens(8), { smudged: 27 }).bytes)
  expect(covered.stderr).toMatch(/warning: .*1 cell may be misread \(r4c4\)/)
  expect(convert(claiming(9000, 9000))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/the limit is/),
  })
})
