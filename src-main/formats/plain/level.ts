import { distinct, groupBy, memoizeWeakly } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { gridOf } from '@shared/puzzles/puzzle'
import {
  entryOf,
  filledLines,
  quoted,
  withWarnings,
  type Entry,
  type Found,
  type ReadOptions,
} from '../format'
import { readBoards } from './boards'
import { isList, listOf, outsideLists, type Atom, type Item, type List } from './brackets'
import { isToBeSolved } from './puzzle'
import { countIn, hasRoomFor, noRoomFor, sizeLineOf, STARS_KEY } from './size-line'
import { tablesIn, type Table } from './tables'

/** Boards written as lists in a program, or in another program's JSON. */

/** A bracket that opens a line, a value or an argument, or a string that is a value. */
const HAS_LIST = /(?:^|[=:(])[ \t]*(?:[\w.!]{1,20} ?){0,2}[[({]|= ?["']/m

const ANSWER = /solution|solved|answer|expected/i
const STARS = new RegExp(`^(?:${STARS_KEY}|k)$`, 'i')
const SIZE = /^(?:(?:grid|board)_?)?size$/i
/** What would change the solution, if it were passed over. */
const RULE =
  /cage|thermo|arrow|killer|constraint|diagonal|knight|blocked|prefilled|^given|^initial/i

const NO_BOARD = 'this list is not a finished Queens board or a Sudoku'

const keyed = memoizeWeakly((list: List) => list.items.filter(({ key }) => key))

const keyOf = (list?: List): string => (list ? list.key || keyOf(list.parent) : '')

/** The key of a table, or of the nearest list round it that has one. */
const nameOf = ({ item, parent }: Table) => item.key || keyOf(parent)

/** The innermost list that gives its items keys. */
const scopeOf = (list: List): List =>
  keyed(list).length > 0 || !list.parent ? list : scopeOf(list.parent)

const valuesOf = (scope: List, name: RegExp) =>
  keyed(scope).filter((item): item is Atom => !isList(item) && name.test(item.key))

function starsIn(scope: List): number[] {
  const counts = valuesOf(scope, STARS)
    .map(({ text }) => countIn(text))
    .filter(Number.isInteger)
  return counts.length > 0 || !scope.parent ? distinct(counts) : starsIn(scope.parent)
}

const isInUse = (item: Item) => (isList(item) ? item.items.length > 0 : /^true$/i.test(item.text))

/** The star counts in lines of their own, such as `# 2 stars` or `9 2`. */
function starsInLines(text: string, size: number): number[] {
  const sizeLines = [...filledLines(text)].map(sizeLineOf).filter(({ hasWords }) => !hasWords)
  const counts = sizeLines.flatMap(({ stars, sizes, numbers }) => {
    const [first, ...rest] = [...sizes, ...numbers]
    return stars ?? (first === size ? rest.filter((number) => number !== size) : [])
  })
  return distinct(counts)
}

/** What a scope says of its boards. An object's keys belong together, and a file's may not. */
function settingsOf(scope: List, tables: Table[], outside: string) {
  const boards = tables.flatMap((table) =>
    table.entry && 'puzzle' in table.entry ? { name: nameOf(table), ...table.entry.puzzle } : [],
  )
  const isObject = scope.parent !== undefined
  const names = new Set(boards.map(({ name }) => name))
  const others = keyed(scope).filter(
    (item) => isInUse(item) && !ANSWER.test(item.key) && !names.has(item.key),
  )
  const isSudoku = boards.some(({ kind }) => kind === 'sudoku')
  const otherKind = isObject ? boards.find(({ kind }) => kind !== boards[0].kind) : undefined
  const rule = others.find(({ key }) => RULE.test(key) || (isSudoku && /region/i.test(key)))
  const own = (name: RegExp) => (boards.length === 1 ? valuesOf(scope, name).at(0) : undefined)
  const [title, author] = [own(/^(?:title|name)$/i), own(/^author$/i)].map(
    (atom) => atom?.isQuoted && atom.text,
  )
  const stars = starsIn(scope)
  const queens = boards.find((board) => board.kind === 'queens')
  return {
    rule: rule?.key ?? otherKind?.name,
    size: isObject && !isSudoku ? Number(own(SIZE)?.text) : NaN,
    stars: stars.length === 0 && queens ? starsInLines(outside, queens.size) : stars,
    details: { ...(title && { title }), ...(author && { author }) },
    unread: others.filter((item) => isObject && isList(item) && item.items.some(isList)),
  }
}

function levelOf({ puzzle }: Found, settings: ReturnType<typeof settingsOf>, line: number): Entry {
  const { rule, details, unread } = settings
  const size = gridOf(puzzle).width
  const [stars = 1, otherStars] = puzzle.kind === 'queens' ? settings.stars : []
  if (rule !== undefined) {
    const error = `this board comes with ${quoted(rule)}, which Regent cannot read from this layout`
    return { error, line }
  }
  if (settings.size && settings.size !== size)
    return { error: `the size is given as ${settings.size}, and the board has ${size} rows`, line }
  if (otherStars)
    return { error: `the board is said to have ${stars} and ${otherStars} stars`, line }
  // A level's stars may be its rating, which shows when the board has no room for them.
  const takesStars = stars > 1 && hasRoomFor(stars, size)
  const keys = unread.slice(0, 4).map(({ key }) => quoted(key))
  const warnings = [
    keys.length > 0 &&
      `${listed(keys)} beside the board ${keys.length > 1 ? 'are' : 'is'} left out`,
    stars > 1 && !takesStars && noRoomFor(stars),
  ]
  return withWarnings(
    entryOf({ ...puzzle, ...(takesStars && { stars }), ...details }, line),
    warnings.flatMap((text) => (text ? { text, line } : [])),
  )
}

export function readLevels(text: string, options: ReadOptions): Entry[] | undefined {
  // The first test is far quicker, and rules out a long file of plain lines.
  const whole = /[[({"']/.test(text) && HAS_LIST.test(text) ? listOf(text) : undefined
  if (!whole) return undefined
  const tables = tablesIn(whole, whole, options).filter((table) => {
    const { item, parent } = table
    // A string with neither brackets nor a key is a quoted line, as in a spreadsheet.
    const isListed = isList(item)
      ? item !== whole || item.items.some(isList)
      : item.key || parent !== whole
    return isListed && !ANSWER.test(nameOf(table))
  })
  const boards = tables.filter(({ entry }) => entry && ('puzzle' in entry || entry.kinds))
  if (boards.length === 0) {
    const fault = tables.find(({ entry }) => entry)?.entry
    return fault && [fault]
  }
  const outside = outsideLists(text)
  // A board outside the lists would be lost, so the text is one of lines and grids.
  for (const entry of readBoards(outside, options)) {
    if ('puzzle' in entry && isToBeSolved(entry.puzzle)) return undefined
  }
  const scopes = groupBy(tables, ({ parent }) => scopeOf(parent))
  const settings = memoizeWeakly((scope: List) =>
    settingsOf(scope, scopes.get(scope) ?? [], boards.length === 1 ? outside : ''),
  )
  // What is listed with boards, or named as one is, was meant for one.
  const familyOf = (table: Table) => nameOf(table).replace(/\d+/g, '')
  const families = new Set(boards.map(familyOf))
  const isMeant = (table: Table) => families.has(familyOf(table))
  const leftOut = tables
    .filter((table) => !isMeant(table))
    .map(({ item: { line }, entry }) => {
      const cause = entry && 'error' in entry ? entry.error : NO_BOARD
      return { text: `a table is left out: ${cause}`, line }
    })
  return tables.filter(isMeant).map((table) => {
    const { item, parent, entry } = table
    if (!entry) return { error: NO_BOARD, line: item.line }
    if ('error' in entry) return entry
    const level = levelOf(entry, settings(scopeOf(parent)), item.line)
    return withWarnings(level, table === boards[0] ? leftOut : [])
  })
}
