import { cheapest } from '@shared/base/lists'
import type { Budget } from '@main/solving/budget'
import type { DigitLayout } from '../layout'
import { Combination, withoutRepeats, type Balance } from './balance'

/** How often one cell may count in a sum. */
const MOST_TIMES = 2
/** Adding a clue must take away this much slack, and this share of what is left. */
const LEAST_GAIN = 6
const LEAST_SHARE = 0.25
const MOST_CLUES = 4

/** How far a total is above the least that its cells can make, by the houses of one sort. */
function slackMeasure({ size, houses, housesAt }: DigitLayout) {
  const sorts = Math.min(...housesAt.map(({ length }) => length))
  const counts = new Int32Array(houses.length * 2 * MOST_TIMES)
  return ({ times, totals }: Combination): number => {
    let best = -Infinity
    for (let sort = 0; sort < sorts; sort++) {
      counts.fill(0)
      let least = 0
      for (let cell = 0; cell < times.length; cell++) {
        const own = times[cell]
        if (own === 0) continue
        if (Math.abs(own) > MOST_TIMES) return Infinity
        const at = 2 * MOST_TIMES * housesAt[cell][sort]
        for (let i = 0; i < own; i++) least += ++counts[at + i]
        for (let i = 0; i < -own; i++) least -= size - counts[at + MOST_TIMES + i]++
      }
      best = Math.max(best, least)
    }
    return totals[0] - best
  }
}

/** Sums of several clues that share houses, and so leave far less room together than they do apart. */
export function tightSums(
  clues: readonly Balance[],
  layout: DigitLayout,
  budget: Budget,
): Balance[] {
  const { size } = layout
  const slackOf = slackMeasure(layout)
  const ways = clues.flatMap((clue) =>
    [1, -1].map((sign) => ({ clue, sign, slack: slackOf(new Combination(clue, size, sign)) })),
  )
  const found: Balance[] = []
  for (const first of ways) {
    const sum = new Combination(first.clue, size, first.sign)
    const used = new Set([first.clue])
    for (let { slack } = first; used.size < MOST_CLUES;) {
      budget.spend(ways.length)
      const tries = ways.flatMap((way) => {
        if (used.has(way.clue)) return []
        sum.add(way.clue, way.sign)
        const together = slackOf(sum)
        sum.add(way.clue, -way.sign)
        const gain = slack + way.slack - together
        return gain >= LEAST_GAIN && gain >= LEAST_SHARE * together ? { way, together, gain } : []
      })
      const best = cheapest(tries, ({ together, gain }) => together / gain)
      if (!best) break
      sum.add(best.way.clue, best.way.sign)
      used.add(best.way.clue)
      slack = best.together
      found.push(sum.balance)
    }
  }
  return withoutRepeats(found)
}
