import { memoizeWeakly } from '@shared/lists'
import { columnsOf, rowsOf, type Unit } from '@shared/units'
import { digitList, losers, removalsFrom, spots, type Finder } from '../digits/logic/finder'
import type { Geometry } from '../digits/logic/geometry'

/** More cells than this are too many to compare by eye. */
const MOST_LEFTOVERS = 5

/** Some adjacent lines, and as many regions that nearly cover them. */
interface Mismatch {
  lines: string
  /** The cells of the lines that the regions miss, and the cells of the regions that stick out. */
  inside: number[]
  outside: number[]
}

function mismatchOf(band: Unit[], regions: Unit[]): Omit<Mismatch, 'lines'> | undefined {
  const cells = new Set(band.flatMap((line) => line.cells))
  const ranked = regions
    .map((region) => ({ region, share: region.cells.filter((cell) => cells.has(cell)).length }))
    .sort((a, b) => b.share - a.share)
  // Breaking a tie would depend on how the regions are numbered.
  if (ranked[band.length - 1]?.share === ranked[band.length]?.share) return
  const covered = ranked.slice(0, band.length).flatMap(({ region }) => region.cells)
  const outside = covered.filter((cell) => !cells.delete(cell))
  if (outside.length > 0 && outside.length <= MOST_LEFTOVERS) return { inside: [...cells], outside }
}

const mismatchesOf = memoizeWeakly(({ size, houses }: Geometry) => {
  const regions = houses.filter(({ type }) => type === 'region')
  const mismatches: Mismatch[] = []
  for (const all of [rowsOf(size), columnsOf(size)]) {
    for (let first = 0; first < size; first++) {
      for (let last = first; last < size; last++) {
        const found = mismatchOf(all.slice(first, last + 1), regions)
        const lines = first < last ? `${all[0].type}s ${first + 1} to ${last + 1}` : all[first].name
        if (found) mismatches.push({ ...found, lines })
      }
    }
  }
  return mismatches.sort((a, b) => a.inside.length - b.inside.length)
})

/** Lines and as many regions hold the same digits, and so do the parts where they differ. */
export const leftovers: Finder = (state, budget) => {
  const mismatches = mismatchesOf(state.geometry)
  budget.spend(mismatches.length >> 2)
  for (const { lines, inside, outside } of mismatches) {
    for (const [source, target] of [
      [inside, outside],
      [outside, inside],
    ]) {
      const possible = source.reduce((mask, cell) => mask | state.candidates[cell], 0)
      const removed = removalsFrom(state, target, ~possible)
      if (removed.length === 0) continue
      const lost = removed.reduce((mask, [, digits]) => mask | digits, 0)
      const text = () =>
        `The regions that cover most of ${lines} miss ${spots(state, inside)} and stick out at ${spots(state, outside)}; both parts hold the same digits, so ${losers(state, removed)} cannot be ${digitList(lost, 'or')}.`
      return { cells: [...inside, ...outside], removed, text }
    }
  }
  return null
}
