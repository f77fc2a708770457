import { mean } from 'simple-statistics'
import { range, sum } from '@shared/base/lists'
import { withoutRepeats } from './axes'
import type { Lattice } from './lattice'
import type { Pixels } from './pixels'
import { sampler, type Fill } from './samples'

/** What is drawn in a cell. */
interface Mark {
  /** How much ink is at each point of a square grid, which is centred on the ink. */
  ink: number[]
  /** Hatching reaches across its cell both ways, and falls differently in each. */
  isHatching: boolean
}

const POINTS = 32
/** The share of a cell's side that is left to its borders, at each end. */
const BORDER = 0.13
const PLACES = range(POINTS).map((i) => BORDER + ((1 - 2 * BORDER) * (i + 0.5)) / POINTS)
/** Ink differs this much in brightness from the fill, and covers this many points. */
const INK_CONTRAST = 45
const LEAST_INK = 6
/** Two marks are the same if less than this share of their ink is in different places. */
const MOST_DIFFERENCE = 0.15

/** Spreads each point's ink over its neighbours, so that a shift of a pixel changes little. */
const blurred = (ink: number[]): number[] =>
  [1, POINTS].reduce(
    (values, step) =>
      values.map((value, i) => value + (values[i - step] ?? 0) + (values[i + step] ?? 0)),
    ink,
  )

function markOf(pixels: Pixels, lattice: Lattice, { colour }: Fill, cell: number): Mark | [] {
  const sample = sampler(pixels, lattice, cell)
  const isInside = (place: number) => Math.abs(place - 0.5) < 0.5 - BORDER
  const contrast = (x: number, y: number) =>
    isInside(x) && isInside(y) ? Math.abs(sample(x, y)[0] - colour[0]) : 0
  const inked = PLACES.flatMap((y) =>
    PLACES.filter((x) => contrast(x, y) > INK_CONTRAST).map((x) => [x, y]),
  )
  if (inked.length < LEAST_INK) return []
  const [xs, ys] = [0, 1].map((i) => inked.map((point) => point[i]))
  const [right, down] = [mean(xs) - 0.5, mean(ys) - 0.5]
  const ink = PLACES.flatMap((y) => PLACES.map((x) => contrast(x + right, y + down)))
  const spans = (places: number[]) => Math.max(...places) - Math.min(...places) > 0.9 - 2 * BORDER
  return {
    ink: blurred(ink.map((value) => (value > INK_CONTRAST / 2 ? value : 0))),
    isHatching: spans(xs) && spans(ys),
  }
}

const isSame = ({ ink: a }: Mark, { ink: b }: Mark) =>
  a.reduce((total, value, i) => total + Math.abs(value - b[i]), 0) <
  MOST_DIFFERENCE * (sum(a) + sum(b))

export interface MarkCounts {
  /** Cells with anything drawn in them. */
  marked: number
  /** Marks like no other in their region, as numbers are, and crosses and labels are not. */
  lone: number
  /** Different shapes among the lone marks. Queens are lone, but all of one shape. */
  shapes: number
}

export function countMarks(
  pixels: Pixels,
  lattice: Lattice,
  fills: Fill[],
  regions: number[][],
): MarkCounts {
  const byRegion = regions.map((cells) =>
    cells.flatMap((cell) => markOf(pixels, lattice, fills[cell], cell)),
  )
  const lone = byRegion.flatMap((marks) =>
    marks.filter((a) => !a.isHatching && !marks.some((b) => b !== a && isSame(a, b))),
  )
  return {
    marked: byRegion.flat().length,
    lone: lone.length,
    shapes: withoutRepeats(lone, isSame).length,
  }
}
