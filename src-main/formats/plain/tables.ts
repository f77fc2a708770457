import type { Entry, Fault, ReadOptions } from '../format'
import { isList, type Item, type List } from './brackets'
import { isPainted, isToBeSolved, puzzleIn } from './puzzle'
import { BLANK, rowOf, WHOLE_BOARD } from './rows'
import { countOf, labelsOf, SMALLEST_BOARD, squareOfRows, type Square } from './square'

/** A square table among a program's lists. */
export interface Table {
  item: Item
  parent: List
  /** Absent when the table is no board. */
  entry?: Entry
}

const REGIONS = /region|area|zone/i

const NOTHING = /^(?:|null|none|nil|undefined|-1)$/i

function cellsOf({ items }: List): string[] | undefined {
  const cells: string[] = []
  for (const item of items) {
    if (isList(item) || item.key) return undefined
    cells.push(NOTHING.test(item.text.trim()) ? BLANK : item.text.trim())
  }
  return cells
}

/** Each row's cells, if every item is a list of cells or a string of them. */
function rowsOf({ items }: List): string[][] | undefined {
  const rows: string[][] = []
  for (const item of items) {
    // Such words as `vec` and `new int[]` may stand before each row.
    if (isList(item) ? item.items.length === 0 : !item.isQuoted) continue
    const row = isList(item) ? { cells: cellsOf(item), prose: false } : rowOf(item)
    if (item.key || row.prose || !row.cells || row.cells.length < 2) return undefined
    rows.push(row.cells)
  }
  return rows.length >= SMALLEST_BOARD ? rows : undefined
}

function squareOf(cells: string[], line: number): Square | undefined {
  const size = Math.sqrt(cells.length)
  const isSquare = Number.isInteger(size) && size >= SMALLEST_BOARD
  return isSquare ? { size, cells, layout: 'grid', lines: [line] } : undefined
}

/** The square that an item spells: as one string, as one list of cells, or as rows. */
function squareIn(item: Item): Square | Fault | undefined {
  const { line } = item
  if (!isList(item)) {
    const isBoard = item.isQuoted && item.text.length >= WHOLE_BOARD
    return isBoard ? squareOf(rowOf(item).cells, line) : undefined
  }
  const cells = cellsOf(item)
  if (cells?.every((cell) => cell.length <= 2)) return squareOf(cells, line)
  const rows = rowsOf(item)
  if (!rows) return undefined
  const near = rows.filter((row) => Math.abs(row.length - rows.length) <= 1)
  return near.length * 2 > rows.length ? squareOfRows(rows, line) : undefined
}

/** Programs are full of tables, so only one with a finished puzzle's shape is taken for a board. */
function boardIn(square: Square, key: string, options: ReadOptions): Entry | undefined {
  const entry = puzzleIn(square, options)
  if ('error' in entry) {
    return entry.kinds && countOf(labelsOf(square)) === square.size ? entry : undefined
  }
  if (isToBeSolved(entry.puzzle)) return entry
  if (!isPainted(entry.puzzle)) return undefined
  if (options.kind === 'queens' || REGIONS.test(key)) return entry
  const error = 'this table has a label for each row, but too scattered to be taken for regions'
  const advice = 'on the command line, --kind queens reads it anyway'
  return { error: `${error}; ${advice}`, line: square.lines[0] }
}

/** The tables at or within an item, in the order of the text. A table's rows are not tables. */
export function tablesIn(item: Item, parent: List, options: ReadOptions): Table[] {
  const square = squareIn(item)
  if (!square)
    return isList(item) ? item.items.flatMap((each) => tablesIn(each, item, options)) : []
  return [{ item, parent, entry: 'error' in square ? square : boardIn(square, item.key, options) }]
}
