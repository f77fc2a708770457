import { distinct, groupBy, memoizeWeakly } from '@shared/lists'
import { listed, plural } from '@shared/words'
import { entryOf, quoted, withWarnings, type Entry, type Fault, type ReadOptions } from '../format'
import { isList, listsIn, type Atom, type List } from './brackets'
import { hasRoomFor, STARS_KEY } from './heading'
import { tally } from './kind'
import { puzzleIn } from './puzzle'
import { BLANK, isNumber, rowOf } from './rows'
import { countOf, formsPatches, labelsOf, SMALLEST_BOARD, type Square } from './square'

/** Boards written as lists in a program, or in another program's JSON. */

const ANSWER = /solution|solved|answer|expected/i
const STARS = new RegExp(`^(?:${STARS_KEY}|k)$`, 'i')
const SIZE = /^(?:(?:grid|board)_?)?size$/i
/** What would change the solution, if it were passed over. */
const RULE = /cage|thermo|arrow|killer|constraint|diagonal|knight|blocked|prefilled|^given|^initial/i

const cellOf = ({ text }: Atom) =>
  /^(?:|null|none|nil|undefined|-1)$/i.test(text.trim()) ? BLANK : text.trim()

const atomsOf = ({ items }: List) =>
  items.every((item): item is Atom => !isList(item) && !item.key) ? items : undefined

/** Each row's cells, if every item is a list of cells or a string of them. */
function rowsOf({ items }: List): string[][] | undefined {
  // Such words as `vec` and `new int` may stand before each row.
  const filled = items.filter((item) => (isList(item) ? item.items.length > 0 : item.isQuoted))
  const rows = filled.map((item) => {
    if (item.key) return undefined
    if (isList(item)) return atomsOf(item)?.map(cellOf)
    const { cells, prose } = rowOf(item)
    return prose || cells.length === 1 ? undefined : cells
  })
  return rows.length >= SMALLEST_BOARD && rows.every((row) => row !== undefined) ? rows : undefined
}

function flatSquare(cells: string[], line: number): Square | undefined {
  const size = Math.sqrt(cells.length)
  const isSquare = Number.isInteger(size) && size >= SMALLEST_BOARD
  return isSquare ? { size, cells, layout: 'grid', lines: [line] } : undefined
}

/** The square that an item spells: as rows, as one list of cells, or as one string. */
function squareOf(item: Atom | List): Square | Fault | undefined {
  const { line } = item
  if (!isList(item)) return item.isQuoted && item.text.length > 30 ? flatSquare(rowOf(item).cells, line) : undefined
  const rows = rowsOf(item)
  const odd = rows?.findIndex((row) => row.length !== rows.length) ?? -1
  if (rows && odd < 0) return flatSquare(rows.flat(), line)
  const flat = flatSquare(atomsOf(item)?.map(cellOf) ?? [], line)
  if (flat || !rows || rows.filter((row) => Math.abs(row.length - rows.length) <= 1).length * 2 <= rows.length) return flat
  const shape = `${plural(rows[odd].length, 'cell')}, but the grid has ${plural(rows.length, 'row')}`
  return { error: `row ${odd + 1} has ${shape}`, line }
}

/** Programs are full of tables, so only one with a finished puzzle's shape is taken for a board. */
function boardIn(square: Square, options: ReadOptions): Entry | undefined {
  const entry = puzzleIn(square, options)
  if ('error' in entry) return entry.kinds && countOf(labelsOf(square)) === square.size ? entry : undefined
  const { size } = square
  const { puzzle } = entry
  if (puzzle.kind === 'sudoku') {
    const isSound = tally(size, puzzle.givens).clashes === 0 && puzzle.givens.includes(0)
    return isSound && distinct(puzzle.givens).length >= size ? entry : undefined
  }
  const labels = labelsOf(square)
  return countOf(labels) === size && formsPatches(size, labels) ? entry : undefined
}

/** The key of an item, or of the nearest list round it that has one. */
const nameOf = (item: Atom | List, parent?: List): string =>
  item.key || (parent ? nameOf(parent, parent.parent) : '')

/** The innermost list that gives its items keys. */
const scopeOf = (list: List): List =>
  keyed(list).length > 0 || !list.parent ? list : scopeOf(list.parent)

const keyed = memoizeWeakly((list: List) => list.items.filter(({ key }) => key))

function valuesOf(scope: List | undefined, name: RegExp): Atom[] {
  const atoms = scope ? keyed(scope).filter((item): item is Atom => !isList(item)) : []
  return atoms.filter(({ key }) => name.test(key))
}

