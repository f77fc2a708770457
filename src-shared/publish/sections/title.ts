import { PALETTE } from '@shared/board/palette'
import type { Pen } from '@shared/draw/scene'
import { drawBlocks, headline, heightOf, paragraph, spaced } from '../flow'
import { accentOf, type Box, type Illustration, type Section, type Setting } from '../page'
import { kindsOf, summaryOf } from '../summaries'
import { directed, GREY, typeset, type Type } from '../type'

/** A square of tiles, each given by the number of its colour. */
const EMBLEM = ['0011', '0221', '0221', '3331']
const EMBLEM_GREYS = ['#888888', '#cccccc', '#000000', '#555555']

function drawEmblem(pen: Pen, monochrome: boolean, { x: left, y: top, width }: Box): void {
  const pitch = width / EMBLEM.length
  pen.lineWidth = 0.3 * pitch
  pen.lineJoin = 'round'
  EMBLEM.forEach((row, down) =>
    [...row].map(Number).forEach((colour, across) => {
      pen.fillStyle = pen.strokeStyle = monochrome ? EMBLEM_GREYS[colour] : PALETTE[colour].colour
      pen.beginPath()
      const [x, y] = [left + (across + 0.21) * pitch, top + (down + 0.21) * pitch]
      pen.rect(x, y, 0.58 * pitch, 0.58 * pitch)
      pen.fill()
      pen.stroke()
    }),
  )
}

export function titleSection({ title, items, options, metrics }: Setting): Section {
  const { area, display, body, leading, smallest } = metrics
  const [left, width] = [0.06 * area.width, 0.88 * area.width]
  function centred(text: string, type: Type, mostLines: number, room = width) {
    const measure = {
      x: (width - room) / 2,
      width: room,
      leading: Math.min(leading, 1.35),
      mostLines,
    }
    return paragraph(text, { ...type, align: 'center' }, measure)
  }
  const accent = { size: 1.2 * body, bold: true, colour: accentOf(options) }
  const kindType = { size: body, colour: GREY }
  const kinds = centred(kindsOf(items, options), kindType, 4, Math.min(width, 28 * body))
  const words = [
    ...headline(title, { size: display, bold: true, align: 'center' }, width, smallest),
    ...spaced(0.9 * body, centred(typeset(options.subtitle), { size: 1.4 * body }, 4)),
    ...spaced(2.2 * body, centred(summaryOf(items, options), accent, 2)),
    ...spaced(0.5 * body, kinds),
  ]
  const byline = centred(directed(options.author), { size: 1.3 * body }, 2)
  const bylineTop = 0.97 * area.height - heightOf(byline)
  /** What the words leave for a picture and the space round it. */
  const spare = Math.max(0, bylineTop - heightOf(words) - 2 * display)

  function draw(pen: Pen, picture?: Illustration) {
    const emblem = options.emblem ? 2.4 * display : 0
    const natural = picture ?? { width: 1, height: 1 }
    const tallest = Math.min(picture ? 0.36 * area.height : emblem, spare)
    const scale = Math.min(tallest / natural.height, (0.8 * width) / natural.width)
    const size = { width: scale * natural.width, height: scale * natural.height }
    const box = { ...size, x: (area.width - size.width) / 2, y: 0.3 * (spare - size.height) }
    if (picture) picture.drawIn(box)
    else if (box.height > display) drawEmblem(pen, options.monochrome, box)
    drawBlocks(pen, words, left, box.y + box.height + display)
    drawBlocks(pen, byline, left, bylineTop)
  }
  return { pages: [{ section: 'title', draw }] }
}
