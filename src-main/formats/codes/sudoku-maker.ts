import * as v from 'valibot'
import { maskOf } from '@shared/base/bits'
import { blockAt, cellAt, square, type Grid } from '@shared/base/grid'
import { ascending, distinct, groupBy, range, sameList } from '@shared/base/lists'
import type { Figure, Point } from '@shared/board/decorations'
import { describeIssue, numbers, wholeNumber } from '@shared/board/fields'
import { renumbered } from '@shared/board/regions'
import type { Constraint } from '@shared/constraints'
import { rayFrom } from '@shared/constraints/margin'
import { centreOf, placedAt } from '@shared/draw/figures'
import { SUDOKU_SIZES, type Sudoku } from '@shared/kinds/sudoku/schema'
import type { Warn } from '../format'
import { checkedGivens, sizeWithin, Unreadable, unsupported } from './code'
import { unpackedJson } from './compression'
import { statedSolution } from './fpuzzles-answer'
import { list, shape, words } from './fpuzzles-schema'
import { wordsOf } from './fpuzzles-words'
import { withCages } from './link-cages'
import { colourOf, itemsOf, numberOr, shadingFigure, shapeFigure, textFigure } from './link-figures'
import { leftOutAs, opened } from './linked'

/** Sudoku Maker's links, whose rules each have a number for their type. */

