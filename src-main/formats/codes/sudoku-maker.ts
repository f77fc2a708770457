import * as v from 'valibot'
import { maskOf } from '@shared/base/bits'
import { blockAt, cellAt, square, type Grid } from '@shared/base/grid'
import { ascending, distinct, groupBy, range, sameList } from '@shared/base/lists'
import type { Figure, Point } from '@shared/board/decorations'
import { numbers, wholeNumber } from '@shared/board/fields'
import { renumbered } from '@shared/board/regions'
import type { Constraint } from '@shared/constraints'
import { rayFrom } from '@shared/constraints/margin'
import { centreOf } from '@shared/draw/figures'
import { SUDOKU_SIZES, type Sudoku } from '@shared/kinds/sudoku/schema'
import type { Warn } from '../format'
import { checkedGivens, parsedAs, sizeWithin, Unreadable, unsupported } from './code'
import { unpackedJson } from './compression'
import { statedSolution } from './fpuzzles-answer'
import { list, shape, words, type Keys } from './fpuzzles-schema'
import { wordsOf } from './fpuzzles-words'
import { withCages } from './link-cages'
import {
  colourOf,
  itemsOf,
  numberOr,
  segmentAt,
  shadingFigure,
  shapeFigure,
  textFigure,
} from './link-figures'
import { leftOutAs, opened } from './linked'

/** Sudoku Maker's links, whose rules each have a number for their type. */

