import { plural } from '@shared/base/words'
import { PAPER, type Pen } from '@shared/draw/scene'
import { directed } from '../direction'
import { drawBlocks, heightOf, paragraph, prose, spaced, type Block } from '../flow'
import type { Book } from '../page'
import { PRINT_RULES } from '../print-rules'
import { kindsOf, summaryOf } from '../summaries'
import type { Size } from '../trim'
import { cardsFor, drawCard } from './cards'
import { DESIGNS, scaleOf, type Colours } from './designs'
import { drawSpine, spineOf } from './spine'

const { bleed, barcode, outerMargin } = PRINT_RULES

/** Back, spine and front on one page, with its bleed. */
export interface Cover extends Size {
  spine: number
  /** Whether the end of the blurb had to be left off. */
  cutsBlurb: boolean
  draw(pen: Pen): void
}

/** The title and the blurb, which shrinks as far as it may to stay clear of the barcode. */
function backWords(book: Book, { ink, accent }: Colours, room: Size) {
  const { title, items, options } = book
  const { sized } = scaleOf(book)
  const measure = { width: room.width, leading: 1.45 }
  const wordsAt = (size: number) => [
    ...paragraph(
      directed(title),
      { size: sized(22), bold: true, colour: ink },
      { ...measure, leading: 1.2, mostLines: 3 },
    ),
    ...spaced(
      size / 2,
      paragraph(summaryOf(items, options), { size, bold: true, colour: accent }, measure),
    ),
    ...spaced(
      1.4 * size,
      prose(
        options.blurb.trim() || `${plural(items.length, 'puzzle')}: ${kindsOf(items, options)}.`,
        { size, colour: ink },
        measure,
      ),
    ),
  ]
  const settings = [12.5, 11.5, 10.5, 9.5].map((size) => wordsAt(sized(size)))
  const whole = settings.find((words) => heightOf(words) <= room.height)
  if (whole) return { words: whole, isCut: false }
  const words: Block[] = []
  for (const line of settings[settings.length - 1]) {
    if (heightOf([...words, line]) > room.height) break
    words.push(line)
  }
  return { words, isCut: true }
}

const BACK_CARDS = 3

function layOutBack(book: Book, colours: Colours) {
  const { width, height } = book.metrics.page
  const { margin } = scaleOf(book)
  const code = { x: width - outerMargin - barcode.width, y: height - outerMargin - barcode.height }
  const top = 1.5 * margin
  const room = { width: width - 2.4 * margin, height: code.y - top - margin / 2 }
  const { words, isCut } = backWords(book, colours, room)
  const gap = margin / 3
  const side = (room.width - (BACK_CARDS - 1) * gap) / BACK_CARDS
  const spare = room.height - heightOf(words) - side - margin
  // The first few are on the front.
  const samples =
    spare < 0
      ? []
      : cardsFor(book, side)
          .slice(0, 2 * BACK_CARDS)
          .slice(-BACK_CARDS)

  function draw(pen: Pen) {
    drawBlocks(pen, words, 1.2 * margin, top)
    samples.forEach((item, i) => {
      const x = 1.2 * margin + i * (side + gap) + side / 2
      const y = top + heightOf(words) + margin + side / 2
      drawCard(pen, book, { item, x, y, side, tilt: 0 }, colours.ground)
    })
    pen.fillStyle = PAPER
    pen.fillRect(code.x, code.y, barcode.width, barcode.height)
  }
  return { isCut, draw }
}

export function layOutCover(book: Book): Cover {
  const { options, metrics } = book
  const { page } = metrics
  const design = DESIGNS[options.coverDesign]
  const colours = design.colours(options.coverColour)
  const spine = spineOf(book)
  const [width, height] = [2 * (page.width + bleed) + spine, page.height + 2 * bleed]
  const back = layOutBack(book, colours)

  function draw(pen: Pen) {
    const from = (x: number, drawPanel: () => void) => {
      pen.save()
      pen.translate(bleed + x, bleed)
      drawPanel()
      pen.restore()
    }
    pen.fillStyle = colours.ground
    pen.fillRect(-1, -1, width + 2, height + 2)
    from(0, () => back.draw(pen))
    from(page.width + spine, () => {
      pen.beginPath()
      pen.rect(0, -bleed, page.width + bleed, height)
      pen.clip()
      design.drawFront(pen, book, colours)
    })
    from(page.width + spine / 2, () => drawSpine(pen, book, colours))
  }
  return { width, height, spine, cutsBlurb: back.isCut, draw }
}
