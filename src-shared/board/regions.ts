import { cellName, piecesOf, type Grid } from '@shared/base/grid'
import { ascending, groupBy, memoizeWeakly, range } from '@shared/base/lists'
import { capitalized, listed, plural } from '@shared/base/words'
import { nameOfColour, namesApart } from './colour-names'
import { coloursOf, NO_COLOURS, type Colours, type Designed } from './design'
import type { KeyRole } from './key-role'
import { PALETTE } from './palette'
import type { Finding } from './values'

/** A region number for each cell, or null where it is unpainted. */
export type Regions = readonly (number | null)[]

/** A symbol, so that no file can set it and none is written with it. */
const BY_LETTER = Symbol('named by letter')

/** A puzzle, or as much of one as gives its regions their colours and names. */
export interface Coloured extends Designed {
  regions?: Regions
  width?: number
  [BY_LETTER]?: boolean
}

/** The same board, whose sentences say "region B" for "the blue region". */
export const namedByLetter = <B extends object>(board: B, isOn = true): B =>
  isOn ? { ...board, [BY_LETTER]: true } : board

export const isNamedByLetter = (board: Coloured): boolean => board[BY_LETTER] === true

/** Each region's cells, in order of first appearance. */
export function regionCells(regions: Regions): Map<number, number[]> {
  const groups = new Map<number, number[]>()
  regions.forEach((region, cell) => {
    if (region === null) return
    const group = groups.get(region)
    if (group) group.push(cell)
    else groups.set(region, [cell])
  })
  return groups
}

export const unpaintedCells = (regions: Regions): number[] =>
  range(regions.length).filter((cell) => regions[cell] === null)

/** Numbers labels from 0 by first appearance. */
export function renumbered<T>(labels: readonly (T | null)[]): (number | null)[] {
  const numbers = new Map<T, number>()
  return labels.map((label) => {
    if (label === null) return null
    if (!numbers.has(label)) numbers.set(label, numbers.size)
    return numbers.get(label) ?? null
  })
}

export const REGIONS_ROLE: KeyRole<{ regions: Regions }> = {
  fingerprint: ({ regions }) => renumbered(regions),
  features: ({ regions }) => [regions.includes(null) && 'unpainted cells'],
}

/** Regions numbered past the palette borrow the swatches that the board leaves free. */
const borrowedSwatches = memoizeWeakly((regions: Regions) => {
  const used = regionCells(regions)
  const free = range(PALETTE.length).filter((swatch) => !used.has(swatch))
  const beyond = ascending(used.keys()).filter((region) => region >= PALETTE.length)
  return new Map(beyond.map((region, i) => [region, free[i]]))
})

export function swatchOf(regions: Regions, region: number) {
  if (region < PALETTE.length) return PALETTE[region]
  return PALETTE[borrowedSwatches(regions).get(region) ?? region % PALETTE.length]
}

export const regionLetter = (regions: Regions, cell: number): string =>
  regions[cell] === null ? '.' : swatchOf(regions, regions[cell]).letter

interface Hue {
  name: string
  colour: string
}

/**
 * The hues of the chosen regions, and those that replace the swatches whose names they took. These
 * do not depend on what is painted where, so a name holds while the brush moves.
 */
function huesFor(colours: Colours, regions: Regions) {
  const chosen = Object.entries(colours).map(([key, colour = '']) => ({
    ...swatchOf(regions, Number(key)),
    region: Number(key),
    colour,
  }))
  const byName = groupBy(chosen, ({ colour }) => nameOfColour(colour))
  const ofRegion = new Map<number, Hue>()
  for (const [name, shades] of byName) {
    const names = namesApart(name, shades)
    shades.forEach(({ region, colour }, i) => ofRegion.set(region, { name: names[i], colour }))
  }
  const holders = chosen.filter(({ region }) => region < PALETTE.length || regions.includes(region))
  const isVacant = (swatch: number) => holders.some(({ index }) => index === swatch)
  const spare = PALETTE.filter(({ index, name }) => isVacant(index) && !byName.has(name))
  const ousted = PALETTE.filter(({ index, name }) => !isVacant(index) && byName.has(name))
  const ofSwatch = new Map<number, Hue>()
  ousted.forEach(({ index, name, colour, letter }, i) =>
    ofSwatch.set(index, spare.at(i) ?? { name: `${name} ${letter}`, colour }),
  )
  return { ofRegion, ofSwatch }
}

const NO_REGIONS: Regions = []

const huesOf = memoizeWeakly((colours: Colours) => {
  const hues = memoizeWeakly((regions: Regions) => huesFor(colours, regions))
  // Only a region numbered past the palette has a swatch that depends on the board.
  const borrows = Object.keys(colours).some((region) => Number(region) >= PALETTE.length)
  return (regions: Regions) => hues(borrows ? regions : NO_REGIONS)
})

/** A region's chosen colour, or else its swatch's, with a name that no other region has. */
export function hueOf(board: Coloured, region: number): Hue {
  const { regions = NO_REGIONS } = board
  const [swatch, colours] = [swatchOf(regions, region), coloursOf(board)]
  if (colours === NO_COLOURS) return swatch
  const { ofRegion, ofSwatch } = huesOf(colours)(regions)
  return ofRegion.get(region) ?? ofSwatch.get(swatch.index) ?? swatch
}

/** What a screen reader says of a cell's paint. */
export function paintName(board: Coloured, cell: number): string {
  const region = board.regions?.[cell] ?? null
  return region === null ? 'unpainted' : hueOf(board, region).name
}

const outnumbersSwatches = memoizeWeakly(
  (regions: Regions) => regionCells(regions).size > PALETTE.length,
)

/**
 * "the blue region", "the red and blue regions"; or by letter, "region B", "regions A and B". Where
 * there are too many for either, "the region at r1c3".
 */
export function regionName(board: Coloured, ...regions: number[]): string {
  const noun = regions.length > 1 ? 'regions' : 'region'
  const { width, regions: painted = NO_REGIONS } = board
  if (width && outnumbersSwatches(painted)) {
    const grid = { width, height: painted.length / width }
    return `the ${noun} at ${listed(regions.map((region) => cellName(grid, painted.indexOf(region))))}`
  }
  if (!isNamedByLetter(board))
    return `the ${listed(regions.map((region) => hueOf(board, region).name))} ${noun}`
  const letters = regions.map((region) => swatchOf(painted, region).letter)
  return `${noun} ${listed(letters.sort())}`
}

export const unpaintedProblem = (cells: number[]): Finding[] =>
  cells.length > 0
    ? [{ text: `${plural(cells.length, 'cell is', 'cells are')} unpainted`, cells }]
    : []

/** For a kind in which every cell is painted, with a certain number of regions. */
export function regionProblems(regions: Regions, needed: number): Finding[] {
  const problems = unpaintedProblem(unpaintedCells(regions))
  const count = regionCells(regions).size
  if (count !== needed) {
    const text = `The board has ${plural(count, 'region')} and needs ${needed}`
    problems.push({ text, cells: [] })
  }
  return problems
}

export function splitRegions(grid: Grid, board: Coloured): Finding[] {
  return [...regionCells(board.regions ?? [])].flatMap(([region, cells]) => {
    const pieces = piecesOf(grid, cells).length
    if (pieces === 1) return []
    return { text: `${capitalized(regionName(board, region))} is in ${pieces} pieces`, cells }
  })
}