export const SUDOKU_MAKER_LINK = /sudokumaker\.app\/?\?(?:\S*&)?puzzle=([^&#]*)/i

const orNone = <T extends v.GenericSchema<unknown, unknown[]>>(schema: T) =>
  v.optional(schema, () => [])
const whole = v.optional(v.number('must be a number'), 0)

const ruleSchema = shape({
  type: wholeNumber(0),
  name: words,
  cells: orNone(numbers),
  lines: orNone(
    list(
      list(
        v.union(
          [wholeNumber(0), shape({ x: v.number(), y: v.number() })],
          'must be a cell or a point',
        ),
      ),
    ),
  ),
  thermometers: orNone(list(numbers)),
  cages: orNone(list(shape({ cells: numbers }))),
  clues: orNone(
    list(
      shape({
        value: v.optional(v.number()),
        edge: whole,
        corner: whole,
        outerCell: whole,
        diagonal: whole,
        digits: orNone(numbers),
      }),
    ),
  ),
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
  ({ clues, negative, ...keys }, grid) =>
    negative.every((value) => value === usual) &&
    ![keys.overrideNegativeRatios, keys.overrideNegativeDifferences].includes(false)
      ? [
          ...clues.map(({ edge, value = usual }) => ({
            type,
            cells: edgeCells(grid, edge),
            ...(value !== usual && { value }),
          })),
          ...negative.map(() => ({ type: all })),
        ]
      : undefined

const outside =
  (type: string): Read =>
  ({ clues }, grid) =>
    clues.flatMap(({ outerCell, diagonal, value }) => {
      const [row, column] = [
        Math.floor(outerCell / (grid.width + 2)) - 1,
        (outerCell % (grid.width + 2)) - 1,
      ]
      const [down, across] = [row, column].map((at) => (at < 0 ? 1 : at >= grid.width ? -1 : 0))
      // The diagonal from top left is the negative one.
      const step = [down || -diagonal * across, across || -diagonal * down] as const
      const first = cellAt(grid, row + step[0], column + step[1])
      return value === undefined
        ? []
        : {
            type,
            value,
            cells: first === null || !(down || across) ? [] : rayFrom(grid, first, step),
          }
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
  202: ({ clues, negative }, grid) =>
    clues.every(({ value }) => value === 5 || value === 10) &&
    ['', '5,10'].includes(String(ascending(negative)))
      ? [
          ...clues.map(({ edge, value }) => ({
            type: value === 5 ? 'v' : 'x',
            cells: edgeCells(grid, edge),
          })),
          ...(negative.length > 0 ? [{ type: 'all-xv' }] : []),
        ]
      : undefined,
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
  401: (rule, grid) =>
    along(
      'whisper',
      rule.minDifference === Math.ceil(grid.width / 2) ? {} : { value: rule.minDifference },
    )(rule, grid),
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

const [REGIONS, KILLER_CAGES, ROWS_AND_COLUMNS] = [1, 301, 2003]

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
    const [angle, fill, colour, width] = [
      number('angle'),
      colourOf(keys.fill),
      colourOf(keys.stroke),
      number('strokeWidth'),
    ]
    if (keys.type === 'text')
      return textFigure(middle, keys.text, { size: number('size'), angle, colour: fill })
    if (keys.type === 'arrow')
      return {
        points: placedAt(
          middle,
          [
            [-number('length') / 2, 0],
            [number('length') / 2, 0],
          ],
          angle,
        ),
        colour,
        width,
        head: 0.2,
      }
    const [across, down] = [
      number('width') || 2 * number('rx'),
      number('height') || 2 * number('ry'),
    ]
    return shapeFigure({
      middle,
      across,
      down,
      angle,
      isRound: keys.type === 'ellipse',
      fill,
      colour: width ? colour : undefined,
      width,
    })
  })
}

function figuresOf(rule: Rule, grid: Grid): Figure[] {
  const style: Record<string, unknown> = {
    color: '#aaa',
    ...Object(Object(rule.style).lines ?? rule.style),
  }
  const pointOf = (at: Rule['lines'][number][number]): Point =>
    typeof at === 'number' ? centreOf(grid, at) : [at.x, at.y]
  const shaded =
    rule.type === 302 && v.is(list(numbers), rule.groups)
      ? rule.groups.flat()
      : rule.type < 4000
        ? rule.cells
        : []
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

export function readSudokuMaker(link: string, warn: Warn): Sudoku {
  const parsed = v.safeParse(
    fileSchema,
    unpackedJson(SUDOKU_MAKER_LINK.exec(link)?.[1].replaceAll('-', '/') ?? ''),
    { abortEarly: true },
  )
  if (!parsed.success) throw new Unreadable(`Sudoku Maker data: ${describeIssue(parsed.issues[0])}`)
  const { name, author, comment, cells, constraints: listed, type, ...spec } = parsed.output.puzzle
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
  const readings = rules.map((rule) => ({
    rule,
    read:
      rule.solverIgnored || (rule.type === 15 && hasDots)
        ? undefined
        : READS[rule.type]?.(rule, grid),
  }))
  const unread = readings.flatMap(({ rule, read }) => (read ? [] : rule))
  const constraints = readings.flatMap(({ read = [] }) => read) as Constraint[]
  const [first, ...others]: (Rule | undefined)[] = rules.filter((rule) => rule.type === REGIONS)
  if (others.length > 0 || first?.solverIgnored)
    throw unsupported('regions that overlap, or are only drawn')
  if (
    rules.some(({ cages }) => cages.some((cage) => cage.cells.some((cell) => cell >= size * size)))
  )
    throw new Unreadable('a cage has a cell that is not on the board')
  if (!first) warn('it has no boxes, and so opens as a jigsaw with nothing painted')
  const solution = statedSolution(
    size,
    cells.map(({ value }) => value),
  )
  const { board, cages } = withCages(
    {
      kind: 'sudoku',
      size,
      givens: checkedGivens(
        size,
        cells.map(({ given, value }) => (given ? numberOr(0, value) : 0)),
      ),
      regions: renumbered(
        range(size * size).map((cell) =>
          first && first.regions[cell] >= 0 ? first.regions[cell] : null,
        ),
      ),
      ...(constraints.length > 0 && { constraints }),
    },
    unread.flatMap((rule) =>
      rule.cages
        .filter(({ cells }) => cells.length > 0)
        .map(({ cells, value }) => ({
          cells,
          label: value,
          isKiller: rule.type === KILLER_CAGES && !rule.solverIgnored,
        })),
    ),
    solution,
  )
  const names = unread
    .filter((rule) => !NO_RULES.includes(rule.type))
    .map((rule) =>
      rule.name || Object(rule.definition).name
        ? `the rule “${rule.name ?? Object(rule.definition).name}”`
        : (NAMES[rule.type] ?? 'a rule that is not checked'),
    )
  return opened(
    {
      board,
      title: name ?? '',
      author: author ?? '',
      words: wordsOf(board, [comment ?? '']),
      figures: unread.flatMap((rule) => figuresOf(rule, grid)),
      cages,
      leftOut: distinct(names).map(leftOutAs),
      solution,
    },
    warn,
  )
}
