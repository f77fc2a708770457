import { piecesOf, type Grid } from '@shared/base/grid'
import { ascending, memoizeWeakly, range } from '@shared/base/lists'
import { capitalized, plural } from '@shared/base/words'
import { PALETTE } from './palette'
import type { Finding } from './values'

/** A region number for each cell, or null where it is unpainted. */
export type Regions = readonly (number | null)[]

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

/** What a screen reader says of a cell's paint. */
export const paintName = (regions: Regions, cell: number): string =>
  regions[cell] === null ? 'unpainted' : swatchOf(regions, regions[cell]).name

export const regionName = (regions: Regions, region: number): string =>
  `the ${swatchOf(regions, region).name} region`

/** Every cell must be painted, and some kinds need a certain number of regions. */
export function regionProblems(regions: Regions, needed?: number): Finding[] {
  const problems: Finding[] = []
  const unpainted = unpaintedCells(regions)
  if (unpainted.length > 0) {
    const text = `${plural(unpainted.length, 'cell is', 'cells are')} unpainted`
    problems.push({ text, cells: unpainted })
  }
  const count = regionCells(regions).size
  if (count !== (needed ?? count)) {
    const text = `The board has ${plural(count, 'region')} and needs ${needed}`
    problems.push({ text, cells: [] })
  }
  return problems
}

export function splitRegions(grid: Grid, regions: Regions): Finding[] {
  return [...regionCells(regions)].flatMap(([region, cells]) => {
    const pieces = piecesOf(grid, cells).length
    if (pieces === 1) return []
    return { text: `${capitalized(regionName(regions, region))} is in ${pieces} pieces`, cells }
  })
}
