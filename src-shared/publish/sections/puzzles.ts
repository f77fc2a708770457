import { PALETTE } from '@shared/board/palette'
import { PAPER, type Pen } from '@shared/draw/scene'
import { arranged, inPages, keepsTypeLarge } from '../arrange'
import type { Chapter } from '../chapters'
import { drawBlocks, headline, heightOf, paragraph, spaced, type Block } from '../flow'
import { PER_PAGE } from '../options'
import { accentOf, type Page, type Section, type Setting } from '../page'
import { fillRounded } from '../shapes'
import { kindsOf, levelsOf, numbersOf } from '../summaries'
import { BLACK, directed, GREY, write, type Type } from '../type'

/** The chapter's number, on a tile of its own colour. */
function numberTile(number: number, width: number, { options, metrics }: Setting): Block {
  const size = Math.max(metrics.smallest, metrics.display * (number < 100 ? 1 : 0.75))
  const side = 2.1 * Math.max(size, metrics.display)
  const { colour } = PALETTE[(number - 1) % PALETTE.length]
  const draw = (pen: Pen) => {
    const tile = { x: (width - side) / 2, y: 0, width: side, height: side }
    fillRounded(pen, tile, side / 6, options.monochrome ? BLACK : colour)
    const ink = options.monochrome ? PAPER : BLACK
    const type: Type = { size, bold: true, align: 'center', colour: ink }
    write(pen, String(number), width / 2, side / 2 + 0.36 * size, type)
  }
  return { height: side, draw }
}

function openingPage({ title, items }: Chapter, number: number, setting: Setting): Page {
  const { options, metrics } = setting
  const { area, display, body, leading, smallest } = metrics
  const width = 0.84 * area.width
  const measure = { width, leading, mostLines: 3 }
  const centred = (text: string, type: Type) =>
    paragraph(text === title ? '' : text, { ...type, align: 'center' }, measure)
  const heading = headline(title, { size: display, bold: true, align: 'center' }, width, smallest)
  const accent = { size: 1.2 * body, bold: true, colour: accentOf(options) }
  const facts = [levelsOf(items, options), kindsOf(items, options)]
  const blocks = [
    numberTile(number, width, setting),
    ...spaced(0.8 * display, heading),
    ...spaced(1.4 * body, centred(numbersOf(items), accent)),
    ...spaced(
      0.4 * body,
      facts.flatMap((text) => centred(text, { size: body, colour: GREY })),
    ),
  ]
  const top = Math.max(0, 0.36 * (area.height - heightOf(blocks)))
  return {
    section: 'chapter',
    draw: (pen) => drawBlocks(pen, blocks, (area.width - width) / 2, top),
  }
}

/** `number` is the chapter's, from 1. */
export function chapterSection(chapter: Chapter, number: number, setting: Setting): Section {
  const { title, items } = chapter
  const pages = inPages(
    items,
    PER_PAGE.filter((count) => count <= setting.options.perPage),
    (some, places) => ({
      section: 'puzzles' as const,
      foot: directed(title) || 'Puzzles',
      boards: arranged(some, places, setting),
    }),
    ({ boards }) => keepsTypeLarge(boards, setting),
  )
  if (!title) return { pages, entry: { name: 'Puzzles' } }
  return {
    pages: [openingPage(chapter, number, setting), ...pages],
    entry: { name: title, number, detail: numbersOf(items) },
    startsOnRight: true,
  }
}