function starsFor(scope: List | undefined): number[] {
  const stated = valuesOf(scope, STARS).filter(({ text }) => isNumber(text))
  return stated.length > 0 || !scope ? distinct(stated.map(({ text }) => Number(text))) : starsFor(scope.parent)
}

interface Table {
  item: Atom | List
  name: string
  scope: List
  entry?: Entry
}

const isInUse = (item: Atom | List) =>
  isList(item) ? item.items.length > 0 : /^true$/i.test(item.text)

/** The board, with what the keys beside it say. `tables` are all of those in its scope. */
function levelOf({ item, scope }: Table, entry: Entry, tables: Table[]): Entry {
  if ('error' in entry) return entry
  const { line } = item
  const { puzzle } = entry
  const size = Number(puzzle.size)
  const boards = tables.filter((table) => table.entry && 'puzzle' in table.entry)
  const beside = keyed(scope).filter(
    (other) => isInUse(other) && !ANSWER.test(other.key) && !boards.some(({ name }) => name === other.key),
  )
  const rule =
    beside.find(({ key }) => RULE.test(key) || (puzzle.kind === 'sudoku' && /region/i.test(key)))?.key ??
    boards.find(({ entry }) => entry && 'puzzle' in entry && entry.puzzle.kind !== puzzle.kind && scope.parent)?.name
  if (rule !== undefined) return { error: `this board comes with ${quoted(rule)}, which Regent cannot read from this layout`, line }

  const own = (name: RegExp) => (boards.length === 1 ? valuesOf(scope, name).at(0) : undefined)
  const stated = own(SIZE)?.text ?? ''
  if (scope.parent && isNumber(stated) && puzzle.kind === 'queens' && Number(stated) !== size) {
    return { error: `the size is given as ${stated}, and the board has ${size} rows`, line }
  }
  const [stars = 1, otherStars] = puzzle.kind === 'queens' ? starsFor(scope) : []
  if (otherStars) return { error: `the board is said to have ${stars} and ${otherStars} stars`, line }
  const takesStars = stars > 1 && hasRoomFor(stars, size)
  const [title, author] = [/^(?:title|name)$/i, /^author$/i].map((name) => own(name)).map((atom) => atom?.isQuoted && atom.text)
  const unread = distinct(beside.filter((other) => isList(other) && scope.parent && other.items.some(isList)).map(({ key }) => quoted(key)))
  const warnings = [
    unread.length > 0 && `${listed(unread.slice(0, 4))} beside the board ${unread.length > 1 ? 'are' : 'is'} left out`,
    stars > 1 && !takesStars && `the board has no room for ${stars} stars, and is read with one`,
  ]
  return withWarnings(
    entryOf({ ...puzzle, ...(takesStars && { stars }), ...(title && { title }), ...(author && { author }) }, line),
    warnings.flatMap((text) => (text ? { text, line } : [])),
  )
}

/** A bracket that opens a line, a value or an argument, or a string that is a value. */
const HAS_LIST = /(?:^|[=:(])[ \t]*(?:[\w.!]{1,20} ?){0,2}[[({]|= ?["']/m

export function readLevels(text: string, options: ReadOptions): Entry[] | undefined {
  const lists = HAS_LIST.test(text) ? listsIn(text) : undefined
  if (!lists) return undefined
  const tables: Table[] = []
  const consider = (item: Atom | List, parent: List) => {
    const square = squareOf(item)
    const name = square && nameOf(item, parent)
    if (!square || name === undefined || ANSWER.test(name)) return
    tables.push({ item, name, scope: scopeOf(parent), entry: 'error' in square ? square : boardIn(square, options) })
  }
  consider(lists[0], lists[0])
  for (const list of lists) {
    // The rows of a 16×16 are squares too.
    if (list.parent && isGrid(list.parent)) continue
    for (const item of list.items) if (isList(item) || item.key || list.parent) consider(item, list)
  }
  tables.sort((a, b) => a.item.line - b.item.line)
  const boards = tables.filter(({ entry }) => entry && ('puzzle' in entry || entry.kinds))
  if (boards.length === 0) {
    const fault = tables.find(({ entry }) => entry)?.entry
    return fault && [fault]
  }
  // What is listed with boards, or named as one is, was meant for one.
  const names = new Set(boards.map(({ name }) => name.replace(/\d+/g, '')))
  const scopes = groupBy(tables, ({ scope }) => scope)
  return tables
    .filter(({ name }) => names.has(name.replace(/\d+/g, '')))
    .map((table) => {
      const { line } = table.item
      const entry = table.entry ?? { error: 'this list is not a finished Queens board or a Sudoku', line }
      return levelOf(table, entry, scopes.get(table.scope) ?? [])
    })
}

const isGrid = memoizeWeakly((list: List) => !atomsOf(list) && squareOf(list) !== undefined)
