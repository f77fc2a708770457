import { usualBoxes } from '@shared/kinds/sudoku/schema'
import { ascending, distinct, filled, range, sameList } from '@shared/lists'
import type { BoardReading } from '@shared/screenshot'
import { plural } from '@shared/words'
import { edgesAcross, edgesDown } from '../codes/walls'
import { regionsFrom } from './grouping'
import { findLattices, type Lattice } from './lattice'
import { hexOf, type Pixels } from './pixels'
import { cellsRunningOn, fillOf, weightOf } from './samples'
import { enclosuresOf } from './thick-lines'

/** Where no lines settle it, a lattice with this share of the best one's score wins if its regions make more sense. */
const CLOSE_RIVAL = 0.3

/** With more than this share of its cells in doubt, a grid is some other pattern. */
const MOST_DOUBT = 2 / 3

const NOT_FOUND = 'no Queens board was found in it; show the whole grid, level, and crop to it'

function readingOf(pixels: Pixels, lattice: Lattice): BoardReading {
  const { columns, rows } = lattice
  const { size } = rows
  const fills = range(size * size).map((cell) => fillOf(pixels, lattice, cell))
  const edges = [...edgesAcross(size), ...edgesDown(size)]
  const weights = edges.map((edge) => weightOf(pixels, lattice, fills, edge))
  const enclosures = enclosuresOf(size, edges, weights, fills)
  const { groups, doubtful } = regionsFrom(size, fills, enclosures)
  if (!lattice.isRuled && !enclosures) doubtful.push(...cellsRunningOn(pixels, lattice, fills))
  groups.sort((a, b) => Math.min(...a.cells) - Math.min(...b.cells))
  const regions = filled(size * size, 0)
  groups.forEach(({ cells }, region) => cells.forEach((cell) => (regions[cell] = region)))
  return {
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
  }
}

const isSound = ({ size, colours, doubtful }: BoardReading) =>
  colours.length === size && doubtful.length < size / 2

function likeliestReading(pixels: Pixels, [best, ...others]: Lattice[]): BoardReading {
  const reading = readingOf(pixels, best)
  if (best.isRuled || isSound(reading)) return reading
  const rivals = others.filter((rival) => rival.score >= CLOSE_RIVAL * best.score)
  return rivals.map((rival) => readingOf(pixels, rival)).find(isSound) ?? reading
}

/** Finds the Queens board in a picture. Throws the reason if there is none. */
export function readBoard(pixels: Pixels): BoardReading {
  const lattices = findLattices(pixels)
  if (lattices.length === 0) throw new Error(NOT_FOUND)
  const reading = likeliestReading(pixels, lattices)
  const { size, regions, colours, doubtful } = reading
  if (doubtful.length > MOST_DOUBT * regions.length && colours.length >= size)
    throw new Error(NOT_FOUND)
  if (colours.length <= size / 2 || colours.length > 1.5 * size) {
    const found = `its ${size}×${size} grid has ${plural(colours.length, 'region')}`
    throw new Error(
      lattices[0].isRuled ? `${found}, and a Queens board would have ${size}` : NOT_FOUND,
    )
  }
  if (regions[size - 1] > 0 && sameList(regions, usualBoxes(size))) {
    throw new Error('it seems to show a Sudoku, and only Queens boards are read from pictures')
  }
  return reading
}
