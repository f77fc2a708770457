import { blockAt, cellAt, neighbourTable, square } from '@shared/base/grid'
import { ascending, filled, groupBy, range } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { renumbered } from '@shared/board/regions'
import type { Constraint } from '@shared/constraints'
import { rayFrom } from '@shared/constraints/margin'
import { SUDOKU_SIZES, type Sudoku } from '@shared/kinds/sudoku/schema'
import { filledLines, quoted, type Reader } from '../format'
import { decoded, percentDecoded, placeOf, sizeWithin, Unreadable, unsupported } from './code'

/** The text of the Interactive Sudoku Solver (ISS): `.Name~argument~argument`, again and again. */

export const ISS_LINK = /Interactive-Sudoku-Solver|[?&]q=\.\w*(?:~|%7E)/i

/** Rows and columns past 9 are letters. */
const placeIn = (letter: string) => parseInt(letter, 36) - 1

function cellNamed(size: number, name = ''): number {
  const [, row = '', column = ''] = /^R([a-z\d])C([a-z\d])$/i.exec(name) ?? []
  const cell = row ? cellAt(square(size), placeIn(row), placeIn(column)) : null
  if (cell === null) throw new Unreadable(`${quoted(name)} is not a cell of the board`)
  return cell
}

function numberIn(text = ''): number {
  if (!/^\d+$/.test(text)) throw new Unreadable(`${quoted(text)} is not a number`)
  return Number(text)
}

type Read = (args: string[], size: number) => object[] | undefined

const cellsIn = (names: string[], size: number) => names.map((name) => cellNamed(size, name))
const global =
  (type: string): Read =>
  () => [{ type }]
const drawn =
  (type: string, keys?: object): Read =>
  (args, size) => [{ type, cells: cellsIn(args, size), ...keys }]

/** Each cell with each later one that is beside it. */
const paired =
  (type: string): Read =>
  (args, size) => {
    const pairs = cellsIn(args, size).flatMap((cell, i, all) =>
      all
        .slice(i + 1)
        .filter((other) => neighbourTable(square(size))[cell].includes(other))
        .map((other) => ({ type, cells: [cell, other] })),
    )
    if (pairs.length === 0) throw new Unreadable(`${listed(args)} are not side by side`)
    return pairs
  }

function lineNamed(size: number, name = ''): number[] {
  const isRow = /^R/i.test(name)
  const first = cellNamed(size, isRow ? `${name}C1` : `R1${name}`)
  return rayFrom(square(size), first, isRow ? [0, 1] : [1, 0])
}

const fromEitherEnd =
  (type: string): Read =>
  ([name, ...values], size) =>
    values.flatMap((value, end) => {
      if (!value) return []
      const [clue, cells] = [numberIn(value), lineNamed(size, name)]
      return { type, value: clue, cells: end ? cells.reverse() : cells }
    })

/** Each side of the board has diagonals of one direction. */
function diagonalFrom(size: number, name: string): number[] {
  const cell = cellNamed(size, name)
  const [row, column] = [Math.floor(cell / size), cell % size]
  const down = column === 0 || row === 0 ? 1 : -1
  const across = column === 0 || (row > 0 && column < size - 1) ? 1 : -1
  return rayFrom(square(size), cell, [down, across])
}

const READS: Record<string, Read> = {
  AllDifferent: drawn('plain-cage'),
  AntiConsecutive: global('non-consecutive'),
  AntiKing: global('anti-king'),
  AntiKnight: global('anti-knight'),
  Arrow: drawn('arrow'),
  Between: drawn('between'),
  BlackDot: paired('black-dot'),
  Diagonal: ([way]) =>
    /^-?1$/.test(way) ? [{ type: way === '1' ? 'diagonal-up' : 'diagonal-down' }] : undefined,
  DisjointSets: global('disjoint-groups'),
  Entropic: drawn('entropic'),
  GreaterThan: paired('greater'),
  LittleKiller: ([value, name], size) => [
    { type: 'little-killer', value: numberIn(value), cells: diagonalFrom(size, name) },
  ],
  Modular: ([mod, ...args], size) =>
    ['2', '3'].includes(mod)
      ? drawn(mod === '2' ? 'parity-line' : 'modular')(args, size)
      : undefined,
  Palindrome: drawn('palindrome'),
  PillArrow([length, ...args], size) {
    const [pill, cells] = [numberIn(length), cellsIn(args, size)]
    return [
      { type: 'arrow', pill, cells: [...ascending(cells.slice(0, pill)), ...cells.slice(pill)] },
    ]
  },
  Quad([name, ...digits], size) {
    const cells = blockAt(square(size), cellNamed(size, name)) ?? []
    return [{ type: 'quad', cells, digits: digits.map(numberIn) }]
  },
  // ISS does not join the two ends of a loop into one stretch.
  RegionSumLine: (args, size) =>
    args[0] === args.at(-1) ? undefined : drawn('region-sum')(args, size),
  Renban: drawn('renban'),
  Sandwich: ([value, name], size) => [
    { type: 'sandwich', value: numberIn(value), cells: lineNamed(size, name) },
  ],
  Skyscraper: fromEitherEnd('skyscraper'),
  StrictKropki: global('all-dots'),
  StrictXV: global('all-xv'),
  Thermo: drawn('thermo'),
  V: paired('v'),
  Whisper(args, size) {
    const [value, names] = /^\d/.test(args[0]) ? [Number(args[0]), args.slice(1)] : [5, args]
    return drawn('whisper', value === Math.ceil(size / 2) ? {} : { value })(names, size)
  },
  WhiteDot: paired('white-dot'),
  Windoku: (_, size) =>
    size === 9
      ? [10, 14, 46, 50].map((corner) => ({
          type: 'extra-region',
          cells: range(9).map((i) => corner + (i % 3) + 9 * Math.floor(i / 3)),
        }))
      : undefined,
  X: paired('x'),
  XSum: fromEitherEnd('x-sum'),
  Zipper: drawn('zipper'),
}

