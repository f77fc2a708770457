import { drawAt, type Pen } from '@shared/draw/scene'
import type { Book, Illustration } from '../page'
import { PRINT_RULES } from '../print-rules'
import type { Size } from '../trim'
import { dotsPerInch, drawArtwork, drawWordsOverArtwork } from './artwork'
import { layOutBack } from './back'
import { DESIGNS } from './designs'
import { drawSpine, spineOf } from './spine'
import { drawBadge, scaleOf } from './words'

const { bleed } = PRINT_RULES

/** Back, spine and front on one page, with its bleed. */
export interface Cover extends Size {
  spine: number
  /** Where the front starts. */
  frontAt: number
  /** Whether the end of the blurb had to be left off. */
  cutsBlurb: boolean
  /** Of the setter's artwork, as it is printed. */
  dotsPerInch?: number
  draw(pen: Pen, artwork?: Illustration): void
}

export function layOutCover(book: Book): Cover {
  const { options, metrics } = book
  const { coverArt, coverArtSpan, coverWords } = options
  const { page } = metrics
  const design = DESIGNS[coverArt ? 'fan' : options.coverDesign]
  const colours = design.colours(options.coverColour)
  const spine = spineOf(book)
  const [width, height] = [2 * (page.width + bleed) + spine, page.height + 2 * bleed]
  const frontAt = bleed + page.width + spine
  const isWrapped = coverArt !== '' && coverArtSpan === 'wrap'
  const artAt = isWrapped ? 0 : frontAt
  const artBox = { x: artAt, y: 0, width: width - artAt, height }
  const back = layOutBack(book, colours)

  /** Gives how far down a badge has room. */
  function drawFrontWords(pen: Pen): number {
    if (!coverArt) return design.drawFront(pen, book, colours)
    const { margin } = scaleOf(book)
    return margin / 2 + (coverWords ? drawWordsOverArtwork(pen, book, colours) : margin / 4)
  }

  function draw(pen: Pen, artwork?: Illustration) {
    pen.fillStyle = colours.ground
    pen.fillRect(-1, -1, width + 2, height + 2)
    if (artwork) drawArtwork(pen, artwork, artBox)
    drawAt(pen, bleed, bleed, () => back.draw(pen))
    drawAt(pen, frontAt, bleed, () => {
      pen.beginPath()
      pen.rect(0, -bleed, page.width + bleed, height)
      pen.clip()
      drawBadge(pen, book, colours, drawFrontWords(pen))
    })
    if (!isWrapped || coverWords)
      drawAt(pen, frontAt - spine / 2, bleed, () => drawSpine(pen, book, colours))
  }

  const dots = dotsPerInch(coverArt, artBox)
  return { width, height, spine, frontAt, cutsBlurb: back.isCut, dotsPerInch: dots, draw }
}
