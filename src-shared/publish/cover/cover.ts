import type { Pen } from '@shared/draw/scene'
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
  /** Whether the end of the blurb had to be left off. */
  cutsBlurb: boolean
  /** Of the setter's artwork, as it is printed. */
  dotsPerInch?: number
  draw(pen: Pen, artwork?: Illustration): void
  /** The front alone, as it is trimmed. */
  drawFront(pen: Pen, artwork?: Illustration): void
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
  const artBox = {
    x: isWrapped ? 0 : frontAt,
    y: 0,
    width: isWrapped ? width : page.width + bleed,
    height,
  }
  const back = layOutBack(book, colours)

  function draw(pen: Pen, artwork?: Illustration) {
    const from = (x: number, drawPanel: () => void) => {
      pen.save()
      pen.translate(x, bleed)
      drawPanel()
      pen.restore()
    }
    pen.fillStyle = colours.ground
    pen.fillRect(-1, -1, width + 2, height + 2)
    if (artwork) drawArtwork(pen, artwork, artBox)
    from(bleed, () => back.draw(pen))
    from(frontAt, () => {
      pen.beginPath()
      pen.rect(0, -bleed, page.width + bleed, height)
      pen.clip()
      const { margin } = scaleOf(book)
      if (!coverArt) drawBadge(pen, book, colours, design.drawFront(pen, book, colours))
      else
        drawBadge(
          pen,
          book,
          colours,
          margin / 2 + (coverWords ? drawWordsOverArtwork(pen, book, colours) : margin / 4),
        )
    })
    if (!isWrapped || coverWords) from(frontAt - spine / 2, () => drawSpine(pen, book, colours))
  }

  return {
    width,
    height,
    spine,
    cutsBlurb: back.isCut,
    dotsPerInch: dotsPerInch(coverArt, artBox),
    draw,
    drawFront(pen, artwork) {
      pen.translate(-frontAt, -bleed)
      draw(pen, artwork)
    },
  }
}
