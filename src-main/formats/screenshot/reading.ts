import { square } from '@shared/base/grid'
import { ascending, distinct, filled, range } from '@shared/base/lists'
import { MAX_QUEENS_SIZE } from '@shared/kinds/queens/schema'
import type { BoardReading } from '@shared/puzzles/screenshot'
import { edgesAcross, edgesDown } from '../codes/walls'
import { withoutRepeats } from './axes'
import { extentOf, isCutOff, type Extent } from './extent'
import { regionsFrom } from './grouping'
import { edgesOf, findLattices, type Lattice, type Search } from './lattice'
import { countMarks } from './marks'
import { distance, hexOf, OTHER_COLOUR, type Pixels } from './pixels'
import { NOT_FOUND, refusalOf, type Appearance } from './refusal'
import { cellsRunningOn, fillOf, weightOf } from './samples'
import { enclosuresOf } from './thick-lines'

/** Where no lines settle it, a lattice with this share of the best one's score wins if its regions make more sense. */
const CLOSE_RIVAL = 0.3

/** A cell is flat if this much of it has one colour, and a grid is if this many of its cells are. */
const [PURE, LEAST_FLAT] = [0.85, 0.8]

const SMALLEST_BOARD = 4
const USUAL: Search = { faintest: 7, smallestSize: SMALLEST_BOARD }
/** Sees faint lines, and the few whole cells of a small board that is cut off, but also more noise. */
const CLOSER: Search = { faintest: 2, smallestSize: SMALLEST_BOARD - 1 }

interface Candidate extends Appearance {
  reading: BoardReading
  /** Whether it has as many regions as rows, and little doubt. */
  isSound: boolean
  /** Whether a cell's colour goes on outside the grid, which may then be only part of the board. */
  runsOn: boolean
}

function candidateOf(pixels: Pixels, lattice: Lattice): Candidate {
  const { columns, rows, isRuled } = lattice
  const { size } = rows
  const fills = range(size * size).map((cell) => fillOf(pixels, lattice, cell))
  const edges = [...edgesAcross(square(size)), ...edgesDown(square(size))]
  const weights = edges.map((edge) => weightOf(pixels, lattice, fills, edge))
  const enclosures = enclosuresOf(size, edges, weights, fills)
  const { groups, doubtful } = regionsFrom(size, fills, enclosures)
  const runningOn = enclosures ? [] : cellsRunningOn(pixels, lattice, fills)
  if (!isRuled) doubtful.push(...runningOn)
  groups.sort((a, b) => Math.min(...a.cells) - Math.min(...b.cells))
  const regions = filled(size * size, 0)
  groups.forEach(({ cells }, region) => cells.forEach((cell) => (regions[cell] = region)))
  const shades = withoutRepeats(groups, (a, b) => distance(a.colour, b.colour) < OTHER_COLOUR / 2)
  const cellLists = groups.map(({ cells }) => cells)
  return {
    reading: {
      rectangle: {
        left: columns.start,
        top: rows.start,
        width: size * columns.pitch,
        height: size * rows.pitch,
      },
      size,
      regions,
      colours: groups.map(({ colour }) => hexOf(colour)),
      doubtful: ascending(distinct(doubtful)),
      isCutOff: isCutOff(pixels, lattice),
      isRuled,
    },
    isSound:
      size >= SMALLEST_BOARD && groups.length === size && distinct(doubtful).length < size / 2,
    runsOn: runningOn.length > 0,
    isRuled,
    isWalled: !!enclosures,
    isFlat: fills.filter(({ purity }) => purity > PURE).length >= LEAST_FLAT * fills.length,
    isColoured: shades.length > groups.length / 2,
    countMarks: () => countMarks(pixels, lattice, fills, cellLists),
  }
}

/** Reads the grid that a lattice is part of. A string says why that grid is no board. */
function wholeGridOf(pixels: Pixels, lattice: Lattice, extent: Extent): Candidate | string {
  const { columns, rows } = extent
  const part = candidateOf(pixels, lattice)
  const added = columns.size + rows.size - 2 * lattice.rows.size
  if (added === 0) return part
  const isCut = isCutOff(pixels, extent)
  if (columns.size === rows.size && rows.size <= MAX_QUEENS_SIZE) {
    const whole = candidateOf(pixels, { ...lattice, ...extent })
    if (isCut || whole.isSound || !part.isSound) return whole
  }
  if (!part.isSound)
    return `its grid is ${columns.size} cells wide and ${rows.size} high, so it is cut off or is not a Queens board`
  // Headings, buttons or a second board may line up with a whole board, so this only warns.
  return { ...part, reading: { ...part.reading, isCutOff: true } }
}

const isBoard = (found: Candidate | string): found is Candidate & { isSound: true } =>
  typeof found !== 'string' && found.isSound

function likeliestGrid(pixels: Pixels, search: Search): Candidate | string {
  const edges = edgesOf(pixels, search)
  const [best, ...others] = findLattices(edges, search)
  if (!best) return NOT_FOUND
  const read = (lattice: Lattice) =>
    wholeGridOf(pixels, lattice, extentOf(pixels, edges[0], lattice))
  const found = read(best)
  if (best.isRuled || isBoard(found)) return found
  const rivals = others.filter((rival) => rival.score >= CLOSE_RIVAL * best.score)
  return rivals.map(read).find(isBoard) ?? found
}

/** Looks closer unless the usual search finds a board that is plainly whole. */
function gridIn(pixels: Pixels): Candidate | string {
  const usual = likeliestGrid(pixels, USUAL)
  if (isBoard(usual) && !usual.runsOn && !usual.reading.isCutOff) return usual
  const closer = likeliestGrid(pixels, CLOSER)
  if (!isBoard(closer)) return usual
  const hasItsRegions =
    typeof usual !== 'string' && usual.reading.colours.length === usual.reading.size
  return hasItsRegions && usual.reading.size >= closer.reading.size ? usual : closer
}

/** Finds the Queens board in a picture. Throws the reason if there is none. */
export function readBoard(pixels: Pixels, isSaidToBeQueens: boolean): BoardReading {
  const found = gridIn(pixels)
  if (typeof found === 'string') throw new Error(found)
  const refusal = refusalOf(found.reading, found, isSaidToBeQueens)
  if (refusal) throw new Error(refusal)
  return found.reading
}
