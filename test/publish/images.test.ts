import { createCanvas, loadImage } from 'canvas'
import { expect, test } from 'vitest'
import { printedPages } from '@main/publish/book'
import { imageOf, penOf } from '@main/publish/canvas'
import { CONSTRAINTS } from '@shared/constraints'
import { sampleOf } from '@shared/constraints/places'
import { PLAIN_STYLE } from '@shared/draw/scene'
import { RULES } from '@shared/kinds'
import { boardPicture } from '@shared/publish/pictures'
import { printFlaws } from '@shared/publish/print-flaws'
import { editionOf } from './support'

const marked = {
  ...RULES.sudoku.examples[0].puzzle,
  constraints: CONSTRAINTS.map(sampleOf),
  regions: [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3],
  colours: { 0: '#101040' },
}

const EXAMPLES = [...Object.values(RULES).flatMap(({ examples }) => examples), { puzzle: marked }]

function pixelsOf({ width, height }, draw) {
  const context = createCanvas(width, height).getContext('2d')
  context.fillStyle = '#ffffff'
  context.fillRect(0, 0, width, height)
  draw(penOf(context))
  return Buffer.from(context.getImageData(0, 0, width, height).data)
}

test.each(EXAMPLES)(
  'the PNG and the SVG of a $puzzle.kind are what a canvas draws',
  async ({ puzzle, solution }) => {
    const picture = boardPicture(puzzle, PLAIN_STYLE, solution)
    const drawn = pixelsOf(picture, picture.draw)
    const [png, svg] = await Promise.all(['png', 'svg'].map((format) => imageOf(format, picture)))
    const [fromPng, fromSvg] = (await Promise.all([png, svg].map((file) => loadImage(file)))).map(
      (image) => pixelsOf(picture, (pen) => pen.drawImage(image, 0, 0)),
    )
    expect(fromPng.equals(drawn)).toBe(true)
    const unlike = drawn.reduce(
      (count, level, i) => count + (Math.abs(level - fromSvg[i]) > 100),
      0,
    )
    expect(unlike / drawn.length).toBeLessThan(0.001)
  },
)

test('the pages for a printer carry the title page’s picture', async () => {
  const canvas = createCanvas(20, 20)
  Object.assign(canvas.getContext('2d'), { fillStyle: '#f00' }).fillRect(0, 0, 20, 20)
  const edition = editionOf([EXAMPLES[0].puzzle], { picture: canvas.toDataURL('image/png') })
  const [titlePage] = (await printedPages(edition, () => {})).pages
  const [, source] = /<image [^>]*href="(data:image\/[^"]*)"/.exec(titlePage)
  const image = await loadImage(source)
  const context = createCanvas(1, 1).getContext('2d')
  context.drawImage(image, 0, 0)
  const [red, green] = context.getImageData(0, 0, 1, 1).data
  expect(red - green).toBeGreaterThan(240)
})

test('a board is still drawn where large print leaves it no room', async () => {
  const puzzle = { ...RULES.pipes.examples[0].puzzle, notes: 'Many words. '.repeat(80) }
  const options = { trim: '4x6', largePrint: true, hints: true, notes: true, rulesBeside: true }
  const edition = editionOf([puzzle], options)
  expect((await printedPages(edition, () => {})).pages.length).toBeGreaterThan(1)
  expect(printFlaws(edition).filter(({ index }) => index === 0)).toHaveLength(1)
})
