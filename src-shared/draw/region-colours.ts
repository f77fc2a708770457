import { convertOklabToRgb, convertRgbToOklab, parseHex, serializeHex } from 'culori/fn'
import { neighbourTable, type Grid } from '@shared/base/grid'
import { ascending, cheapest, memoize } from '@shared/base/lists'
import { regionCells, swatchOf, type Regions } from '@shared/board/regions'

/** The Oklab distance at which two neighbours read as different colours at a glance. */
export const CLEAR_DIFFERENCE = 0.075

const LIGHTNESS_SHIFTS = [0, 0.04, -0.04, 0.08, -0.08, 0.12, -0.12, -0.16]

const oklabOf = memoize((hex: string) => convertRgbToOklab(parseHex(hex) ?? { r: 0, g: 0, b: 0 }))

export function colourDifference(first: string, second: string): number {
  const [p, q] = [oklabOf(first), oklabOf(second)]
  return Math.hypot(p.l - q.l, p.a - q.a, p.b - q.b)
}

/** Lighter and darker versions, none so pale as to pass for paper or so dark as to hide ink. */
const shadesOf = memoize((hex: string) => {
  const base = oklabOf(hex)
  return LIGHTNESS_SHIFTS.map((shift) => base.l + shift)
    .filter((l) => l > 0.6 && l < 0.95)
    .map((l) => serializeHex(convertOklabToRgb({ ...base, l })))
})

/**
 * A region keeps its own hue, so that its name holds while the brush moves, and changes shade only
 * when it would be too close to a neighbour.
 */
export function regionColours(grid: Grid, regions: Regions): Map<number, string> {
  const neighbours = neighbourTable(grid)
  const cells = regionCells(regions)
  const colours = new Map<number, string>()
  for (const region of ascending(cells.keys())) {
    const beside = new Set<string>()
    for (const next of cells.get(region)?.flatMap((cell) => neighbours[cell]) ?? []) {
      const colour = colours.get(regions[next] ?? -1)
      if (colour) beside.add(colour)
    }
    const clarity = (shade: string) =>
      Math.min(CLEAR_DIFFERENCE, ...[...beside].map((other) => colourDifference(shade, other)))
    const { colour } = swatchOf(regions, region)
    colours.set(region, cheapest(shadesOf(colour), (shade) => -clarity(shade)) ?? colour)
  }
  return colours
}
