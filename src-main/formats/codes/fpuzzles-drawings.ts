import * as v from 'valibot'
import { square } from '@shared/base/grid'
import { groupBy } from '@shared/base/lists'
import { decorationsOf, type Decoration, type Point } from '@shared/board/decorations'
import { constraintRules, isOwn, type Constraint, type DrawnConstraint } from '@shared/constraints'
import { constraintList } from '@shared/constraints/lists'
import { markedSteps } from '@shared/constraints/neighbours'
import { DECORATION_COLOURS, figureOf, headOf, shadeOf, spanOf } from '@shared/draw/figures'
import { INK } from '@shared/draw/scene'
import { cellsRound, distance } from '@shared/drawings/tracing'
import { nameOfCell, nameOfPlace } from './fpuzzles-schema'
import { SCALES } from './link-figures'

/*
 * Decorations, and the constraints that f-puzzles has no key for, go as the drawings of f-puzzles. A copy in
 * `metadata` is what Regent reads back.
 */

export interface Drawings {
  decorations: readonly Decoration[]
  own: DrawnConstraint[]
}

const NONE: Drawings = { decorations: [], own: [] }

export const goesAsDrawing = (constraint: Constraint): constraint is DrawnConstraint =>
  isOwn(constraint) || constraint.type === 'parity-line'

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

type Keys = Record<string, unknown>

const CLEAR = '#FFFFFF00'

function drawingOf(size: number, decoration: Decoration): [key: string, drawing: Keys][] {
  const grid = square(size)
  const figure = figureOf(grid, decoration)
  const names = (cells: number[]) => cells.map((cell) => nameOfCell(size, cell))
  if (decoration.type === 'cage')
    return [
      [
        'cage',
        { cells: names(decoration.cells), value: decoration.text, outlineC: INK, fontC: INK },
      ],
    ]
  if (!figure) return []
  const { points, radius = 0, colour = CLEAR, fill = CLEAR, width = 0, head, text } = figure
  // SudokuPad takes fractions of rows and columns, which f-puzzles itself does not.
  const nameOf = (point: Point) =>
    nameOfPlace({ row: +(point[1] - 0.5).toFixed(3), column: +(point[0] - 0.5).toFixed(3) })
  const { middle } = spanOf(points)
  const round = cellsRound(grid, middle, 0.001)
  const cells = round.length > 0 ? names(round) : [nameOf(middle)]
  if (text !== undefined)
    return [
      [
        'text',
        {
          cells,
          value: text,
          fontC: figure.colour ?? INK,
          size: SCALES.text * (figure.size ?? 0.3),
          angle: figure.angle,
        },
      ],
    ]
  const heading = ([x, y]: Point, [toX, toY]: Point) =>
    Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI)
  const [first, second = first, third] = points
  const shape = {
    cells,
    baseC: fill,
    outlineC: colour,
    width: distance(first, second) + 2 * radius,
    angle: heading(first, second),
  }
  if (radius) return [['circle', { ...shape, height: 2 * radius }]]
  if (
    points.length === 5 &&
    (figure.fill || decoration.type !== 'line') &&
    !distance(first, points[4])
  )
    return [['rectangle', { ...shape, height: distance(second, third) }]]
  const lines = head ? [points, headOf(points, head)] : [points]
  return [
    [
      'line',
      {
        lines: lines.map((line) => line.map(nameOf)),
        outlineC: colour,
        width: SCALES.line * width,
      },
    ],
  ]
}

const drawingsOf = (size: number, { decorations, own }: Drawings) =>
  groupBy(
    [...own.flatMap(lookAlikesOf), ...decorations].flatMap((each) => drawingOf(size, each)),
    ([key]) => key,
  )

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
    drawn[key] = [file[key] ?? [], added.map(([, drawing]) => drawing)].flat()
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
    const wanted = added.map(([, drawing]) => drawing)
    if (JSON.stringify(all.slice(-added.length)) !== JSON.stringify(wanted)) return [file, NONE]
    rest[key] = all.slice(0, -added.length)
  }
  return [rest as F, drawings]
}
