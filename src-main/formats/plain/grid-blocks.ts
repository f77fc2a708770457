import { range } from '@shared/base/lists'
import { isRowOf, usualWidth } from './grids'
import {
  BLANK,
  fieldsOf,
  filledRows,
  hasLetter,
  headingOf,
  isBlankMark,
  isNumber,
  type Row,
} from './rows'

/** Cuts a text into grids of any shape, each of which is regions, givens or an answer. */

export interface Block {
  rows: Row[]
  title?: string
}

const isBlank = (cell: string) => isBlankMark(cell) || cell === '0'
const isNumeric = (cell: string) => isBlankMark(cell) || isNumber(cell)

export const cellsIn = ({ rows }: Block): string[] => rows.flatMap(({ cells }) => cells)

export const shapeOf = ({ rows }: Block): string => `${usualWidth(rows)}×${rows.length}`

/** How many pairs of neighbours are alike. Labels mostly match a neighbour, and digits never do. */
export const matchesIn = ({ rows }: Block): number =>
  rows.flatMap(({ cells }, row) =>
    cells.flatMap((cell, column) =>
      [cells[column + 1], rows[row + 1]?.cells[column]].filter(
        (other) => other === cell && !isBlank(cell),
      ),
    ),
  ).length

export const isLikeGivens = (block: Block): boolean =>
  cellsIn(block).filter(isBlank).length > 3 * matchesIn(block)

/** Digits that cannot be labels. */
export function isDigits(block: Block): boolean {
  const cells = cellsIn(block)
  return cells.every(isNumeric) && !cells.every(isBlank) && matchesIn(block) === 0
}

export const isSurelyGivens = (block: Block): boolean => isDigits(block) && isLikeGivens(block)

const isEmpty = ({ cells }: Row) => cells.every(isBlankMark)

/** Which rows of a sheet are the grid, where an empty row may be its own or the gap round it. */
function withoutGaps(rows: Row[], height: number, [above, below]: boolean[]): Row[] {
  const first = rows.findIndex((row) => !isEmpty(row))
  const last = rows.findLastIndex((row) => !isEmpty(row))
  if (first < 0) return []
  const [hasGapAbove, hasGapBelow] = [above && first > 0, below && last < rows.length - 1]
  const inner = rows.slice(hasGapAbove ? 1 : 0, hasGapBelow ? -1 : undefined)
  if (inner.length === height) return inner
  const isPadded = first <= Number(above) && last - first < height
  return rows.slice(first, isPadded ? first + height : last + 1)
}

/** The rows read by the places of their cells, if some cell is empty, as a spreadsheet's blanks are. */
function placedRows(rows: Row[]): Row[] | undefined {
  const table = rows.map((row) => (/[,;\t]/.test(row.text) ? fieldsOf(row.text) : []))
  const isCells = (fields: string[]) => fields.every(({ length }) => length <= 2)
  const columns = table
    .filter(isCells)
    .flatMap((fields) => range(fields.length).filter((i) => fields[i]))
  const left = columns.reduce((a, b) => Math.min(a, b), Infinity)
  const right = columns.reduce((a, b) => Math.max(a, b), 0)
  const hasHole = (fields: string[]) =>
    isCells(fields) && fields.slice(left, fields.findLastIndex(Boolean) + 1).includes('')
  if (!table.some(hasHole)) return undefined
  return rows.map((row, i) => {
    if (table[i].length === 0 || !isCells(table[i])) return row
    const cells = range(right - left + 1, left).map((column) => table[i][column] || BLANK)
    return { ...row, cells, tokens: cells, separated: true }
  })
}

/** A sheet's gaps look like empty rows of givens, so they are put back round each run of those. */
function withGaps(placed: Row[]): Row[] {
  const isSparse = (row: Row) =>
    row.cells.some(isBlankMark) && (isEmpty(row) || isDigits({ rows: [row] }))
  const runs: Row[][] = []
  placed.forEach((row, i) => {
    if (i > 0 && isSparse(row) === isSparse(placed[i - 1])) runs[runs.length - 1].push(row)
    else runs.push([row])
  })
  const gap = { ...placed[0], cells: [], tokens: [] }
  return runs.flatMap((run, i) => {
    if (!isSparse(run[0])) return run
    const [before, after] = [runs[i - 1], runs[i + 1]].map((near = []) =>
      near.filter(({ separated, prose }) => separated && !prose),
    )
    const sides = [i > 0, i < runs.length - 1]
    return [gap, ...withoutGaps(run, before.length || after.length, sides), gap]
  })
}

/** Givens are too few to tell a first row by what it shares with the others. */
const isRowOfGivens = ({ cells }: Row, grid: Row[]) =>
  cells.length === usualWidth(grid) && cells.some(isBlankMark) && cells.every(isNumeric)

const titled = ([first, ...rest]: Row[]): Block =>
  rest.length > 0 && !isRowOf(first, rest) && !isRowOfGivens(first, rest)
    ? { rows: rest, title: headingOf(first) }
    : { rows: [first, ...rest] }

/** Regions and givens with no gap part in the middle, or where the letters start or end. */
function parted(block: Block): Block[] {
  const { rows, title } = block
  const isLettered = ({ cells }: Row) => cells.some(hasLetter)
  const change = rows.findIndex((row) => isLettered(row) !== isLettered(rows[0]))
  const cut = change > 0 ? change : rows.length / 2
  const parts = [{ rows: rows.slice(0, cut), title }, { rows: rows.slice(cut) }]
  const isPair = Number.isInteger(cut) && parts.every((part) => part.rows.length > 1)
  return isPair && parts.some(isSurelyGivens) && !parts.every(isLikeGivens) ? parts : [block]
}

export function blocksOf(content: Row[], takesGivens: boolean): Block[] {
  const placed = placedRows(content)
  const rows = placed ? withGaps(placed) : content
  const blocks: Row[][] = []
  for (const row of filledRows(rows, rows)) {
    const last = blocks.at(-1)
    // A lone line is the title of what follows.
    if (last && (!row.afterGap || last.length === 1)) last.push(row)
    else blocks.push([row])
  }
  return blocks.map(titled).flatMap((block) => (takesGivens ? parted(block) : block))
}
