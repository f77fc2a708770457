import { memoizeWeakly, range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { Cover, runsOf } from '@main/families/digits/cover'
import {
  digitList,
  losers,
  removalsFrom,
  spots,
  type Finder,
} from '@main/families/digits/logic/finder'
import type { Geometry } from '@main/families/digits/logic/geometry'

/** More cells than this are too many to compare by eye. */
const MOST_LEFTOVERS = 5

/** Some adjacent lines, and as many regions that nearly cover them. */
interface Mismatch {
  lines: string
  /** The cells of the lines that the regions miss, and the cells of the regions that stick out. */
  inside: Cells
  outside: Cells
}

const mismatchesOf = memoizeWeakly(({ size, houses }: Geometry) => {
  const regions = houses.filter(({ type }) => type === 'region').map(({ cells }) => cells)
  const cover = new Cover(regions, size)
  const { shares } = cover
  const mismatches = runsOf(size).flatMap(({ lines, first, cells }): Mismatch[] => {
    const { length } = lines
    cover.layOver(cells)
    const ranked = range(regions.length).sort((a, b) => shares[b] - shares[a])
    // Breaking a tie would depend on how the regions are numbered.
    if (shares[ranked[length - 1]] === shares[ranked[length]]) return []
    const { plus: inside, minus: outside } = cover.difference(ranked.slice(0, length))
    const name = length > 1 ? `${lines[0].type}s ${first} to ${first + length - 1}` : lines[0].name
    return outside.length > 0 && outside.length <= MOST_LEFTOVERS
      ? [{ lines: name, inside, outside }]
      : []
  })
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
