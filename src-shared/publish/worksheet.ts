import { range } from '@shared/base/lists'
import type { Pen } from '@shared/draw/scene'
import { arranged, inPages, keepsTypeLarge } from './arrange'
import { authorOf, itemsOf, type Edition, type Item } from './edition'
import { drawBlocks, headline, heightOf, paragraph, spaced, type Block } from './flow'
import { metricsFor } from './metrics'
import { pageNumbersIn, type Book, type Page, type Setting } from './page'
import { PRINT_RULES } from './print-rules'
import { housePassages, passageText, ruleEntries } from './rule-text'
import { drawRule } from './shapes'
import { directed, GREY, tidied, typeset, widthOf, write } from './type'

/** The share of a sheet that its heading and rules may take while it holds several puzzles. */
const DEEPEST_HEAD = 0.34

function nameLines({ metrics: { area, body } }: Setting): Block {
  const type = { size: body, colour: GREY }
  const height = 2.2 * body
  const drawLine = (pen: Pen, label: string, left: number, right: number) => {
    write(pen, label, left, height, type)
    drawRule(pen, left + widthOf(`${label}  `, type), right, height + 1)
  }
  return {
    height,
    draw(pen) {
      drawLine(pen, 'Name', 0, 0.62 * area.width)
      drawLine(pen, 'Date', 0.66 * area.width, area.width)
    },
  }
}

/** The rules of a sheet's puzzles. House rules are never cut short. */
function ruleLines(items: Item[], { options, metrics }: Setting): Block[] {
  const { area, body, folio } = metrics
  const [size, leading] = [Math.max(folio, 0.8 * body), 1.35]
  const lines = (text: string, mostLines?: number) =>
    spaced(0.3 * size, paragraph(text, { size }, { width: area.width, leading, mostLines }))
  const entries = options.rules ? ruleEntries(items, options) : []
  const mostLines = Math.floor((DEEPEST_HEAD * area.height) / (leading * size))
  const usual = entries.flatMap(({ name, passages }) => {
    const text = typeset(passages.map(passageText).join(' '))
    return lines(entries.length > 1 ? `${name}: ${text}` : text, mostLines)
  })
  const house = housePassages(items).flatMap(({ scope, text }) =>
    lines(`House rules for ${scope?.toLowerCase()}: ${typeset(text)}`),
  )
  return [...usual, ...house]
}

function sheetOf(items: Item[], setting: Setting) {
  const { title, options, metrics } = setting
  const { area, body, section, smallest, gap } = metrics
  const size = Math.max(smallest, 0.9 * section)
  const heading = headline(title, { size, bold: true }, area.width, smallest)
  const head = [
    ...heading,
    ...(options.nameLines ? [nameLines(setting)] : []),
    ...spaced(1.3 * body, options.rulesBeside ? [] : ruleLines(items, setting)),
  ]
  const measure = { width: area.width, leading: 1.7 }
  const keyHead = [...heading, ...paragraph('Answers', { size: 1.3 * body, colour: GREY }, measure)]
  const depth = Math.max(heightOf(head), heightOf(keyHead))
  const shown = options.part === 'answers' ? keyHead : head
  return {
    depth,
    boards: arranged(items, items.length, setting, depth + gap / 4),
    draw: (pen: Pen) => drawBlocks(pen, shown, 0, 0),
  }
}

/** Sheets that each stand alone, or their key, which has every answer where its puzzle was. */
export function layOutWorksheet(edition: Edition): Book {
  const options = { ...edition.options, author: authorOf(edition) }
  const title = tidied(options.heading) || tidied(edition.pack.title) || 'Puzzles'
  const items = itemsOf(edition)
  const setting = { title, options, items, metrics: metricsFor(options, PRINT_RULES.outerMargin) }
  const sheets = inPages(
    items,
    range(options.perPage, 1),
    (some) => sheetOf(some, setting),
    ({ boards, depth }) =>
      depth <= DEEPEST_HEAD * setting.metrics.area.height && keepsTypeLarge(boards, setting),
  )
  const section = options.part === 'answers' ? 'answers' : 'puzzles'
  const foot = sheets.length > 1 ? directed(title) : undefined
  const pages = sheets.map<Page>(({ boards, draw }) => ({ section, foot, boards, draw }))
  return { ...setting, pages, pageOf: pageNumbersIn([]) }
}
