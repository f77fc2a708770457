import { cheapest, range } from '@shared/base/lists'
import { gridOf } from '@shared/puzzles/puzzle'
import { footnotesOf } from './boards'
import type { Item } from './edition'
import type { Placed, Setting } from './page'
import { cellSizeOf, legibleCellOf, placed } from './print-board'

/** A small board is not blown up past this, since nobody writes that large. */
const LARGEST_CELL = 64

/** What a board is left with, however much is written round it. */
const SMALLEST_SIDE = 48

/** Lays puzzles in the first of `places` equal places, which fill the page from `top` down. */
export function arranged(items: Item[], places: number, setting: Setting, top = 0): Placed[] {
  const { area, gap, head, small, smallest, leading } = setting.metrics
  const depth = area.height - top
  // Hints name cells by row and column.
  const labelSize =
    setting.options.hints && setting.options.layout === 'book' ? smallest : undefined

  /** More lines under the boards make them narrower, which can make more lines still. */
  function inColumns(columns: number, lines = 2) {
    const rows = Math.ceil(places / columns)
    const width = (area.width - (columns - 1) * gap) / columns
    const foot = lines * small * leading + small / 2
    const height = Math.max(SMALLEST_SIDE, (depth - ((rows - 1) * gap) / 2) / rows - head - foot)
    const side = Math.min(width, height)
    const linesUnder = (item: Item) =>
      1 +
      footnotesOf(item, setting, placed(item, roomOf(item, side, height), labelSize).width).length
    const needed = Math.max(...items.map(linesUnder))
    if (needed > lines) return inColumns(columns, needed)
    return { columns, rows, height, side }
  }

  const arrangements = range(places, 1).map((columns) => inColumns(columns))
  const { columns, rows, height, side } = cheapest(arrangements, ({ side }) => -side)!
  const across = Math.min(2 * gap, (area.width - columns * side) / Math.max(1, columns - 1))
  const left = (area.width - columns * side - (columns - 1) * across) / 2
  const pitch = (depth + gap / 2) / rows
  return items.map((item, i) => {
    const room = roomOf(item, side, height)
    const spare = height - Math.max(side, room.height)
    const x = left + (i % columns) * (side + across) + (side - room.width) / 2
    const y = top + Math.floor(i / columns) * pitch + head + spare * 0.35
    return placed(item, { ...room, x, y }, labelSize)
  })
}

function roomOf(item: Item, side: number, tallest: number) {
  const grid = gridOf(item.puzzle)
  const width = Math.min(side, Math.max(grid.width * LARGEST_CELL, side * 0.7))
  const height = Math.min(tallest, Math.max(width, (width * grid.height) / grid.width))
  return { x: 0, y: 0, width, height }
}

/** Large print puts fewer boards on a page before it lets their type shrink. */
export const keepsTypeLarge = (boards: Placed[], { options }: Setting): boolean =>
  !options.largePrint ||
  boards.every((board) => cellSizeOf(board) >= legibleCellOf(board.item.puzzle, options))

/** Page after page, each with as many of the next items as `lay` will take. */
export function inPages<P extends { boards: Placed[] }>(
  items: Item[],
  counts: readonly number[],
  lay: (some: Item[], count: number) => P,
  accepts: (page: P) => boolean,
): P[] {
  const pages: P[] = []
  for (let next = 0; next < items.length; next += pages[pages.length - 1].boards.length) {
    for (const count of counts.toReversed()) {
      const page = lay(items.slice(next, next + count), count)
      if (count !== counts[0] && !accepts(page)) continue
      pages.push(page)
      break
    }
  }
  return pages
}