/** In each layout, cells of one label are a region if there are enough of them, and otherwise the rest of the board. */
function regionsIn(layouts: string[], size: number) {
  const labels = filled<string | null>(size * size, null)
  for (const [i, layout] of layouts.entries()) {
    if (layout.length !== labels.length)
      throw new Unreadable(`a jigsaw needs ${labels.length} cells`)
    for (const [label, cells] of groupBy(range(labels.length), (cell) => layout[cell])) {
      if (cells.length !== size) continue
      if (cells.some((cell) => labels[cell])) throw unsupported('regions that overlap')
      for (const cell of cells) labels[cell] = `${i} ${label}`
    }
  }
  return renumbered(labels)
}

function readIss(text: string): Sudoku {
  const items = text
    .replace(/\s/g, '')
    .split('.')
    .slice(1)
    .map((item) => item.split('~'))
  const argsOf = (...wanted: string[]) =>
    items.flatMap(([name, ...args]) => (wanted.includes(name) ? [args] : []))
  const [[shape = '9x9', ...other] = []] = argsOf('Shape')
  const size = sizeWithin(parseInt(shape), 'Sudoku', SUDOKU_SIZES)
  if (shape !== `${size}x${size}` || other.some((each) => each && each !== String(size)))
    throw unsupported(`the shape ${quoted([shape, ...other].join('~'))}`)
  const givens = filled(size * size, 0)
  const constraints = items.flatMap(([name, ...args]) => {
    if (['', 'Given', 'Shape', 'Jigsaw', 'NoBoxes', 'SearchPriority'].includes(name)) return []
    if (name === 'Cage')
      return numberIn(args[0]) ? [] : (READS.AllDifferent(args.slice(1), size) ?? [])
    const read = Object.hasOwn(READS, name) && READS[name](args, size)
    if (!read) throw unsupported(`ISS’s rule ${quoted(name)}`)
    return read
  }) as Constraint[]
  for (const given of argsOf('', 'Given').flat()) {
    const [name, ...values] = given.split('_')
    const [cell, digits] = [cellNamed(size, name), ascending(values.map(numberIn))]
    const type = (['even', 'odd'] as const).find(
      (_, odd) => String(digits) === String(range(size, 1).filter((digit) => digit % 2 === odd)),
    )
    if (type) constraints.push({ type, cells: [cell] })
    else if (digits.length === 1 && digits[0] > 0 && !givens[cell]) givens[cell] = digits[0]
    else throw unsupported(`given pencil marks (at ${placeOf(size, cell)})`)
  }
  const has = (...names: string[]) => argsOf(...names).length > 0
  if (has('AntiConsecutive') && has('WhiteDot', 'BlackDot'))
    throw unsupported('dots that are no exception to the non-consecutive rule')
  const layouts = argsOf('Jigsaw').map((args) => args.at(-1) ?? '')
  if (layouts.length > 0 && !has('NoBoxes')) throw unsupported('regions that overlap')
  const regions = has('NoBoxes') && regionsIn(layouts, size)
  if (regions && has('RegionSumLine') && regions.includes(null))
    throw unsupported('a region sum line where some cells are in no region')
  const cages = argsOf('Cage').flatMap(([sum, ...names]) =>
    numberIn(sum) ? { cells: cellsIn(names, size), target: numberIn(sum) } : [],
  )
  return {
    kind: 'sudoku',
    size,
    givens,
    ...(regions && { regions }),
    ...(cages.length > 0 && { cages }),
    ...(constraints.length > 0 && { constraints }),
  }
}

export function readIssLink(link: string): Sudoku {
  const [, text] = /[?&]q=([^&#]+)/.exec(link) ?? []
  if (!text) throw new Unreadable('this link to ISS holds no puzzle')
  return readIss(percentDecoded(text))
}

/** A puzzle to a line, or else one puzzle with a rule to a line. */
export const issReader: Reader = {
  recognizes: (text) =>
    /^\s*(?:#.*\s+)*(?:\.(?:[A-Z][A-Za-z]*\s*\.)*[A-Za-z]*~[\w-]|(?:\.[A-Z][a-z]{3}[A-Za-z]*\s*)+$)/.test(
      text,
    ),
  read(text) {
    const lines = [...filledLines(text)].filter(({ text }) => !text.startsWith('#'))
    const isOne =
      lines.every(({ text }) => text.lastIndexOf('.') <= 0) &&
      lines.some(({ text }) => !text.startsWith('.~'))
    const puzzles = isOne ? [{ ...lines[0], text: lines.map(({ text }) => text).join('') }] : lines
    return { entries: puzzles.map(({ text, line }) => decoded(() => readIss(text), line)) }
  },
}
