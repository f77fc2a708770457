import { square } from '@shared/base/grid'
import { filled, range } from '@shared/base/lists'
import { shaded } from '@shared/draw/shades'
import type { Queens } from '@shared/kinds/queens/schema'
import { MOTIF_COLOURS } from '@shared/stamps/word-artwork'

/** A blank board with each shape as a kept region, in a colour of its own. */
export function motifDraft(size: number, shapes: number[][], inks = MOTIF_COLOURS): Queens {
  const regions = filled<number | null>(size * size, null)
  shapes.forEach((cells, region) => cells.forEach((cell) => (regions[cell] = region)))
  const kept = range(shapes.length)
  const wanted = new Map(kept.map((region) => [region, inks[region % inks.length]]))
  return {
    kind: 'queens',
    size,
    regions,
    kept,
    colours: shaded({ grid: square(size), regions }, wanted),
  }
}
