import { clampChroma, formatHex, modeOklch, modeRgb, useMode } from 'culori/fn'
import { range } from '@shared/base/lists'

useMode(modeRgb)
const oklch = useMode(modeOklch)

/** Shades darker than this all look black. */
const DARKEST = 0.3
/** Slight, so that two eyes still look like a pair. */
const SLIGHT_STEPS = range(22, 1).flatMap((count) => [0.03 * count, -0.03 * count])

/** The colour, and then each that is lighter or darker by one of the steps. */
export function shadesOf(colour: string, steps: readonly number[]): string[] {
  const base = oklch(colour) ?? { mode: 'oklch', l: 0, c: 0 }
  const others = steps
    .map((step) => Math.max(base.l, DARKEST) + step)
    .filter((l) => l >= DARKEST && l < 0.96)
    .map((l) => formatHex(clampChroma({ ...base, l }, 'oklch')))
  return [colour, ...others]
}

/** Shades each colour that comes again, since the preflight refuses two regions of one colour. */
export function withoutRepeats(colours: readonly string[]): string[] {
  const own: string[] = []
  for (const colour of colours)
    own.push(shadesOf(colour, SLIGHT_STEPS).find((shade) => !own.includes(shade)) ?? colour)
  return own
}
