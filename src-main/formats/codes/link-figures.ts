import { modeRgb, parse, serializeHex8, useMode } from 'culori/fn'
import * as v from 'valibot'
import type { Grid } from '@shared/base/grid'
import { clamp } from '@shared/base/lists'
import {
  LONGEST_FIGURE_TEXT,
  MOST_OVERHANG,
  type Figure,
  type Point,
} from '@shared/board/decorations'
import { boxAt, overhangOf, placedAt, spanOf } from '@shared/draw/figures'
import { isWhite } from '@shared/drawings/motif'
import { cellsRound, decorationOf } from '@shared/drawings/tracing'
import { placeNamed, type Keys } from './fpuzzles-schema'

/** What a link draws, as figures. A value that makes no sense counts as left out. */

const toRgb = useMode(modeRgb)

export const itemsOf = (value: unknown): Keys[] => (Array.isArray(value) ? value.map(Object) : [])

export const numberOr = (usual: number, value: unknown): number =>
  Number.isFinite(parseFloat(String(value))) ? parseFloat(String(value)) : usual

/** Nothing, for one that cannot be seen. SudokuPad shortens white to `#F`, and may leave out the sign. */
export function colourOf(value: unknown, opacity = 1): string | undefined {
  const colour =
    typeof value === 'string' ? toRgb(parse(value.replace(/^#([0f])$/i, '#$1$1$1'))) : undefined
  const alpha = colour?.alpha ?? opacity
  return colour && alpha > 0.02 ? serializeHex8({ ...colour, alpha }).replace(/ff$/, '') : undefined
}

/** SudokuPad shows a colour that says nothing of its opacity at half strength, but for these. */
const fillOf = (value: unknown) =>
  colourOf(value, /^#?(?:0+|f+|cfcfcf)$/i.test(String(value)) ? 1 : 0.5)

/** The two ends of a line through a place, each so far across and down from it. */
export function segmentAt(middle: Point, x: number, y: number, angle: number): Point[] {
  const end = (way: number): Point => [way * x, way * y]
  return placedAt(middle, [end(-1), end(1)], angle)
}

interface Outline {
  across: number
  down: number
  angle?: number
  isRound?: boolean
}

type Paint = Pick<Figure, 'fill' | 'colour' | 'width'>

export function shapeFigure(middle: Point, outline: Outline, paint: Paint): Figure[] {
  const { across, down, angle = 0, isRound } = outline
  if (Math.min(across, down) <= 0 || !(paint.fill || paint.colour)) return []
  if (!isRound) return [{ points: boxAt(middle, across, down, angle), ...paint }]
  const radius = Math.min(across, down) / 2
  const [x, y] = [across / 2 - radius, down / 2 - radius]
  return [{ points: x + y < 0.02 ? [middle] : segmentAt(middle, x, y, angle), radius, ...paint }]
}

function outlineIn({ width, height, angle }: Keys, isRound: boolean): Required<Outline> {
  return {
    across: numberOr(0, width),
    down: numberOr(0, height),
    angle: numberOr(0, angle),
    isRound,
  }
}

export function textFigure(middle: Point, value: unknown, look: Omit<Figure, 'points'>): Figure[] {
  const text = String(value ?? '')
  return text.trim()
    ? [{ points: [middle], text: text.slice(0, LONGEST_FIGURE_TEXT), ...look }]
    : []
}

/** SudokuPad measures lines and type in pixels, with this many to a cell. */
const CELL = 64

const place = v.tuple([v.pipe(v.number(), v.finite()), v.pipe(v.number(), v.finite())])
const pointsIn = (places: unknown): Point[] =>
  v.is(v.array(place), places) ? places.map(([row, column]) => [column, row]) : []

export function sclFigures({ underlays, lines, arrows, overlays }: Keys): Figure[] {
  const stroke = (line: Keys, head?: number): Figure[] => {
    const [colour, fill] = [colourOf(line.color), colourOf(line.fill)]
    const width = numberOr(1, line.thickness) / CELL
    return colour || fill ? [{ points: pointsIn(line.wayPoints), colour, fill, width, head }] : []
  }
  function shape(keys: Keys): Figure[] {
    const [middle] = pointsIn([keys.center])
    if (!middle) return []
    const outline = outlineIn(keys, Boolean(keys.rounded))
    const size = numberOr(CELL * clamp(0.6 * outline.down, 0.22, 0.4), keys.fontSize) / CELL
    const width = numberOr(2, keys.thickness ?? keys.borderSize) / CELL
    const colour = width > 0 ? fillOf(keys.borderColor) : undefined
    const type = { size, angle: outline.angle, colour: colourOf(keys.textColor ?? keys.color) }
    return [
      ...shapeFigure(middle, outline, { fill: fillOf(keys.backgroundColor), colour, width }),
      ...textFigure(middle, keys.text, type),
    ]
  }
  return [
    ...itemsOf(underlays).flatMap(shape),
    ...itemsOf(lines).flatMap((line) => stroke(line)),
    ...itemsOf(arrows).flatMap((arrow) => stroke(arrow, numberOr(0.3, arrow.headLength) || 0.3)),
    ...itemsOf(overlays).flatMap(shape),
  ]
}

const pointsNamed = (names: unknown): Point[] =>
  [names ?? []]
    .flat()
    .map((name) => placeNamed(String(name)))
    .map(({ row, column }) => [column + 0.5, row + 0.5])

/** What f-puzzles' own sizes are, for one of ours. */
export const SCALES = { line: 2, text: 1.6 }

export function fpuzzlesFigures({ line, circle, rectangle, text }: Keys): Figure[] {
  function mark(keys: Keys, isRound = false): Figure[] {
    const { middle } = spanOf(pointsNamed(keys.cells))
    const outline = outlineIn(keys, isRound)
    const paint = { fill: fillOf(keys.baseC), colour: fillOf(keys.outlineC), width: 0.03 }
    const size = numberOr(Math.min(outline.down, 0.9) || 0.5, keys.size) / SCALES.text
    const type = { size, angle: outline.angle, colour: colourOf(keys.fontC) }
    return [...shapeFigure(middle, outline, paint), ...textFigure(middle, keys.value, type)]
  }
  return [
    ...itemsOf(line).flatMap(({ lines, outlineC, width }) =>
      [lines ?? []].flat().map((names) => ({
        points: pointsNamed(names),
        colour: colourOf(outlineC),
        width: numberOr(0.25, width) / SCALES.line,
      })),
    ),
    ...itemsOf(rectangle).flatMap((keys) => mark(keys)),
    ...itemsOf(circle).flatMap((keys) => mark(keys, true)),
    ...itemsOf(text).flatMap((keys) => mark(keys)),
  ]
}

export const shadingFigure = (middle: Point, colour: unknown): Figure[] =>
  shapeFigure(middle, { across: 1, down: 1 }, { fill: colourOf(colour, 0.5) })

/** The decorations for those that show, and how many of those cannot be kept. */
export function decorationsFor(grid: Grid, figures: Figure[]) {
  // White on white shows only where it hides a line between cells.
  const shows = ({ points, text, colour, fill }: Figure) =>
    text !== undefined ||
    !isWhite(colour) ||
    !isWhite(fill) ||
    (points.length > 0 &&
      (!fill || cellsRound(grid, spanOf(points).middle).length > 1) &&
      spanOf(points).side < grid.width)
  const shown = figures.filter(shows)
  const kept = shown.filter(
    (figure) => figure.points.length > 0 && overhangOf(grid, figure) <= MOST_OVERHANG,
  )
  const sane = ({ width = 0, size, head, ...rest }: Figure): Figure => ({
    ...rest,
    width: Math.abs(width),
    size: size && Math.abs(size),
    head: head && clamp(head, 0.1, 1),
  })
  return {
    decorations: kept.map((figure) => decorationOf(grid, sane(figure))),
    lost: shown.length - kept.length,
  }
}
