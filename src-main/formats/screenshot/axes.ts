import { linearRegression } from 'simple-statistics'
import { range, sum } from '@shared/base/lists'
import type { Edges } from './edges'

/** The evenly spaced lines that may bound a board's columns, or its rows. */
export interface Axis {
  start: number
  pitch: number
  size: number
}

/** The stretch along the edges that is looked at. */
type Span = readonly [start: number, end: number]

export const SMALLEST_PITCH = 10

/** An edge belongs to a line if it is within this share of a cell. */
export const LINE_REACH = 0.14

const MOST_PEAKS = 90

/** The share of a board's first and last lines that must be seen, and that round tiles show. */
const LEAST_OUTLINE = 0.4
const FULL_OUTLINE = 0.6

export const spanOf = ({ start, pitch, size }: Axis): Span => [start, start + pitch * size]

/** Where the longest edges are, in order. */
function peaksOf(edges: Edges, span: Span): number[] {
  const counts = range(edges.breadth).map((at) => edges.count(at - 1, at + 2, ...span))
  const isPeak = (at: number) =>
    counts[at] > 2 * SMALLEST_PITCH &&
    [1, 2].every(
      (gap) => counts[at] > (counts[at - gap] ?? 0) && counts[at] >= (counts[at + gap] ?? 0),
    )
  return range(edges.breadth)
    .filter(isPeak)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, MOST_PEAKS)
    .sort((a, b) => a - b)
    .map((at) => at + 1)
}

/**
 * Rewards the length of edge that lines account for, but more so their being drawn in full. Without
 * the second, twice as many lines would do as well as the true ones.
 */
export const score = (drawn: number, possible: number): number =>
  drawn > 0 ? drawn * (drawn / possible) ** 1.5 : 0

function scoreOf(edges: Edges, [from, to]: Span, { start, pitch, size }: Axis): number {
  const [reach, side] = [LINE_REACH * pitch, pitch * size]
  const lengthAt = (at: number) => Math.min(side, edges.count(at - reach, at + reach, from, to))
  const outline = Math.min(lengthAt(start), lengthAt(start + side)) / side
  if (outline < LEAST_OUTLINE) return 0
  let drawn = lengthAt(start + side)
  for (let line = 0, at = start; line < size; line++, at += pitch) {
    drawn +=
      lengthAt(at) - Math.min(side, edges.count(at + reach, at + pitch - reach, from, to) / 4)
  }
  return score(drawn, side * (size + 1)) * Math.min(1, outline / FULL_OUTLINE)
}

/** Moves an axis to the middle of the inner lines that it touches. A frame may be lopsided. */
function centred(edges: Edges, span: Span, axis: Axis): Axis {
  const reach = 1.5 * LINE_REACH * axis.pitch
  const middles = range(axis.size - 1, 1).flatMap((line) => {
    const places = range(Math.round(2 * reach), Math.round(axis.start + line * axis.pitch - reach))
    const counts = places.map((at) => edges.count(at, at + 1, ...span))
    const moment = sum(places.map((at, i) => (at + 0.5) * counts[i]))
    return sum(counts) > axis.pitch / 2 ? [[line, moment / sum(counts)]] : []
  })
  if (middles.length < 3) return axis
  const { m: pitch, b: start } = linearRegression(middles)
  return { start, pitch, size: axis.size }
}

export const isAlike = (a: Axis, b: Axis) =>
  a.size === b.size &&
  spanOf(a).every((end, i) => Math.abs(end - spanOf(b)[i]) < 2 * LINE_REACH * a.pitch)

/** Drops each item that is like an earlier one, and stops at `count`. */
export function withoutRepeats<T>(
  items: T[],
  areAlike: (a: T, b: T) => boolean,
  count = Infinity,
): T[] {
  const kept: T[] = []
  for (const item of items) {
    if (!kept.some((other) => areAlike(item, other)) && kept.push(item) === count) break
  }
  return kept
}

interface Wanted {
  count: number
  sizes: number[]
  pitches: readonly [least: number, most: number]
}

/** The likeliest axes, best first. Each runs from one long edge to another. */
export function findAxes(edges: Edges, span: Span, { count, sizes, pitches }: Wanted): Axis[] {
  const peaks = peaksOf(edges, span)
  const scored: (Axis & { score: number })[] = []
  for (const [i, start] of peaks.entries()) {
    for (const end of peaks.slice(i + 1)) {
      for (const size of sizes) {
        const pitch = (end - start) / size
        if (pitch < pitches[0] || pitch > pitches[1]) continue
        const score = scoreOf(edges, span, { start, pitch, size })
        if (score > 0) scored.push({ start, pitch, size, score })
      }
    }
  }
  scored.sort((a, b) => b.score - a.score)
  return withoutRepeats(scored, isAlike, count).map((axis) => centred(edges, span, axis))
}
