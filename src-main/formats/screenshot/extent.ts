import { mean, median } from 'simple-statistics'
import { range } from '@shared/base/lists'
import { LINE_REACH, spanOf, type Axis } from './axes'
import type { Edges } from './edges'
import { CLUTTERED, type Directions, type Lattice } from './lattice'
import { blend, colourAt, distance, OTHER_COLOUR, type Colour, type Pixels } from './pixels'

/** A grid of cells, which need not be square and may reach past the picture's edges. */
export interface Extent {
  columns: Axis
  rows: Axis
}

/** One direction of a picture, so that the same code serves for columns and for rows. */
interface View {
  /** The picture's measure in this direction. */
  breadth: number
  /** The edges that run this way. */
  edges: Edges
  colourAt(along: number, across: number): Colour
}

/** A strip narrower than this share of a cell may be only a frame or a shadow. */
const NARROWEST = 0.1
/** The lines in a strip must be drawn this fully, and this fully compared with those in the grid. */
const LEAST_LINES = 0.4
const LEAST_LINES_COMPARED = 0.75

/** How fully the inner lines of `other` are drawn between two places, less any clutter. */
function linesBetween({ edges }: View, other: Axis, from: number, to: number): number {
  const [start, end] = [Math.min(from, to), Math.max(from, to)].map(Math.round)
  const share = (line: number, near: number, far: number) => {
    const at = other.start + line * other.pitch
    const count = edges.count(at + near * other.pitch, at + far * other.pitch, start, end)
    return count / Math.max(1, end - start)
  }
  const lines = range(other.size - 1, 1).map((line) => share(line, -LINE_REACH, LINE_REACH))
  const insides = range(other.size).map((line) => share(line, LINE_REACH, 1 - LINE_REACH))
  const capped = (shares: number[]) => mean(shares.map((each) => Math.min(1, each)))
  return capped(lines) - capped(insides.map((each) => each / CLUTTERED))
}

/** The colour of each cell of `other` between two places, sampled to the sides of any mark. */
function coloursBetween(view: View, other: Axis, from: number, to: number): Colour[] {
  const stops = range(5).map((step) => from + ((to - from) * step) / 4)
  return range(other.size).map((cell) => {
    const sides = [0.18, 0.24, 0.76, 0.82].map((at) => other.start + (cell + at) * other.pitch)
    const samples = sides.flatMap((across) => stops.map((along) => view.colourAt(along, across)))
    return blend(samples, median)
  })
}

/** Whether there are more cells beyond one end of an axis: its start for -1, or its end for 1. */
function continues(view: View, axis: Axis, other: Axis, sign: -1 | 1): boolean {
  const end = spanOf(axis)[sign < 0 ? 0 : 1]
  const shown = Math.min(0.82, ((sign < 0 ? end : view.breadth - end) - 1) / axis.pitch)
  if (shown < NARROWEST) return false
  const at = (cells: number) => end + sign * cells * axis.pitch
  const strip = [at(Math.min(0.18, shown / 2)), at(shown)] as const
  const last = [at(-0.82), at(-0.18)] as const

  const least = Math.max(LEAST_LINES, LEAST_LINES_COMPARED * linesBetween(view, other, ...last))
  if (linesBetween(view, other, ...strip) >= least) return true

  // Lines may be too faint to see, or absent. A page can match one region's colour, but not two.
  const inner = coloursBetween(view, other, ...last)
  const continued = coloursBetween(view, other, ...strip).filter(
    (colour, cell) => distance(colour, inner[cell]) < OTHER_COLOUR / 2,
  )
  return continued.some((colour) => distance(colour, continued[0]) > OTHER_COLOUR)
}

/** The axis with one more cell, if there is one at either end. */
function lengthened(view: View, axis: Axis, other: Axis): Axis {
  const { start, pitch, size } = axis
  if (continues(view, axis, other, -1)) return { start: start - pitch, pitch, size: size + 1 }
  return continues(view, axis, other, 1) ? { start, pitch, size: size + 1 } : axis
}

/** The whole grid that a lattice is part of: it is followed outwards while its lines or colours go on. */
export function extentOf(pixels: Pixels, edges: Directions, { columns, rows }: Lattice): Extent {
  const at = (x: number, y: number) => colourAt(pixels, x, y)
  const sideways: View = { breadth: pixels.width, edges: edges.level, colourAt: at }
  const downwards: View = {
    breadth: pixels.height,
    edges: edges.upright,
    colourAt: (y, x) => at(x, y),
  }
  for (;;) {
    const wider = lengthened(sideways, columns, rows)
    const higher = lengthened(downwards, rows, columns)
    if (wider === columns && higher === rows) return { columns, rows }
    ;[columns, rows] = [wider, higher]
  }
}

/** A tight crop may take a frame and the gap round a tile, but not this share of a cell. */
const CUT_OFF = 0.2

/** Whether the picture's edge passes through the grid's cells. */
export function isCutOff({ width, height }: Pixels, { columns, rows }: Extent): boolean {
  const overhangs = (axis: Axis, breadth: number) =>
    Math.max(-axis.start, spanOf(axis)[1] - breadth) > CUT_OFF * axis.pitch
  return overhangs(columns, width) || overhangs(rows, height)
}
