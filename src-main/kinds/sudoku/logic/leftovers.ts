import { memoizeWeakly, range } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import { Cover, runsOf } from '@main/families/digits/cover'
import { areasOf, type Finder } from '@main/families/digits/logic/finder'
import type { Geometry } from '@main/families/digits/logic/geometry'
import { digitList } from '@main/families/digits/logic/wording'

/** More cells than this are too many to compare by eye. */
const MOST_LEFTOVERS = 5

/** Some adjacent lines, and as many regions that nearly cover them. */
interface Mismatch {
  lines: string
  regions: string
  /** The cells of the lines that the regions miss, and the cells of the regions that stick out. */
  inside: Cells
  outside: Cells
}

const mismatchesOf = memoizeWeakly(({ size, houses }: Geometry) => {
  const regions = houses.filter(({ type }) => type === 'region')
  const cover = new Cover(
    regions.map(({ cells }) => cells),
    size,
  )
  const { shares } = cover
  const mismatches = runsOf(size).flatMap(({ lines, first, cells }): Mismatch[] => {
    const { length } = lines
    cover.layOver(cells)
    const ranked = range(regions.length).sort((a, b) => shares[b] - shares[a])
    // Breaking a tie would depend on how the regions are numbered.
    if (shares[ranked[length - 1]] === shares[ranked[length]]) return []
    const { plus: inside, minus: outside } = cover.difference(ranked.slice(0, length))
    const name = length > 1 ? `${lines[0].type}s ${first} to ${first + length - 1}` : lines[0].name
    const covering = listed(ranked.slice(0, length).map((region) => regions[region].name))
    return outside.length > 0 && outside.length <= MOST_LEFTOVERS
      ? [{ lines: name, regions: covering, inside, outside }]
      : []
  })
  return mismatches.sort((a, b) => a.inside.length - b.inside.length)
})

/** Lines and as many regions hold the same digits, and so do the parts where they differ. */
export const leftovers: Finder = (state, budget) => {
  const mismatches = mismatchesOf(state.geometry)
  budget.spend(mismatches.length >> 2)
  for (const { lines, regions, inside, outside } of mismatches) {
    for (const [source, target] of [
      [inside, outside],
      [outside, inside],
    ]) {
      const possible = source.reduce((mask, cell) => mask | state.candidates[cell], 0)
      const removed = state.removalsFrom(target, ~possible)
      if (removed.length === 0) continue
      const lost = removed.reduce((mask, [, digits]) => mask | digits, 0)
      const text = () =>
        `Laid over ${lines}, ${regions} would miss ${state.spots(inside)} and stick out at ${state.spots(outside)}, so those two parts hold the same digits. The ${source === inside ? 'first' : 'second'} has no ${digitList(lost, 'or')}, so neither ${removed.length === 1 ? 'has' : 'have'} ${state.losers(removed)}.`
      const figure = () => ({
        areas: areasOf([{ cells: source }], [{ cells: target }]),
      })
      return { cells: [...inside, ...outside], about: lost, removed, text, figure }
    }
  }
  return null
}
