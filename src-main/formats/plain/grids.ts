import { cheapest, distinct } from '@shared/base/lists'
import { plural, spelled } from '@shared/base/words'
import type { Fault } from '../format'
import { hasLetter, isBlankMark, WHOLE_BOARD, type Row } from './rows'
import { isHeaderNumbers } from './size-line'
import { SMALLEST_BOARD } from './square'

/* How rows are measured against each other, to see which of them make a grid. */

type Cells = Pick<Row, 'cells'>

export const widthOf = ({ cells }: Cells): number => cells.length

export function usualWidth(rows: Cells[]): number {
  const widths = rows.map(widthOf)
  return cheapest(widths, (width) => -widths.filter((other) => other === width).length) ?? 0
}

export const labelsIn = (rows: Row[]): string[] =>
  distinct(rows.flatMap(({ cells }) => cells)).filter((cell) => !isBlankMark(cell))

export function leading(rows: Row[], test: (row: Row, index: number) => boolean): Row[] {
  const end = rows.findIndex((row, index) => !test(row, index))
  return end < 0 ? rows : rows.slice(0, end)
}

/** The rows up to the next blank line, title or whole board. */
export const blockOf = (rows: Row[]): Row[] =>
  leading(rows, (row, i) => i === 0 || !(row.afterGap || row.prose || widthOf(row) >= WHOLE_BOARD))

/** As many rows as the first has cells, if they are all of that width. */
export function squareRows(rows: Row[]): Row[] | undefined {
  const size = rows.length > 0 ? widthOf(rows[0]) : NaN
  const grid = leading(rows.slice(0, size), (row) => !row.prose && widthOf(row) === size)
  return grid.length === size ? grid : undefined
}

/** Letters run together, as in `Monday` or `AABBCC`. */
export const isWord = ({ cells, separated }: Row): boolean =>
  !separated && cells.filter(hasLetter).length * 4 >= cells.length

/** Numbers alone, or a letter and a number, as in `k 2`. */
const isHeader = (row: Row) => isHeaderNumbers(row) || /^\p{L} \d+$/u.test(row.tokens.join(' '))

/** True when the row is spelt like those of the grid, and so is neither its title nor its header. */
export function isRowOf(row: Row, grid: Row[]): boolean {
  const width = usualWidth(grid)
  if (row.prose || (isHeader(row) && width >= SMALLEST_BOARD)) return false
  if (row.separated) return true
  if (widthOf(row) < width - 1 || widthOf(row) > width + 2) return false
  const [labels, own] = [labelsIn(grid), distinct(row.cells)]
  const foreign = own.filter((cell) => !labels.includes(cell) && !isBlankMark(cell))
  const repeatsItself = own.length * 2 <= widthOf(row) && isWord(row) === isWord(grid[0])
  return foreign.length * 2 < own.length || repeatsItself
}

export const unevenRow = (row: Cells, width: number): string =>
  `this row has ${plural(widthOf(row), 'cell')}, and the others have ${width}`

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')

/** Why rows that were meant for a grid make none. */
export function gridFault(rows: Row[]): Fault {
  const [width, height] = [usualWidth(rows), rows.length]
  const short = rows.filter((row) => widthOf(row) === height - 1)
  const full = rows.filter((row) => widthOf(row) === height)
  // Where most rows are short, the usual width would blame the sound ones.
  if (short.length > 1 && full.length > 0 && short.length + full.length === height) {
    const lack = `${spelled(short.length)} rows lack their ${ORDINALS[height - 1] ?? 'last'} cell`
    return { error: `${lack}, and this is the first of them`, line: short[0].line }
  }
  const odd = rows.find((row) => widthOf(row) !== width)
  if (odd) return { error: unevenRow(odd, width), line: odd.line }
  const shape = `${plural(height, 'row')} of ${plural(width, 'cell')}`
  return { error: `this grid has ${shape}, and must be square`, line: rows[0].line }
}
