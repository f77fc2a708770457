import { mean, median } from 'simple-statistics'
import { range, sum } from '@shared/base/lists'
import { MAX_QUEENS_SIZE } from '@shared/kinds/queens/schema'
import {
  findAxes,
  isAlike,
  LINE_REACH,
  score,
  SMALLEST_PITCH,
  spanOf,
  withoutRepeats,
  type Axis,
} from './axes'
import { edgePixelsOf } from './edge-pixels'
import { Edges } from './edges'
import type { Pixels } from './pixels'

/** A square of cells that may be the board. */
export interface Lattice {
  columns: Axis
  rows: Axis
  /** Whether there are lines between cells of one region. */
  isRuled: boolean
  score: number
}

export interface Directions {
  upright: Edges
  level: Edges
}

/** How closely to look for a lattice. */
export interface Search {
  /** The least step in colour that is an edge. */
  faintest: number
  smallestSize: number
}

/** How much wider than high a cell may be, or the reverse. */
const MOST_STRETCH = 1.2
const FIRST_GUESSES = 10
const MOST_KEPT = 6

/** Small tiles have short sides, but only long edges are sure not to be lettering or marks. */
const SHORTEST_RUNS = [9, 22]

/** The share of cell sides that must be drawn. A board with no lines has only its regions' edges. */
const LEAST_DRAWN = 0.2
const RULED = 0.7
/** This many edges across a cell cancel out its side. */
export const CLUTTERED = 3

/** The length of edge beside each cell, line by line, between two offsets from the line. */
function sharesOf(edges: Edges, axis: Axis, other: Axis, from: number, to: number): number[][] {
  // The ends of a side are left out, as tiles may have round corners.
  const length = 0.6 * other.pitch
  return range(axis.size + 1).map((line) => {
    const [near, far] = [from, to].map((offset) => axis.start + (line + offset) * axis.pitch)
    return range(other.size).map((cell) => {
      const start = other.start + (cell + 0.2) * other.pitch
      return edges.count(near, far, start, start + length) / length
    })
  })
}

/** What the edges that run one way say for a lattice. */
function evidenceOf(edges: Edges, axis: Axis, other: Axis) {
  const lines = sharesOf(edges, axis, other, -LINE_REACH, LINE_REACH).map((line) =>
    line.map((share) => Math.min(1, share)),
  )
  const insides = sharesOf(edges, axis, other, LINE_REACH, 1 - LINE_REACH)
    .slice(0, -1)
    .flat()
  const clutter = sum(insides.map((share) => Math.min(1, share / CLUTTERED)))
  const ruling = range(other.size).map((row) => mean(lines.slice(1, -1).map((line) => line[row])))
  const isRuled = median(ruling) > RULED
  // Unlike a part of it, a board has an outline. Unlike more than it, it is ruled all over or not at all.
  const wholeness = Math.min(mean(lines[0]), mean(lines[axis.size]), ...(isRuled ? ruling : []))
  return { drawn: sum(lines.flat()) - clutter, isRuled, wholeness: Math.max(wholeness, 0.1) }
}

function latticeOf(upright: Edges, level: Edges, columns: Axis, rows: Axis): Lattice {
  const [a, b] = [evidenceOf(upright, columns, rows), evidenceOf(level, rows, columns)]
  const [drawn, possible] = [(a.drawn + b.drawn) / 2, rows.size * (rows.size + 1)]
  const isDrawn = Math.min(a.drawn, b.drawn) >= LEAST_DRAWN * possible
  const worth = score(drawn, possible) * rows.pitch * Math.min(a.wholeness, b.wholeness)
  return { columns, rows, isRuled: a.isRuled && b.isRuled, score: isDrawn ? worth : 0 }
}

/** Guesses at one direction from the whole picture, then settles each within the other's span. */
function axisPairs(first: Edges, second: Edges, allSizes: number[]): [Axis, Axis][] {
  const axesAcross = (edges: Edges, axis: Axis, count: number, sizes: number[]) =>
    findAxes(edges, spanOf(axis), {
      count,
      sizes,
      pitches: [Math.max(SMALLEST_PITCH, axis.pitch / MOST_STRETCH), axis.pitch * MOST_STRETCH],
    })
  const pitches = [SMALLEST_PITCH, Infinity] as const
  const wanted = { count: FIRST_GUESSES, sizes: allSizes, pitches }
  const guesses = findAxes(first, [0, first.length], wanted)
  const crossing = guesses.flatMap((guess) => axesAcross(second, guess, 4, allSizes))
  return withoutRepeats(crossing, isAlike).flatMap((across) =>
    axesAcross(first, across, 2, [across.size]).map((axis): [Axis, Axis] => [axis, across]),
  )
}

/** The same lines, with a few more or fewer at either end, or with every other one gone. */
function variationsOf({ start, pitch, size }: Axis, sizes: number[]): Axis[] {
  const moved = [-1, 0, 1, 2].flatMap((first) =>
    [-2, -1, 0, 1].map((last) => ({
      start: start + first * pitch,
      pitch,
      size: size - first + last,
    })),
  )
  const halved = { start, pitch: 2 * pitch, size: size / 2 }
  return [...moved, halved].filter(({ size }) => sizes.includes(size))
}

/** A panel round the board can pass for its outline, so a lattice is varied while that helps. */
function improved(upright: Edges, level: Edges, lattice: Lattice, sizes: number[]): Lattice {
  const variations = variationsOf(lattice.columns, sizes).flatMap((columns) =>
    variationsOf(lattice.rows, sizes)
      .filter(({ size }) => size === columns.size)
      .map((rows) => latticeOf(upright, level, columns, rows)),
  )
  const [best] = ranked([lattice, ...variations])
  return best.score > lattice.score ? improved(upright, level, best, sizes) : lattice
}

const ranked = (lattices: Lattice[]): Lattice[] =>
  withoutRepeats(
    lattices.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score),
    (a, b) => isAlike(a.columns, b.columns) && isAlike(a.rows, b.rows),
    MOST_KEPT,
  )

function latticesAmong({ upright, level }: Directions, sizes: number[]): Lattice[] {
  const pairs = [
    ...axisPairs(upright, level, sizes),
    ...axisPairs(level, upright, sizes).map((pair) => pair.toReversed()),
  ]
  const found = ranked(pairs.map(([columns, rows]) => latticeOf(upright, level, columns, rows)))
  return [...found, ...found.map((lattice) => improved(upright, level, lattice, sizes))]
}

/** A picture's straight edges: first all of them, then only the long ones. */
export function edgesOf(pixels: Pixels, { faintest }: Search): Directions[] {
  const upright = edgePixelsOf(pixels, 'upright', faintest)
  const level = edgePixelsOf(pixels, 'level', faintest)
  return SHORTEST_RUNS.map((run) => ({
    upright: new Edges(upright, run),
    level: new Edges(level, run),
  }))
}

/** The likeliest places for a board, best first. */
export function findLattices(edges: Directions[], { smallestSize }: Search): Lattice[] {
  const sizes = range(MAX_QUEENS_SIZE - smallestSize + 1, smallestSize)
  return ranked(edges.flatMap((each) => latticesAmong(each, sizes)))
}
