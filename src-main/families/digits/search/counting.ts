import { ascending, filled, memoizeWeakly, range, sum } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { Cover, mostly, partly, runsOf, wholly, type Difference } from '../cover'
import type { DigitLayout } from '../layout'
import { Combination, houseBalance, withoutRepeats, type Balance } from './balance'

/** Counting arguments: what follows from each house holding every digit once. */

/** Lines hold the same digits as an equal number of regions, so what is left over matches. */
export const leftoversOf = memoizeWeakly((layout: DigitLayout): Difference[] => {
  const { size } = layout
  const cover = new Cover(
    layout.regions.map(({ cells }) => cells),
    size,
  )
  const { shares } = cover
  // The rest of the board mirrors an area, so each is found twice.
  const facts = new Map<string, Difference>()
  for (const run of runsOf(size)) {
    const lines = run.lines.length
    cover.layOver(run.cells)
    if (cover.leastLength() > 2 * size) continue
    // One line is worth pairing with every region that it shares two cells with.
    const met = cover.pick((inside) => inside > (lines === 1 ? 1 : 0))
    const choices =
      lines === 1
        ? met.map((i) => [i])
        : [met.sort((a, b) => shares[b] - shares[a]).slice(0, lines)]
    for (const taken of choices) {
      const length = cover.lengthOf(taken)
      if (taken.length !== lines || length === 0 || length > 2 * size) continue
      const fact = cover.difference(taken)
      facts.set([fact.plus, fact.minus].map(ascending).sort().join(' '), fact)
    }
  }
  return [...facts.values()]
})

/** Runs of lines, every other house, and each two regions that a clue joins. */
function areasOf(layout: DigitLayout, clues: readonly Balance[]): Cells[] {
  const { size, houses } = layout
  const regions = layout.regions.map(({ cells }) => cells)
  const regionAt = filled(size ** 2, -1)
  regions.forEach((cells, region) => cells.forEach((cell) => (regionAt[cell] = region)))
  const pairs = new Map<number, Cells>()
  for (const { cells } of clues) {
    for (const cell of cells) {
      const [a, b] = [regionAt[cells[0]], regionAt[cell]]
      if (a >= 0 && b >= 0 && a !== b) pairs.set((1 << a) | (1 << b), regions[a].concat(regions[b]))
    }
  }
  return [...runsOf(size).map(({ cells }) => cells), ...houses.slice(2 * size), ...pairs.values()]
}

/** Innies and outies of up to `longest` cells, and the whole board's however many there are. The clues have one operator. */
export function inniesOf(
  clues: readonly Balance[],
  layout: DigitLayout,
  longest: number,
): Balance[] {
  const { size } = layout
  const lengths = clues.map(({ times }) => sum(times.map(Math.abs)))
  const found: Balance[] = []
  for (const area of clues.length > 0 ? areasOf(layout, clues) : []) {
    const left = new Combination(houseBalance(clues[0].op, area, size), size)
    const met = range(clues.length).filter((i) =>
      clues[i].cells.some((cell) => left.times[cell] !== 0),
    )
    for (const isTaken of [wholly, mostly, partly]) {
      const before = met.length
      for (const i of met.splice(0)) {
        const [less, more] = [left.savingBy(clues[i], -1), left.savingBy(clues[i], 1)]
        const inside = (lengths[i] + Math.max(less, more)) / 2
        if (isTaken(inside, lengths[i] - inside)) left.add(clues[i], more > less ? 1 : -1)
        else met.push(i)
      }
      const isShort = left.length <= longest || area.length === size * size
      if (met.length < before && isShort) found.push(left.balance)
    }
  }
  return withoutRepeats(found)
}
