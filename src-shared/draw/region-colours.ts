import { convertOklabToRgb, serializeHex } from 'culori/fn'
import { oklabOf, onPaper } from '@shared/base/colour'
import { neighbourTable, type Grid } from '@shared/base/grid'
import { ascending, cheapest, memoize, range } from '@shared/base/lists'
import { coloursOf, NO_COLOURS, type Designed } from '@shared/board/design'
import { hueOf, regionCells, type Regions } from '@shared/board/regions'

/** The Oklab distance at which two neighbours read as different colours at a glance. */
export const CLEAR_DIFFERENCE = 0.075

const LIGHTNESS_SHIFTS = [0, 0.04, -0.04, 0.08, -0.08, 0.12, -0.12, -0.16]

/** The opacity, in hex, that leaves a swatch light enough to write small digits on. */
const PALE = '73'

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

/** For a region that chosen colours hem in: its hue at any strength, the nearest first. */
const farShadesOf = memoize((hex: string) => {
  const { a, b } = oklabOf(hex)
  return range(14)
    .flatMap((step) => [1, 1.6].map((k) => ({ l: 0.95 - 0.04 * step, a: a * k, b: b * k })))
    .map((shade) => serializeHex(convertOklabToRgb(shade)))
    .sort((p, q) => colourDifference(p, hex) - colourDifference(q, hex))
})

const clarity = (shade: string, others: Iterable<string>) =>
  Math.min(CLEAR_DIFFERENCE, ...[...others].map((other) => colourDifference(shade, other)))

export interface Tinting extends Designed {
  /** Whether the regions with no chosen colour are light enough to write small digits on. */
  pale?: boolean
}

/** The regions of a board that is drawn in colour. */
export interface Paint extends Tinting {
  grid: Grid
  regions: Regions
}

/**
 * A chosen colour is used as it is. Any other region keeps its own hue, so that its name holds while
 * the brush moves, and changes shade only when it would be too close to a neighbour.
 */
export function regionColours(
  grid: Grid,
  regions: Regions,
  { colours, pale }: Tinting = {},
): Map<number, string> {
  const neighbours = neighbourTable(grid)
  const cells = regionCells(regions)
  const chosen = coloursOf({ colours })
  const tinted = (shade: string) => (pale ? shade + PALE : shade)
  const shades = new Map<number, string>()
  const drawn = new Map<number, string>()
  for (const region of ascending(cells.keys())) {
    const { colour } = hueOf({ regions, colours }, region)
    if (chosen[region]) {
      drawn.set(region, colour)
      continue
    }
    const around = cells.get(region)?.flatMap((cell) => neighbours[cell]) ?? []
    const beside = [...new Set(around.map((cell) => regions[cell] ?? -1))]
    const fixed = beside.flatMap((other) => chosen[other] ?? [])
    const settled = beside.flatMap((other) => shades.get(other) ?? [])
    const clear = shadesOf(colour).filter(
      (each) => clarity(tinted(each), fixed) >= CLEAR_DIFFERENCE,
    )
    const usual = cheapest(clear, (each) => -clarity(each, settled))
    const cost = (each: string) => -100 * clarity(each, fixed) - clarity(each, settled)
    const shade = usual ?? cheapest(farShadesOf(colour), cost) ?? colour
    shades.set(region, shade)
    drawn.set(region, usual ? tinted(shade) : shade)
  }
  return drawn
}

/** The colour that a region has on the board, or would have if it were painted. */
export function shownColours(paint: Paint): (region: number) => string {
  const drawn = regionColours(paint.grid, paint.regions, paint)
  const tint = (region: number) => (paint.pale && !coloursOf(paint)[region] ? PALE : '')
  return (region) => onPaper(drawn.get(region) ?? hueOf(paint, region).colour + tint(region))
}

/** A scene's `grounds`. The usual inks show on every swatch, so only chosen colours call for them. */
export function groundsOf(paint?: Paint): (string | undefined)[] | undefined {
  if (!paint || coloursOf(paint) === NO_COLOURS) return undefined
  const drawn = regionColours(paint.grid, paint.regions, paint)
  return paint.regions.map((region) => drawn.get(region ?? -1))
}
