import { neighbourTable, piecesOf } from '@shared/base/grid'
import { groupBy, memoize } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { coloursOf, NO_COLOURS } from '@shared/board/design'
import { PALETTE } from '@shared/board/palette'
import { hueOf, regionCells } from '@shared/board/regions'
import type { Finding } from '@shared/board/values'
import { colourDifference, type Paint } from './region-colours'

/** The Oklab distance under which only a wall tells two regions apart. */
export const TOO_ALIKE = 0.05

/** Oklab spreads out the levels under this far more than a screen or a press does. */
const NEAR_BLACK = '22'

const asShown = memoize((hex: string) =>
  hex.replace(/\w\w/g, (level) => (level < NEAR_BLACK ? NEAR_BLACK : level)),
)

export const apparentDifference = (first: string, second: string): number =>
  colourDifference(asShown(first), asShown(second))

/** Each pair of regions that share a side, once. */
export function touchingRegions({ grid, regions }: Paint): [number, number][] {
  const pairs = new Map<string, [number, number]>()
  neighbourTable(grid).forEach((neighbours, cell) => {
    for (const next of neighbours) {
      const [a, b] = [regions[cell], regions[next]]
      if (a !== null && b !== null && a < b) pairs.set(`${a} ${b}`, [a, b])
    }
  })
  return [...pairs.values()]
}

/** Only its colour joins the pieces of a split region, so it must differ from every other region. */
function pairsWithSplit({ grid, regions }: Paint): [number, number][] {
  const all = [...regionCells(regions)]
  const split = all.filter(([, cells]) => piecesOf(grid, cells).length > 1)
  return split.flatMap(([a]) =>
    all.flatMap(([b]): [number, number][] => (a === b ? [] : [[Math.min(a, b), Math.max(a, b)]])),
  )
}

/**
 * Regions of exactly one colour, which a player takes for one region in pieces. On a board with more
 * regions than a palette has colours, repeats are to be expected.
 */
export function sharedColours(paint: Paint): Finding[] {
  const colours = coloursOf(paint)
  const regions = [...regionCells(paint.regions)]
  if (regions.length > PALETTE.length) return []
  const coloured = regions.filter(([region]) => colours[region])
  return [...groupBy(coloured, ([region]) => colours[region]?.toLowerCase())]
    .filter(([, alike]) => alike.length > 1)
    .map(([colour, alike]) => ({
      text: `The ${listed(alike.map(([region]) => hueOf(paint, region).name))} regions have the same colour, ${colour}`,
      cells: alike.flatMap(([, cells]) => cells),
    }))
}

/** Only chosen colours can clash, since any other region moves clear of its neighbours. */
export function alikeColours(paint: Paint): Finding[] {
  const colours = coloursOf(paint)
  if (colours === NO_COLOURS) return []
  const found = new Map<string, Finding>()
  function check([a, b]: [number, number], why: string) {
    const [first, second] = [colours[a], colours[b]]
    if (!first || !second || found.has(`${a} ${b}`)) return
    if (apparentDifference(first, second) >= TOO_ALIKE) return
    found.set(`${a} ${b}`, {
      text: `The ${hueOf(paint, a).name} and ${hueOf(paint, b).name} regions ${why}`,
      cells: paint.regions.flatMap((region, cell) => (region === a || region === b ? cell : [])),
    })
  }
  for (const pair of touchingRegions(paint))
    check(pair, 'touch, and their colours are hard to tell apart')
  for (const pair of pairsWithSplit(paint)) check(pair, 'look alike, and one of them is in pieces')
  return [...found.values()]
}
