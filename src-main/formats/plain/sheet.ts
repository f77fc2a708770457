import { range } from '@shared/base/lists'
import { SUDOKU_SIZES } from '@shared/kinds/sudoku/schema'
import { BLANK, fieldsOf, isNumber, rowOf, WHOLE_BOARD, type Row } from './rows'

/** In a spreadsheet a blank is an empty cell, so that a cell's place counts and not its order. */

const isWord = (field: string) => field.length > 2

/** What a spreadsheet or a script leaves in place of a value. */
const NO_VALUE = /^(?:#?n\/a|#.+[!?]|nan|null|none)$/i

/** A row of cells with a word in one of them, as against a title. */
function hasStrayWord({ text }: Row): boolean {
  const fields = fieldsOf(text)
  const [word, ...more] = fields.filter(isWord)
  if (!word || more.length > 0 || fields.length < SUDOKU_SIZES.min) return false
  return (
    NO_VALUE.test(word) ||
    fields.slice(0, fields.indexOf(word)).some(isNumber) ||
    fields.filter(isNumber).length > 2
  )
}

const isSheetRow = (row: Row) =>
  row.cells.length < WHOLE_BOARD &&
  row.text.length < 500 &&
  /[,;\t]/.test(row.text) &&
  (!row.prose || hasStrayWord(row))

const filledColumns = (fields: string[]) => range(fields.length).filter((column) => fields[column])

/** True when a row skips a column that another row fills. */
export function hasEmptyCells(sample: Row[]): boolean {
  const rows = sample.filter((row) => isSheetRow(row) && !hasStrayWord(row))
  const table = rows.map(({ text }) => fieldsOf(text))
  if (table.flat().some(isWord)) return false
  const used = new Set(table.flatMap(filledColumns))
  return table.some((fields) => {
    const last = fields.findLastIndex(Boolean)
    return fields.some((field, column) => !field && column < last && used.has(column))
  })
}

const isFilled = (row: Row) => row.tokens.length > 0

function withBlanks(row: Row, width?: number, left = 0): Row {
  const fields = fieldsOf(row.text)
  const cells = range(width ?? fields.length, left).map((column) => fields[column] || BLANK)
  return { ...row, tokens: cells, cells, separated: true, prose: false }
}

/** The rows as one square, if they make one. Empty rows and columns round it may be margin. */
function asSquare(rows: Row[]): Row[] | undefined {
  if (rows.length > 2 * WHOLE_BOARD) return undefined
  const table = rows.map(({ text }) => fieldsOf(text))
  const columns = table.flatMap(filledColumns)
  const [first, last] = [Math.min(...columns), Math.max(...columns)]
  const width = Math.max(...table.map((fields) => fields.length))
  const trimmed = rows.slice(rows.findIndex(isFilled), rows.findLastIndex(isFilled) + 1)
  const fits = [rows, trimmed, rows.filter(isFilled)].flatMap((part) => {
    if (part.length < SUDOKU_SIZES.min) return []
    if (last < part.length && part.length <= width) return { part, left: 0 }
    return last - first + 1 === part.length ? { part, left: first } : []
  })
  const largest = Math.max(...table.flat().filter(isNumber).map(Number))
  const fit =
    fits.find(({ part }) => part.length === largest) ??
    fits.find(({ part }) => part.length >= width - 1)
  return fit?.part.map((row) => withBlanks(row, fit.part.length, fit.left))
}

/** One square, or several with empty rows between them. */
function* squaresOf(rows: Row[]): Generator<Row> {
  const whole = rows.some(isFilled) ? asSquare(rows) : rows
  if (whole) return yield* whole
  let start = 0
  for (let end = 1; end <= rows.length; end++) {
    if (end < rows.length && (isFilled(rows[end]) || !isFilled(rows[end - 1]))) continue
    const part = rows.slice(start, end)
    const square = part.some(isFilled) ? asSquare(part) : part
    if (!square && end < rows.length && part.length < WHOLE_BOARD) continue
    // Rows that make no square go on at their full width, to be reported.
    yield* square ?? part.map((row) => (isFilled(row) ? withBlanks(row) : row))
    start = end
  }
}

export function* withEmptyCells(rows: Iterable<Row>): Generator<Row> {
  let run: Row[] = []
  for (const row of rows) {
    if (isSheetRow(row)) {
      run.push(row)
    } else {
      yield* squaresOf(run)
      yield row
      run = []
    }
  }
  yield* squaresOf(run)
}

/** Under the column names `puzzle` and `solution`, as data sets have them, only the first is read. */
export function* withPuzzleColumn(rows: Iterable<Row>): Generator<Row> {
  let column = -1
  for (const row of rows) {
    const fields = row.prose || column >= 0 ? fieldsOf(row.text) : []
    const names = fields.map((field) => field.toLowerCase())
    const text = fields[column] ?? ''
    if (names.includes('puzzle') && names.includes('solution')) column = names.indexOf('puzzle')
    else if (text.length < SUDOKU_SIZES.min ** 2) yield row
    else yield { ...rowOf({ text, line: row.line }), afterGap: row.afterGap }
  }
}
