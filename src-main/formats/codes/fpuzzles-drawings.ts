import * as v from 'valibot'
import { square } from '@shared/base/grid'
import { decorationsOf, type Decoration, type Point } from '@shared/board/decorations'
import { constraintRules, isOwn, type Constraint, type DrawnConstraint } from '@shared/constraints'
import { constraintList } from '@shared/constraints/lists'
import { markedSteps } from '@shared/constraints/neighbours'
import { DECORATION_COLOURS, figureOf, headOf, shadeOf, spanOf } from '@shared/draw/figures'
import { INK } from '@shared/draw/scene'
import { cellsRound, distance } from '@shared/drawings/tracing'
import { nameOfCell, nameOfPlace, type Keys } from './fpuzzles-schema'
import { goesAsDrawing, listsOf, type Entry } from './fpuzzles-writing'
import { SCALES } from './link-figures'

/*
 * Decorations, and the constraints that f-puzzles has no key for, go as its drawings. A copy in
 * `metadata` is what Regent reads back.
 */

interface Drawings {
  decorations: readonly Decoration[]
  own: DrawnConstraint[]
}

const NONE: Drawings = { decorations: [], own: [] }

function lookAlikesOf(own: DrawnConstraint): Decoration[] {
  if (!isOwn(own)) return [{ type: 'line', cells: own.cells, colour: DECORATION_COLOURS.red }]
  const [{ shape, own: rule }, colour] = [constraintRules(own), DECORATION_COLOURS.orange]
  return [
    ...(shape === 'line' ? [{ type: 'line' as const, cells: own.cells, colour }] : []),
    ...markedSteps(own.cells).flatMap((step): Decoration[] => [
      { type: 'circle', cells: [...step], colour },
      { type: 'text', cells: [...step], text: rule?.mark(own) },
    ]),
  ]
}

const CLEAR = '#FFFFFF00'

const headingOf = ([x, y]: Point, [toX, toY]: Point) =>
  Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI)

/** SudokuPad takes fractions of rows and columns, which f-puzzles itself does not. */
const nameOfPoint = ([x, y]: Point) =>
  nameOfPlace({ row: +(y - 0.5).toFixed(3), column: +(x - 0.5).toFixed(3) })

function drawingOf(size: number, decoration: Decoration): Entry | undefined {
  const grid = square(size)
  const names = (cells: number[]) => cells.map((cell) => nameOfCell(size, cell))
  const { type, text: value } = decoration
  if (type === 'cage')
    return ['cage', { cells: names(decoration.cells), value, outlineC: INK, fontC: INK }]
  const figure = figureOf(grid, decoration)
  if (!figure) return undefined
  const {
    points,
    radius = 0,
    colour: outlineC = CLEAR,
    fill,
    width = 0,
    head,
    text,
    angle,
  } = figure
  const { middle } = spanOf(points)
  const round = cellsRound(grid, middle, 0.001)
  const cells = round.length > 0 ? names(round) : [nameOfPoint(middle)]
  if (text !== undefined) {
    const { colour: fontC = INK, size = 0.3 } = figure
    return ['text', { cells, value: text, fontC, size: SCALES.text * size, angle }]
  }
  const [first, second = first, third] = points
  const across = distance(first, second) + 2 * radius
  const shape = {
    cells,
    baseC: fill ?? CLEAR,
    outlineC,
    width: across,
    angle: headingOf(first, second),
  }
  if (radius) return ['circle', { ...shape, height: 2 * radius }]
  const isBox = points.length === 5 && !distance(first, points[4]) && (fill || type !== 'line')
  if (isBox) return ['rectangle', { ...shape, height: distance(second, third) }]
  const lines = (head ? [points, headOf(points, head)] : [points]).map((line) =>
    line.map(nameOfPoint),
  )
  return ['line', { lines, outlineC, width: SCALES.line * width }]
}

function drawingsOf(size: number, { decorations, own }: Drawings) {
  const all = [...own.flatMap(lookAlikesOf), ...decorations].map((each) => drawingOf(size, each))
  return listsOf(all.filter((entry) => entry !== undefined))
}

const shadeAt = (decorations: readonly Decoration[], cell: number) => {
  const shade = decorations.findLast(({ type, cells }) => type === 'shade' && cells.includes(cell))
  return shade && shadeOf(shade)
}

interface File extends Keys {
  size: number
  grid: Keys[][]
  metadata?: Keys
}

const withCells = (file: File, change: (keys: Keys, cell: number) => Keys) =>
  file.grid.map((row, r) => row.map((keys, c) => change(keys, r * file.size + c)))

export function withDrawings(file: File, drawings: Drawings): File {
  const { decorations, own } = drawings
  if (decorations.length + own.length === 0) return file
  const drawn: File = {
    ...file,
    grid: withCells(file, (keys, cell) => ({ ...keys, c: shadeAt(decorations, cell) })),
    metadata: { ...file.metadata, decorations, own },
  }
  for (const [key, added] of drawingsOf(file.size, drawings))
    drawn[key] = [file[key] ?? [], added].flat()
  return drawn
}

/** The reverse. If the drawings are no longer those of the copy, they all stay as they are. */
export function withDrawingsTaken<F extends File>(file: F): [F, Drawings] {
  const { own: copied } = file.metadata ?? {}
  const decorations = decorationsOf(file.metadata ?? {})
  const drawings = {
    decorations,
    own: v.is(constraintList, copied) ? (copied as Constraint[]).filter(goesAsDrawing) : [],
  }
  const lacksShade = ({ c }: Keys, cell: number) => (shadeAt(decorations, cell) ?? c) !== c
  if (file.grid.flat().some(lacksShade)) return [file, NONE]
  const rest: File = {
    ...file,
    grid: withCells(file, ({ c, ...keys }, cell) =>
      c === shadeAt(decorations, cell) ? keys : { ...keys, c },
    ),
  }
  for (const [key, added] of drawingsOf(file.size, drawings)) {
    const all = [file[key] ?? []].flat()
    if (JSON.stringify(all.slice(-added.length)) !== JSON.stringify(added)) return [file, NONE]
    rest[key] = all.slice(0, -added.length)
  }
  return [rest as F, drawings]
}
