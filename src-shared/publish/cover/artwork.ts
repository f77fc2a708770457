import type { Pen } from '@shared/draw/scene'
import { drawBlocks, heightOf } from '../flow'
import { pixelsOf } from '../illustration'
import type { Box, Illustration, Setting } from '../page'
import { INCH } from '../print-rules'
import { fillRounded } from '../shapes'
import type { Size } from '../trim'
import type { Colours } from './designs'
import { frontWords, stacked } from './words'

/** The picture is cropped evenly to fill its box. */
const scaleFor = (picture: Size, box: Size) =>
  Math.max(box.width / picture.width, box.height / picture.height)

export function dotsPerInch(url: string, box: Size): number | undefined {
  const pixels = pixelsOf(url)
  return pixels && INCH / scaleFor(pixels, box)
}

export function drawArtwork(pen: Pen, picture: Illustration, box: Box): void {
  const scale = scaleFor(picture, box)
  const [width, height] = [scale * picture.width, scale * picture.height]
  pen.save()
  pen.beginPath()
  pen.rect(box.x, box.y, box.width, box.height)
  pen.clip()
  picture.drawIn({
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
  })
  pen.restore()
}

/** On a panel, so that they can be read whatever lies under them. Gives the panel's foot. */
export function drawWordsOverArtwork(pen: Pen, setting: Setting, colours: Colours): number {
  const { margin, width, title, summary, author } = frontWords(setting, colours, 'center', 1.4)
  const words = stacked(margin / 5, title, summary, author)
  const pad = 0.4 * margin
  const panel = { x: margin, y: margin, width: width + 2 * pad, height: heightOf(words) + 2 * pad }
  fillRounded(pen, panel, pad / 2, colours.ground)
  drawBlocks(pen, words, margin + pad, margin + pad)
  return margin + panel.height
}
