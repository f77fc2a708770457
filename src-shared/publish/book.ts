import { cheapest, clamp, groupBy, range } from '@shared/base/lists'
import { rulesOf } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import { directed } from './direction'
import { authorOf, itemsOf, kindNameOf, type Edition, type Item } from './edition'
import { metricsFor, type Metrics } from './metrics'
import type { PublishOptions } from './options'
import { PRINT_RULES } from './print-rules'
import type { Size } from './trim'
import { tidied } from './type'

/** Measured from the top left corner of the type area. */
export interface Box extends Size {
  x: number
  y: number
}

/** Where a board lies. Its heading goes above the box, and its caption below. */
export interface Placed extends Box {
  item: Item
  /** The room round the box that the board may also draw in. */
  overhang: number
}

export interface RuleEntry {
  name: string
  text: string
  numbers: number[]
}

export type Page =
  | { section: 'title' }
  | { section: 'rules'; opens: boolean; entries: RuleEntry[] }
  | { section: 'puzzles' | 'answers'; opens: boolean; boards: Placed[] }

export interface Book {
  title: string
  options: PublishOptions
  metrics: Metrics
  items: Item[]
  pages: Page[]
  /** The number of the page that has each puzzle, and each answer, by the puzzle's number. */
  pageOf: Record<'puzzles' | 'answers', Map<number, number>>
}

/** Fills pages in order. The first has less room, because the section's heading is on it. */
function paginate<T>(blocks: T[], heightOf: (block: T) => number, metrics: Metrics): T[][] {
  const pages: T[][] = []
  let room = 0
  for (const block of blocks) {
    if (heightOf(block) > room) {
      room = metrics.area.height - (pages.length === 0 ? metrics.sectionHead : 0)
      pages.push([])
    }
    pages[pages.length - 1].push(block)
    room -= heightOf(block)
  }
  return pages
}

/** Wider than the average letter, so that a page's text never needs more lines than it was given. */
const LETTER_WIDTH = 0.56

function rulePages(items: Item[], options: PublishOptions, metrics: Metrics): Page[] {
  const textOf = ({ puzzle }: Item) => rulesOf(puzzle).instructions(puzzle)
  const byName = groupBy(items, ({ puzzle }) => kindNameOf(puzzle, options))
  const entries = [...byName].flatMap(([name, named]) => {
    return [...groupBy(named, textOf)].map(([text, alike]) => ({
      name,
      text,
      numbers: alike.map(({ number }) => number),
    }))
  })
  const { body, leading, prose } = metrics
  const heightOf = ({ text }: RuleEntry) =>
    (Math.ceil((text.length * body * LETTER_WIDTH) / prose) + 2) * body * leading
  return paginate(entries, heightOf, metrics).map((entries, i) => ({
    section: 'rules',
    opens: i === 0,
    entries,
  }))
}

/** A small board is not blown up past this, since nobody writes that large. */
const LARGEST_CELL = 64

/** The largest board of the item's shape that fits, centred across the room and at its top. */
function placed(item: Item, room: Box): Placed {
  const grid = gridOf(item.puzzle)
  const { overhang = 0 } = rulesOf(item.puzzle).print
  const [width, height] = [room.width - 2 * overhang, room.height - 2 * overhang]
  const cell = Math.min(width / grid.width, height / grid.height)
  const [x, y] = [room.x + overhang, room.y + overhang]
  return { item, overhang, x, y, width, height: cell * grid.height }
}

/** The lines under a board, after its caption. */
export function footnotesOf({ puzzle }: Item, options: PublishOptions): string[] {
  const author = tidied(puzzle.author)
  return [
    ...(rulesOf(puzzle).print.notes?.(puzzle, options.monochrome) ?? []),
    ...(author && author !== options.author ? [`By ${directed(author)}`] : []),
  ]
}