export const SUDOKU_MAKER_LINK = /sudokumaker\.app\/?\?(?:\S*&)?puzzle=([^&#]*)/i

const orNone = <T extends v.GenericSchema<unknown, unknown[]>>(schema: T) =>
  v.optional(schema, () => [])
const whole = v.optional(v.number('must be a number'), 0)

const point = shape({ x: v.number(), y: v.number() })
const place = v.union([wholeNumber(0), point], 'must be a cell or a point')

const clueSchema = shape({
  value: v.optional(v.number()),
  edge: whole,
  corner: whole,
  outerCell: whole,
  diagonal: whole,
  digits: orNone(numbers),
})

const ruleSchema = shape({
  type: wholeNumber(0),
  name: words,
  cells: orNone(numbers),
  lines: orNone(list(list(place))),
  thermometers: orNone(list(numbers)),
  cages: orNone(list(shape({ cells: numbers }))),
  clues: orNone(list(clueSchema)),
  bulbsWithArrows: orNone(list(shape({ bulbCells: numbers, arrows: list(numbers) }))),
  regions: orNone(list(v.number())),
  negative: orNone(numbers),
})

type Rule = v.InferOutput<typeof ruleSchema>

const fileSchema = shape({
  puzzle: shape({
    name: words,
    author: words,
    comment: words,
    cells: list(shape({})),
    constraints: orNone(list(ruleSchema)),
  }),
})

/** Undefined for a rule that Regent cannot state. */
type Read = (rule: Rule, grid: Grid) => object[] | undefined

const global =
  (type: string): Read =>
  () => [{ type }]
const marked =
  (type: string): Read =>
  ({ cells }) =>
    cells.length > 0 ? [{ type, cells }] : []
const along =
  (type: string, keys?: object): Read =>
  ({ lines }) =>
    lines.filter(({ length }) => length > 1).map((cells) => ({ type, cells, ...keys }))

/** Each row has the edges to the left of its cells, and then those under them. */
function edgeCells({ width }: Grid, edge: number): number[] {
  const cell = Math.floor(edge / (2 * width)) * width + (edge % width)
  return edge % (2 * width) < width ? [cell - 1, cell] : [cell, cell + width]
}

const dots =
  (type: string, usual: number, all: string): Read =>
  ({ clues, negative, ...keys }, grid) => {
    const overrides = [keys.overrideNegativeRatios, keys.overrideNegativeDifferences]
    if (negative.some((value) => value !== usual) || overrides.includes(false)) return undefined
    const drawn = clues.map(({ edge, value = usual }) => ({
      type,
      cells: edgeCells(grid, edge),
      ...(value !== usual && { value }),
    }))
    return [...drawn, ...negative.map(() => ({ type: all }))]
  }

const sums: Read = ({ clues, negative }, grid) => {
  const isXv = clues.every(({ value }) => value === 5 || value === 10)
  if (!isXv || !['', '5,10'].includes(String(ascending(negative)))) return undefined
  const drawn = clues.map(({ edge, value }) => ({
    type: value === 5 ? 'v' : 'x',
    cells: edgeCells(grid, edge),
  }))
  return negative.length > 0 ? [...drawn, { type: 'all-xv' }] : drawn
}

const outside =
  (type: string): Read =>
  ({ clues }, grid) =>
    clues.flatMap(({ outerCell, diagonal, value }) => {
      if (value === undefined) return []
      const side = grid.width + 2
      const [row, column] = [Math.floor(outerCell / side) - 1, (outerCell % side) - 1]
      const [down, across] = [row, column].map((at) => (at < 0 ? 1 : at >= grid.width ? -1 : 0))
      // The diagonal from top left is the negative one.
      const step = [down || -diagonal * across, across || -diagonal * down] as const
      const first = cellAt(grid, row + step[0], column + step[1])
      const cells = first === null || !(down || across) ? [] : rayFrom(grid, first, step)
      return { type, value, cells }
    })

const CLASSES: Record<string, (digit: number, size: number) => number> = {
  entropic: (digit, size) => (size % 3 ? 0 : Math.ceil((3 * digit) / size)),
  modular: (digit) => digit % 3,
  'parity-line': (digit) => digit % 2,
}

function groupedLines(rule: Rule, grid: Grid) {
  const masksOf = (type: string) =>
    [...groupBy(range(grid.width, 1), (digit) => CLASSES[type](digit, grid.width)).values()].map(
      maskOf,
    )
  const type = Object.keys(CLASSES).find(
    (each) =>
      v.is(numbers, rule.groups) && sameList(ascending(masksOf(each)), ascending(rule.groups)),
  )
  return type ? along(type)(rule, grid) : undefined
}

const READS: Record<number, Read | undefined> = {
  10: global('diagonal-down'),
  11: global('diagonal-up'),
  12: global('anti-king'),
  13: global('anti-knight'),
  14: global('disjoint-groups'),
  15: global('non-consecutive'),
  100: marked('even'),
  101: marked('odd'),
  102: marked('maximum'),
  103: marked('minimum'),
  200: dots('white-dot', 1, 'non-consecutive'),
  201: dots('black-dot', 2, 'all-black-dots'),
  202: sums,
  300: (rule, grid) =>
    along(rule.slow ? 'slow-thermo' : 'thermo')({ ...rule, lines: rule.thermometers }, grid),
  303: ({ clues }, grid) =>
    clues
      .filter(({ digits }) => digits.length > 0)
      .map(({ corner, digits }) => ({
        type: 'quad',
        digits,
        cells: blockAt(grid, corner - Math.floor(corner / (grid.width + 1)) - grid.width - 1) ?? [],
      })),
  305: marked('extra-region'),
  400: along('renban'),
  401(rule, grid) {
    const value = rule.minDifference
    return along('whisper', value === Math.ceil(grid.width / 2) ? {} : { value })(rule, grid)
  },
  402: along('palindrome'),
  403: along('between'),
  404: (rule, grid) => (rule.singleRegionTotals ? undefined : along('region-sum')(rule, grid)),
  406: groupedLines,
  408: ({ bulbsWithArrows }) =>
    bulbsWithArrows.some(({ arrows }) => arrows.length === 0)
      ? undefined
      : bulbsWithArrows.flatMap(({ bulbCells, arrows }) =>
          arrows.map((line) => ({
            type: 'arrow',
            cells: [...ascending(bulbCells), ...line.slice(1)],
            ...(bulbCells.length > 1 && { pill: bulbCells.length }),
          })),
        ),
  500: outside('little-killer'),
  501: outside('sandwich'),
  502: outside('x-sum'),
  503: outside('skyscraper'),
}

const [REGIONS, KILLER_CAGES, CLONES, ROWS_AND_COLUMNS, FIRST_FOG] = [1, 301, 302, 2003, 4000]

/** Givens, and what is only drawn. */
const NO_RULES = [0, REGIONS, KILLER_CAGES, 2000, 2001, 2002, ROWS_AND_COLUMNS]

const NAMES: Record<number, string | undefined> = {
  16: 'a rule for every 2×2 block',
  200: 'difference dots',
  201: 'ratio dots',
  202: 'sums between cells',
  302: 'clones',
  304: 'look-and-say cages',
  404: 'region sum lines',
  405: 'sequence lines',
  406: 'lines of digit groups',
  407: 'lockout lines',
  408: 'arrows, one of them a bare circle',
  409: 'double arrows',
  504: 'numbered rooms',
  600: 'row indexers',
  601: 'column indexers',
  1000: 'a rule in code',
  4000: 'fog',
  4001: 'fog',
}

/** Each symbol is a place and the index of its look. */
function symbolFigures({ symbols, params }: Rule): Figure[] {
  return itemsOf(symbols).flatMap(({ 0: x, 1: y, 2: index }) => {
    const keys = itemsOf(params)[numberOr(0, index)] ?? {}
    const number = (key: string) => numberOr(0, keys[key])
    const middle: Point = [numberOr(NaN, x), numberOr(NaN, y)]
    const [angle, width] = [number('angle'), number('strokeWidth')]
    const [fill, colour] = [colourOf(keys.fill), colourOf(keys.stroke)]
    if (keys.type === 'text')
      return textFigure(middle, keys.text, { size: number('size'), angle, colour: fill })
    if (keys.type === 'arrow')
      return { points: segmentAt(middle, number('length') / 2, 0, angle), colour, width, head: 0.2 }
    const across = number('width') || 2 * number('rx')
    const down = number('height') || 2 * number('ry')
    const outline = { across, down, angle, isRound: keys.type === 'ellipse' }
    return shapeFigure(middle, outline, { fill, colour: width ? colour : undefined, width })
  })
}

function figuresOf(rule: Rule, grid: Grid): Figure[] {
  const style: Keys = { color: '#aaa', ...Object(Object(rule.style).lines ?? rule.style) }
  const pointOf = (at: Rule['lines'][number][number]): Point =>
    typeof at === 'number' ? centreOf(grid, at) : [at.x, at.y]
  const clones = rule.type === CLONES && v.is(list(numbers), rule.groups) && rule.groups.flat()
  const shaded = clones || (rule.type < FIRST_FOG ? rule.cells : [])
  return [
    ...shaded.flatMap((cell) => shadingFigure(centreOf(grid, cell), style.color)),
    ...rule.lines.map((line) => ({
      points: line.map(pointOf),
      colour: colourOf(style.color),
      width: numberOr(0.15, style.thickness),
    })),
    ...symbolFigures(rule),
    ...rule.clues.flatMap(({ outerCell, edge, value }) => {
      const [first, second] = edgeCells(grid, edge).map((cell) => centreOf(grid, cell))
      const margin = centreOf(square(grid.width + 2), outerCell)
      const middle: Point = outerCell
        ? [margin[0] - 1, margin[1] - 1]
        : [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2]
      return textFigure(middle, value, { size: outerCell ? 0.4 : 0.28, fill: '#ffffff' })
    }),
  ]
}

function leftOutName({ type, name, definition }: Rule): string {
  const own = name || Object(definition).name
  return own ? `the rule “${own}”` : (NAMES[type] ?? 'a rule that is not checked')
}

function regionsIn(rules: Rule[], size: number, warn: Warn) {
  const [first, ...others]: (Rule | undefined)[] = rules.filter((rule) => rule.type === REGIONS)
  if (others.length > 0 || first?.solverIgnored)
    throw unsupported('regions that overlap, or are only drawn')
  if (!first) warn('it has no boxes, and so opens as a jigsaw with nothing painted')
  const labels = range(size * size).map((cell) => first?.regions[cell] ?? -1)
  return renumbered(labels.map((label) => (label >= 0 ? label : null)))
}

function cagesIn({ type, cages, solverIgnored }: Rule) {
  const isKiller = type === KILLER_CAGES && !solverIgnored
  return cages.flatMap(({ cells, value: label }) =>
    cells.length > 0 ? { cells, label, isKiller } : [],
  )
}

export function readSudokuMaker(link: string, warn: Warn): Sudoku {
  const json = unpackedJson(SUDOKU_MAKER_LINK.exec(link)?.[1].replaceAll('-', '/') ?? '')
  const { puzzle } = parsedAs('Sudoku Maker', fileSchema, json)
  const { name, author, comment, cells, constraints: listed, type, ...spec } = puzzle
  const rules = listed.filter(({ disabled }) => !disabled)
  const size = sizeWithin(numberOr(9, spec.size ?? spec.width), 'Sudoku', SUDOKU_SIZES)
  const grid = square(size)
  if (cells.length !== size * size) throw unsupported('a board that is not square')
  const isLatin =
    numberOr(1, spec.minDigit) === 1 &&
    numberOr(9, spec.maxDigit) === size &&
    rules.some((rule) => rule.type === ROWS_AND_COLUMNS && !rule.areas)
  if (type === 'custom' && !isLatin)
    throw unsupported(`rows and columns that need not hold 1 to ${size}`)

  const hasDots = rules.some(
    ({ type, clues }) => (type === 200 || type === 201) && clues.length > 0,
  )
  // In Regent a dot excuses its cells from the non-consecutive rule, and in Sudoku Maker it does not.
  const readings = rules.map((rule) =>
    rule.solverIgnored || (rule.type === 15 && hasDots)
      ? undefined
      : READS[rule.type]?.(rule, grid),
  )
  const constraints = readings.flatMap((read = []) => read) as Constraint[]
  const unread = rules.filter((_, i) => !readings[i])
  const regions = regionsIn(rules, size, warn)
  if (rules.flatMap(cagesIn).some((cage) => cage.cells.some((cell) => cell >= size * size)))
    throw new Unreadable('a cage has a cell that is not on the board')
  const digits = cells.map(({ value }) => value)
  const solution = statedSolution(size, digits)
  const given = cells.map(({ given, value }) => (given ? numberOr(0, value) : 0))
  const plain: Sudoku = { kind: 'sudoku', size, givens: checkedGivens(size, given), regions }
  if (constraints.length > 0) plain.constraints = constraints
  const { board, cages } = withCages(plain, unread.flatMap(cagesIn), solution)
  const lost = unread.filter((rule) => !NO_RULES.includes(rule.type))
  const leftOut = distinct(lost.map(leftOutName)).map(leftOutAs)
  const figures = unread.flatMap((rule) => figuresOf(rule, grid))
  const said = { title: name ?? '', author: author ?? '', words: wordsOf(board, [comment ?? '']) }
  return opened({ board, ...said, figures, cages, leftOut, solution }, warn)
}
