import { PALETTE } from '@shared/board/palette'
import { colourDifference } from '@shared/draw/region-colours'
import type { BoardReading } from '@shared/puzzles/screenshot'

/** Early swatches are the easier to tell apart, so they win a close call. */
const LATER_SWATCH_COST = 0.002

/** Gives each region the free swatch nearest its colour, so that the board looks like the picture. */
export function recoloured({ regions, colours }: BoardReading): number[] {
  // A board with one fill, such as white, has no colours to follow.
  if (colours.every((colour) => colourDifference(colour, colours[0]) < 0.03)) return regions
  const pairs = colours.flatMap((colour, region) =>
    PALETTE.map(({ index, colour: swatch }) => ({
      region,
      index,
      gap: colourDifference(colour, swatch) + index * LATER_SWATCH_COST,
    })),
  )
  const swatches = new Map<number, number>()
  const taken = new Set<number>()
  for (const { region, index } of pairs.sort((a, b) => a.gap - b.gap)) {
    if (swatches.has(region) || taken.has(index)) continue
    swatches.set(region, index)
    taken.add(index)
  }
  return regions.map((region) => swatches.get(region) ?? PALETTE.length + region)
}
