import { filled, range } from '@shared/base/lists'
import type { Queens } from '@shared/kinds/queens/schema'
import { withoutRepeats } from '@main/families/regions/shades'

/** Deeper than any swatch, so that a shape is seen before the regions round it. */
export const MOTIF_COLOURS = ['#d6336c', '#2569d0', '#0f8f6a', '#d9620b', '#7a48d6']

/** A blank board with each shape as a kept region, in a colour of its own. */
export function motifDraft(size: number, shapes: number[][], colours = MOTIF_COLOURS): Queens {
  const regions = filled<number | null>(size * size, null)
  shapes.forEach((cells, region) => cells.forEach((cell) => (regions[cell] = region)))
  const kept = range(shapes.length)
  const chosen = withoutRepeats(kept.map((region) => colours[region % colours.length]))
  return { kind: 'queens', size, regions, kept, colours: Object.fromEntries(chosen.entries()) }
}
