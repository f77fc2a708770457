import { convertOklabToRgb, serializeHex } from 'culori/fn'
import { oklabOf } from '@shared/base/colour'
import { piecesOf } from '@shared/base/grid'
import { cheapest, clamp, distinct, memoize, range, sum } from '@shared/base/lists'
import { coloursOf, type Colours } from '@shared/board/design'
import { PALETTE } from '@shared/board/palette'
import { regionCells } from '@shared/board/regions'
import { apparentDifference, TOO_ALIKE, touchingRegions } from './alike-colours'
import { CLEAR_DIFFERENCE, type Paint } from './region-colours'

/** Shades of one colour that touch differ in lightness by this much, so that greys show it too. */
const SHADE_STEP = 0.052
/** Enough for two regions that do not touch. It takes more where one colour may mean one region. */
const SLIGHT = { whole: 0.022, split: 0.034 }
const TINT_STEP = 0.012
const PALE = { lightness: 0.75, chroma: 0.1 }

/** Colours near one, the nearest first. A change of hue counts for more than one of lightness. */
const shadesOf = memoize((colour: string): string[] => {
  const base = oklabOf(colour)
  // A pale colour is a tint, which deepens as it darkens and does not turn grey.
  const strengthAt = (l: number) =>
    base.l > PALE.lightness && Math.hypot(base.a, base.b) < PALE.chroma
      ? clamp((1.02 - l) / (1.02 - base.l), 0.6, 1.7)
      : 1
  const steps = range(7, -3).map((step) => step * TINT_STEP)
  const shades = range(21, -8).flatMap((lighter) => {
    const l = Math.max(base.l, 0.2) + (lighter * SHADE_STEP) / 1.9
    const [a, b] = [base.a * strengthAt(l), base.b * strengthAt(l)]
    return steps.flatMap((redder) =>
      steps.map((yellower) =>
        serializeHex(convertOklabToRgb({ l, a: a + redder, b: b + yellower })),
      ),
    )
  })
  const strayOf = memoize((shade: string) => {
    const { l, a, b } = oklabOf(shade)
    return Math.hypot(
      l - base.l,
      2.6 * (a - base.a * strengthAt(l)),
      2.6 * (b - base.b * strengthAt(l)),
    )
  })
  return distinct([colour, ...shades]).sort((p, q) => strayOf(p) - strayOf(q))
})

/**
 * The board's colours, with each region of `wanted` as near to its colour as lets a player tell it
 * from the others. The largest get the colour itself.
 */
export function shaded(paint: Paint, wanted: ReadonlyMap<number, string>): Colours {
  const cells = regionCells(paint.regions)
  const colours = { ...coloursOf(paint) }
  for (const region of wanted.keys()) delete colours[region]
  const touching = new Set(touchingRegions(paint).flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]))
  const isSplit = memoize(
    (region: number) => piecesOf(paint.grid, cells.get(region) ?? []).length > 1,
  )
  const areaOf = (region: number) => cells.get(region)?.length ?? 0
  const slight = [...cells.keys()].some(isSplit) ? SLIGHT.split : SLIGHT.whole
  const mustAllDiffer = cells.size <= PALETTE.length
  for (const [region, colour] of [...wanted].sort(([a], [b]) => areaOf(b) - areaOf(a))) {
    const others = [...cells.keys()].flatMap((other) => {
      const touches = touching.has(`${region} ${other}`)
      // Only its colour joins the pieces of a split region.
      const gap =
        isSplit(region) || isSplit(other) ? CLEAR_DIFFERENCE : touches ? TOO_ALIKE : slight
      const [shade, base] = [colours[other], wanted.get(other)]
      return shade && (gap > slight || mustAllDiffer) ? { shade, base, touches, gap } : []
    })
    const clashOf = (own: string) =>
      sum(
        others.map(({ shade, base, touches, gap }) => {
          const lighter = Math.abs(oklabOf(own).l - oklabOf(shade).l)
          const shortfall = Math.max(
            gap - apparentDifference(own, shade),
            touches && base === colour ? SHADE_STEP - lighter : 0,
          )
          return shortfall > 0 ? 1 + shortfall : 0
        }),
      )
    const shades = shadesOf(colour)
    const best = shades.find((shade) => clashOf(shade) === 0) ?? cheapest(shades, clashOf)
    colours[region] = best ?? colour
  }
  return colours
}