function puzzlePage(items: Item[], options: PublishOptions, metrics: Metrics): Placed[] {
  const { area, gap, head, small, leading } = metrics
  const lines = 1 + Math.max(1, ...items.map((item) => footnotesOf(item, options).length))
  const foot = lines * small * leading + small / 2
  const arrangements = range(options.perPage, 1)
    .filter((columns) => options.perPage % columns === 0)
    .map((columns) => {
      const rows = options.perPage / columns
      const width = (area.width - (columns - 1) * gap) / columns
      const height = (area.height - ((rows - 1) * gap) / 2) / rows - head - foot
      return { columns, rows, height, side: Math.min(width, height) }
    })
  const { columns, rows, height, side } = cheapest(arrangements, ({ side }) => -side)!
  const across = Math.min(2 * gap, (area.width - columns * side) / Math.max(1, columns - 1))
  const left = (area.width - columns * side - (columns - 1) * across) / 2
  const pitch = (area.height + gap / 2) / rows
  return items.map((item, i) => {
    const grid = gridOf(item.puzzle)
    const width = Math.min(side, Math.max(grid.width * LARGEST_CELL, side * 0.7))
    const tallest = Math.min(height, Math.max(width, (width * grid.height) / grid.width))
    return placed(item, {
      x: left + (i % columns) * (side + across) + (side - width) / 2,
      y: Math.floor(i / columns) * pitch + head + (height - Math.max(side, tallest)) * 0.35,
      width,
      height: tallest,
    })
  })
}

function puzzlePages(items: Item[], options: PublishOptions, metrics: Metrics): Page[] {
  const { perPage } = options
  return range(Math.ceil(items.length / perPage)).map((i) => ({
    section: 'puzzles',
    opens: i === 0,
    boards: puzzlePage(items.slice(i * perPage, (i + 1) * perPage), options, metrics),
  }))
}

const SMALLEST_ANSWER = 104

/** Answers flow in rows, each as small as can still be read. */
function answerPages(items: Item[], metrics: Metrics): Page[] {
  const { area, answerGap: gap, answerHead, sectionHead } = metrics
  const tallest = area.height - sectionHead - answerHead - gap
  const sideFor = (columns: number) =>
    Math.min(tallest, (area.width - (columns - 1) * gap) / columns)
  const most = clamp(Math.floor((area.width + gap) / (SMALLEST_ANSWER + gap)), 1, 4)
  const sides = range(most, 1).map(sideFor)
  const rows: Placed[][] = []
  let x = Infinity
  for (const item of items) {
    const { width, height } = gridOf(item.puzzle)
    const { smallestCell, overhang = 0 } = rulesOf(item.puzzle).print
    const needed = Math.max(width, height) * smallestCell + 2 * overhang
    const side =
      sides.slice(1).findLast((side) => side >= needed) ?? clamp(needed, sideFor(2), sides[0])
    if (Math.floor(x + side) > area.width) {
      rows.push([])
      x = 0
    }
    rows[rows.length - 1].push(placed(item, { x, y: 0, width: side, height: side }))
    x += side + gap
  }
  const heightOf = (row: Placed[]) =>
    answerHead + Math.max(...row.map(({ height, overhang }) => height + 2 * overhang)) + gap
  return paginate(rows, heightOf, metrics).map((rows, i) => {
    let top = i === 0 ? sectionHead : 0
    const boards = rows.flatMap((row) => {
      const y = top + answerHead
      top += heightOf(row)
      return row.map((board) => ({ ...board, y: y + board.y }))
    })
    return { section: 'answers', opens: i === 0, boards }
  })
}

function pagesOf(items: Item[], options: PublishOptions, metrics: Metrics): Page[] {
  return [
    ...(options.titlePage ? [{ section: 'title' as const }] : []),
    ...(options.rules ? rulePages(items, options, metrics) : []),
    ...puzzlePages(items, options, metrics),
    ...(options.answers ? answerPages(items, metrics) : []),
  ]
}

/** A wider gutter can add pages, which can call for a wider gutter still. */
function bound(
  items: Item[],
  options: PublishOptions,
  [gutter, ...wider] = PRINT_RULES.gutters,
): Pick<Book, 'metrics' | 'pages'> {
  const isTooThick = (pages: number) => pages > gutter.upToPages && wider.length > 0
  if (isTooThick(items.length / options.perPage)) return bound(items, options, wider)
  const metrics = metricsFor(options, gutter.width)
  const pages = pagesOf(items, options, metrics)
  return isTooThick(pages.length) ? bound(items, options, wider) : { metrics, pages }
}

/** Decides what goes where. It measures no text, so the preview and the PDF cannot disagree. */
export function layOutBook(edition: Edition): Book {
  const items = itemsOf(edition)
  const options = { ...edition.options, author: authorOf(edition) }
  const { metrics, pages } = bound(items, options)
  const pageOf = { puzzles: new Map<number, number>(), answers: new Map<number, number>() }
  pages.forEach((page, i) => {
    if ('boards' in page)
      for (const { item } of page.boards) pageOf[page.section].set(item.number, i + 1)
  })
  return { title: tidied(edition.pack.title) || 'Puzzles', options, metrics, items, pages, pageOf }
}
