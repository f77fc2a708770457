import * as v from 'valibot'
import { cheapest, range, sum } from '@shared/base/lists'
import { isHexColour, type Colours } from '@shared/board/design'
import { differenceForAll } from './colour-vision'
import { TOO_ALIKE, touchingRegions } from './alike-colours'
import { colourDifference, type Paint } from './region-colours'

export const MAX_PALETTE_NAME = 40

export const paletteSchema = v.looseObject({
  name: v.pipe(v.string(), v.nonEmpty()),
  colours: v.pipe(v.array(v.custom<string>(isHexColour)), v.nonEmpty()),
})

export type Palette = v.InferOutput<typeof paletteSchema>

/**
 * Picked to lie far apart by `differenceForAll`. Any two of the first ten are clear of each other.
 * Thirty cannot all be, so on a larger board it matters which of them touch.
 */
export const COLOUR_BLIND_SAFE: Palette = {
  name: 'Colour-blind safe',
  colours: [
    '#afc6e5 #f9f07b #e87782 #5fa1f3 #affded #dab33a #5b73cd #a9692e #62488c #962c3e',
    '#80608f #9a87bc #87e8bf #6fd087 #c38148 #b14554 #823c66 #c5de70 #dc8ebb #ccfcb1',
    '#6ea078 #e3d7fb #c2a7f4 #2e7e70 #a2b563 #41bdd1 #ddbda4 #cd6151 #e6f1cc #455bb2',
  ].flatMap((line) => line.split(' ')),
}

interface Spacing {
  difference(first: string, second: string): number
  wanted: number
}

/** Deals the colours out in order, then trades them until no trade parts neighbours any better. */
function dealt(paint: Paint, regions: number[], colours: string[], spacing: Spacing): Colours {
  const places = new Map(regions.map((region, place) => [region, place]))
  const beside = colours.map((): number[] => [])
  for (const pair of touchingRegions(paint)) {
    const [a, b] = pair.map((region) => places.get(region) ?? Infinity)
    if (Math.max(a, b) >= colours.length) continue
    beside[a].push(b)
    beside[b].push(a)
  }
  const held = [...colours]
  const shortfallAt = (place: number) =>
    sum(
      beside[place].map(
        (other) => Math.max(0, spacing.wanted - spacing.difference(held[place], held[other])) ** 2,
      ),
    )
  const trade = (a: number, b: number) => ([held[a], held[b]] = [held[b], held[a]])
  function changeFrom(a: number, b: number): number {
    const before = shortfallAt(a) + shortfallAt(b)
    trade(a, b)
    const after = shortfallAt(a) + shortfallAt(b)
    trade(a, b)
    return after - before
  }
  const all = range(held.length)
  for (let hasTraded = true; hasTraded;) {
    hasTraded = false
    for (const a of all) {
      if (shortfallAt(a) === 0) continue
      const b = cheapest(all, (other) => changeFrom(a, other)) ?? a
      if (changeFrom(a, b) > -1e-9) continue
      trade(a, b)
      hasTraded = true
    }
  }
  return Object.fromEntries(regions.slice(0, held.length).map((region, i) => [region, held[i]]))
}

/** For a palette that the setter saved. Regions beyond its last colour are left with none chosen. */
export const paletteColours = (paint: Paint, regions: number[], { colours }: Palette): Colours =>
  dealt(paint, regions, colours, { difference: colourDifference, wanted: TOO_ALIKE })

/** Gives every region a colour that anyone can tell from its neighbours'. They repeat after thirty. */
export function colourBlindColours(paint: Paint, regions: number[]): Colours {
  const { colours } = COLOUR_BLIND_SAFE
  const enough = regions.map((_, i) => colours[i % colours.length])
  return dealt(paint, regions, enough, { difference: differenceForAll, wanted: 0.12 })
}
