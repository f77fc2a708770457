import { clamp } from '@shared/base/lists'
import type { Pen } from '@shared/draw/scene'
import type { Book } from '../page'
import { PRINT_RULES } from '../print-rules'
import { directed, shortened, tidied, widthOf, write, type Type } from '../type'
import { scaleOf, titleType, type Colours } from './words'

const { bleed, papers, smallestType, spineMargin, spineTextFromPages } = PRINT_RULES

/** How far letters reach over and under the baseline, as shares of the type's size. */
const PLAIN_REACH = { over: 0.79, under: 0.22 }
const WIDEST_REACH = { over: 1.12, under: 0.3 }

/** Text with no accent, and no other sign that stands taller than a bracket. */
const PLAIN = /^[\w\s!-#%-/:-@‘-”–—]*$/

export const spineOf = ({ pages, options }: Book): number =>
  pages.length * papers[options.paper].thickness

/** How the spine's text is set, or undefined if none that can be read keeps clear of the folds. */
function settingOf(book: Book) {
  const { over, under } =
    !book.options.coverFont && PLAIN.test(book.title + book.options.volume + book.options.author)
      ? PLAIN_REACH
      : WIDEST_REACH
  const spine = spineOf(book)
  const fitting = (spine - 2 * spineMargin) / (over + under)
  if (book.pages.length < spineTextFromPages || fitting < smallestType) return undefined
  const size = Math.min(clamp(0.46 * spine, smallestType, 20), fitting)
  return { size, baseline: (size * (over - under)) / 2 }
}

/** Reads from the top down. The origin is the middle of the spine's top. */
export function drawSpine(pen: Pen, book: Book, { ground, ink, accent }: Colours): void {
  const setting = settingOf(book)
  if (!setting) return
  const { size, baseline } = setting
  const { margin } = scaleOf(book)
  const length = book.metrics.page.height - 2 * margin
  const authorType: Type = { size, colour: accent, align: 'right' }
  const type = titleType(book, size, ink)
  const title = [book.title, tidied(book.options.volume)].filter(Boolean).join(' · ')
  const author = shortened(directed(book.options.author), authorType, 0.38 * length)
  const room = length - widthOf(author, authorType) - 2 * size
  // Artwork may run under it.
  pen.fillStyle = ground
  pen.fillRect(-spineOf(book) / 2, -bleed, spineOf(book), book.metrics.page.height + 2 * bleed)
  pen.rotate(Math.PI / 2)
  write(pen, shortened(directed(title), type, room), margin, baseline, type)
  write(pen, author, margin + length, baseline, authorType)
}
