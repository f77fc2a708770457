import type { Random } from '@shared/base/random'
import { withDesign } from '@shared/board/design'
import { regionCells, unpaintedCells } from '@shared/board/regions'
import { shownColours } from '@shared/draw/region-colours'
import { shaded } from '@shared/draw/shades'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Look } from '@shared/puzzles/looks'
import { groundOf, tonesFor } from '@main/families/regions/grounds'
import { regionsOf } from '@main/families/regions/painting'
import { straysOf, zonesShown } from '@main/families/regions/zones'
import type { Zones } from '@main/interfaces/repairer'

/** With more of its cells astray than this, a pattern is hard to see. */
const MOST_ASTRAY = 0.2

/** What Finish lays round a drawing. Undefined if the look asks for nothing, or cannot be followed. */
export function groundFor(draft: Puzzle, look: Look, random: Random) {
  const { pictureSide, paint } = rulesOf(draft)
  const { style = 'organic', palette } = look
  const drawing = pictureSide && paint?.(draft)
  if (!drawing || (!palette && style === 'organic')) return undefined
  const { grid, regions } = drawing
  const drawn = [...regionCells(regions)].sort(([, a], [, b]) => b.length - a.length)
  const motif = drawn.flatMap(([, cells]) => cells)
  const pattern = groundOf(style, grid, motif, random)
  // Each drawn region is a zone of its own.
  const of = regions.map((region, cell) => (region === null ? pattern[cell] : 2 + region))
  const zones: Zones = { of, grounds: 2 }
  return {
    /** What the new regions follow, if there is a pattern. */
    zones: style === 'organic' ? undefined : zones,

    /** A finished board, with the regions that were added in the ground's tones. */
    coloured(puzzle: Puzzle): Puzzle {
      const tones = tonesFor(look, drawn.map(([region]) => region).map(shownColours(drawing)))
      const shown = [...zonesShown(grid, zones, regionsOf(puzzle))]
      const added = shown.filter(([region]) => !regions.includes(region))
      const wanted = new Map(added.map(([region, zone]) => [region, tones[zone % 2]]))
      return withDesign(puzzle, 'colours', shaded(paint?.(puzzle) ?? drawing, wanted))
    },

    noteOn(puzzle: Puzzle): string | undefined {
      const most = MOST_ASTRAY * unpaintedCells(regions).length
      if (style !== 'organic' && straysOf(zones, regionsOf(puzzle)) > most)
        return 'No finished board was found that keeps to this style, so it is followed only roughly.'
    },
  }
}
