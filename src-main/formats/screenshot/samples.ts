import { mean, quantile } from 'simple-statistics'
import { cellBeyond, cellsOf, SIDES, square, STEPS } from '@shared/base/grid'
import { cheapest, range } from '@shared/base/lists'
import type { Edge } from '../codes/walls'
import type { Lattice } from './lattice'
import { blend, colourAt, distance, OTHER_COLOUR, type Colour, type Pixels } from './pixels'

export interface Fill {
  colour: Colour
  /** The share of the samples that have this colour. */
  purity: number
}

/** Places in a cell, as shares of its side: clear of its borders, and round any queen or cross. */
const STOPS = range(12).map((i) => 0.17 + 0.06 * i)
const PLACES = STOPS.flatMap((x) => STOPS.map((y) => [x, y])).filter(
  ([x, y]) => Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) > 0.24,
)

/** Compression moves a pixel less than this from its fill. */
const NOISE = 22

/** Where a place in a cell, given as shares of its side, is in the picture. */
function pointOf({ columns, rows }: Lattice, cell: number, x: number, y: number): [number, number] {
  const [column, row] = [cell % rows.size, Math.floor(cell / rows.size)]
  return [columns.start + (column + x) * columns.pitch, rows.start + (row + y) * rows.pitch]
}

const isInside = ({ width, height }: Pixels, x: number, y: number) =>
  x >= 0 && y >= 0 && x < width && y < height

export const sampler = (pixels: Pixels, lattice: Lattice, cell: number) => (x: number, y: number) =>
  colourAt(pixels, ...pointOf(lattice, cell, x, y))

export function fillOf(pixels: Pixels, lattice: Lattice, cell: number): Fill {
  const sample = sampler(pixels, lattice, cell)
  // Past the picture's edge, samples would repeat whatever mark the edge cuts through.
  const shown = PLACES.filter(([x, y]) => isInside(pixels, ...pointOf(lattice, cell, x, y)))
  const colours = (shown.length > 0 ? shown : PLACES).map(([x, y]) => sample(x, y))
  const near = (centre: Colour, reach: number) =>
    colours.filter((colour) => distance(colour, centre) < reach)
  const guesses = colours.filter((_, i) => i % 5 === 0)
  const commonest = cheapest(guesses, (guess) => -near(guess, NOISE / 2).length) ?? colours[0]
  const alike = near(commonest, NOISE)
  return { colour: blend(alike, mean), purity: alike.length / colours.length }
}

/** The outermost cells whose colour runs on past the lattice, which may therefore be misplaced. */
export function cellsRunningOn(pixels: Pixels, lattice: Lattice, fills: Fill[]): number[] {
  const grid = square(lattice.rows.size)
  return cellsOf(grid).filter((cell) =>
    SIDES.some((side) => {
      if (cellBeyond(grid, cell, side) !== null) return false
      const [down, across] = STEPS[side]
      const [x, y] = pointOf(lattice, cell, 0.5 + 0.7 * across, 0.5 + 0.7 * down)
      return (
        isInside(pixels, x, y) &&
        distance(colourAt(pixels, x, y), fills[cell].colour) < OTHER_COLOUR / 2
      )
    }),
  )
}

const ALONG_A_SIDE = range(13).map((i) => 0.26 + 0.04 * i)
/** A line is judged near its faintest, so that dashes, and stripes that cross it, add nothing. */
const FAINT_QUANTILE = 0.2
/** Strength is a share of the way to black or white. A fill nearer than this would magnify noise. */
const LEAST_ROOM = 40
const WALL_REACH = 0.12

/** How heavy the line between two cells is: its width in pixels, times its strength from 0 to 1. */
export function weightOf(pixels: Pixels, lattice: Lattice, fills: Fill[], [a, b]: Edge): number {
  const sample = sampler(pixels, lattice, b)
  const isUpright = b === a + 1
  const { pitch } = isUpright ? lattice.columns : lattice.rows
  const reach = Math.max(2, Math.round(WALL_REACH * pitch))
  const lumas = [fills[a].colour[0], fills[b].colour[0]]
  const [darker, lighter] = [Math.min(...lumas), Math.max(...lumas)]
  let [darkening, lightening] = [0, 0]
  for (const offset of range(2 * reach + 1, -reach)) {
    const across = offset / pitch
    const along = ALONG_A_SIDE.map((at) => (isUpright ? sample(across, at) : sample(at, across))[0])
    const [dark, light] = quantile(along, [FAINT_QUANTILE, 1 - FAINT_QUANTILE])
    darkening += Math.max(0, darker - light)
    lightening += Math.max(0, dark - lighter)
  }
  return darkening > lightening
    ? darkening / Math.max(LEAST_ROOM, darker)
    : lightening / Math.max(LEAST_ROOM, 255 - lighter)
}
