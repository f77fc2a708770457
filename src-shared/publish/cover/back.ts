import { cheapest, range } from '@shared/base/lists'
import { PAPER, type Pen } from '@shared/draw/scene'
import { drawBlocks, heightOf, paragraph, prose, spaced } from '../flow'
import type { Book, Box } from '../page'
import { PRINT_RULES } from '../print-rules'
import { fillPanel } from '../shapes'
import { kindsOf, summaryOf } from '../summaries'
import type { Size } from '../trim'
import { directed } from '../type'
import { cardsFor, drawCard, type Card } from './cards'
import { scaleOf, titleType, type Colours } from './words'

const { barcode, outerMargin } = PRINT_RULES

/** Measured from the back's top left corner. */
export const barcodeOn = ({ width, height }: Size): Box => ({
  ...barcode,
  x: width - outerMargin - barcode.width,
  y: height - outerMargin - barcode.height,
})

/** The title and the blurb, which shrinks as far as it may to stay clear of the barcode. */
function backWords(book: Book, { ink, accent }: Colours, room: Size) {
  const { title, items, options } = book
  const { sized } = scaleOf(book)
  const measure = { width: room.width, leading: 1.45 }
  const heading = { ...measure, leading: 1.2, mostLines: 3 }
  const summary = summaryOf(items, options)
  const contents = `${kindsOf(items, options)}${options.answers ? ', with all the answers' : ''}.`
  const wordsAt = (size: number) => [
    ...paragraph(directed(title), titleType(book, sized(26), ink), heading),
    ...spaced(size / 2, paragraph(summary, { size, bold: true, colour: accent }, measure)),
    ...spaced(1.4 * size, prose(options.blurb.trim() || contents, { size, colour: ink }, measure)),
  ]
  const settings = [14, 12.5, 11.5, 10.5, 9.5].map((size) => wordsAt(sized(size)))
  const whole = settings.find((words) => heightOf(words) <= room.height)
  if (whole) return { words: whole, isCut: false }
  const smallest = settings[settings.length - 1]
  const cut = smallest.findIndex((_, i) => heightOf(smallest.slice(0, i + 1)) > room.height)
  return { words: smallest.slice(0, cut), isCut: true }
}

const ON_THE_FRONT = 3

/** The rows of boards that fill most of a room. */
function samplesIn(book: Book, room: Box, gap: number): Card[] {
  const ways = [1, 2, 3].flatMap((rows) =>
    [1, 2, 3].map((columns) => {
      const sideWithin = (length: number, count: number) => (length - (count - 1) * gap) / count
      const side = Math.min(
        sideWithin(room.width, Math.max(columns, 1.6)),
        sideWithin(room.height, rows),
      )
      const count = rows * columns
      const items = cardsFor(book, side)
        .slice(0, ON_THE_FRONT + count)
        .slice(-count)
      const [width, height] = [columns, rows].map((each) => each * (side + gap) - gap)
      return range(items.length === count ? count : 0).map((i) => ({
        item: items[i],
        x: room.x + (room.width - width + side) / 2 + (i % columns) * (side + gap),
        y: room.y + (room.height - height + side) / 2 + Math.floor(i / columns) * (side + gap),
        side,
        tilt: 0,
      }))
    }),
  )
  // Of two ways that fill about as much, the one with larger boards is better.
  return cheapest(ways, (cards) => -(cards.length ** 0.85) * (cards[0]?.side ?? 0) ** 2) ?? []
}

export function layOutBack(book: Book, colours: Colours) {
  const { page } = book.metrics
  const { coverArt, coverArtSpan, coverWords } = book.options
  const isOnArtwork = coverArt !== '' && coverArtSpan === 'wrap'
  const { margin } = scaleOf(book)
  const code = barcodeOn(page)
  const [left, top] = [1.2 * margin, 1.5 * margin]
  const room = { width: page.width - 2 * left, height: code.y - top - margin / 2 }
  const { words, isCut } =
    isOnArtwork && !coverWords ? { words: [], isCut: false } : backWords(book, colours, room)
  const taken = heightOf(words) + 0.6 * margin
  const below = { x: left, y: top + taken, width: room.width, height: room.height - taken }
  const samples = isOnArtwork ? [] : samplesIn(book, below, margin / 3)

  function draw(pen: Pen) {
    const box = { x: left, y: top, width: room.width, height: heightOf(words) }
    if (isOnArtwork && coverWords) fillPanel(pen, box, 0.4 * margin, colours.ground)
    drawBlocks(pen, words, left, top)
    for (const card of samples) drawCard(pen, book, card, colours.ground)
    pen.fillStyle = PAPER
    pen.fillRect(code.x, code.y, code.width, code.height)
  }
  return { isCut, draw }
}
