import { drawAt, type Pen } from '@shared/draw/scene'
import { drawBlocks, heightOf } from '../flow'
import { pixelsOf } from '../illustration'
import type { Box, Illustration, Setting } from '../page'
import { INCH } from '../print-rules'
import { fillPanel } from '../shapes'
import type { Size } from '../trim'
import { frontWords, stacked, type Colours } from './words'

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
  drawAt(pen, box.x, box.y, () => {
    pen.beginPath()
    pen.rect(0, 0, box.width, box.height)
    pen.clip()
    picture.drawIn({ x: (box.width - width) / 2, y: (box.height - height) / 2, width, height })
  })
}

/** On a panel, so that they can be read whatever lies under them. Gives the panel's foot. */
export function drawWordsOverArtwork(pen: Pen, setting: Setting, colours: Colours): number {
  const { margin, width, title, summary, author } = frontWords(setting, colours, 'center', 1.4)
  const words = stacked(margin / 5, title, summary, author)
  const pad = 0.4 * margin
  const box = { x: margin + pad, y: margin + pad, width, height: heightOf(words) }
  fillPanel(pen, box, pad, colours.ground)
  drawBlocks(pen, words, box.x, box.y)
  return box.y + box.height + pad
}
