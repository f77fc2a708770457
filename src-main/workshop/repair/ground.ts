import type { Random } from '@shared/base/random'
import { withDesign } from '@shared/board/design'
import { regionCells, unpaintedCells } from '@shared/board/regions'
import { shownColours, type Paint } from '@shared/draw/region-colours'
import { shaded } from '@shared/draw/shades'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Look } from '@shared/puzzles/looks'
import { groundOf, tonesFor } from '@main/families/regions/grounds'
import { straysOf, zonesShown, type Zones } from '@main/families/regions/zones'

/** With more of its cells astray than this, a pattern is hard to see. */
const MOST_ASTRAY = 0.2

/** What Finish lays round a drawing. */
export class Ground {
  /** Each drawn region is a zone of its own. */
  readonly zones: Zones
  readonly isPatterned: boolean

  private constructor(
    private readonly drawing: Paint,
    private readonly look: Look,
    random: Random,
  ) {
    const { grid, regions } = drawing
    const { style = 'organic' } = look
    const tones = groundOf(style, grid, [...regionCells(regions).values()].flat(), random)
    this.zones = {
      of: regions.map((region, cell) => (region === null ? tones[cell] : 2 + region)),
      grounds: 2,
    }
    this.isPatterned = style !== 'organic'
  }

  /** Undefined if the look asks for nothing, or the puzzle's regions are not free to follow one. */
  static of(puzzle: Puzzle, look: Look, random: Random): Ground | undefined {
    const { pictureSide, paint } = rulesOf(puzzle)
    const drawing = pictureSide && paint?.(puzzle)
    const isAsked = look.palette || (look.style ?? 'organic') !== 'organic'
    return drawing && isAsked ? new Ground(drawing, look, random) : undefined
  }

  /** A finished board, with the regions that were added in the ground's tones. */
  coloured(puzzle: Puzzle): Puzzle {
    const paint = rulesOf(puzzle).paint?.(puzzle) ?? this.drawing
    const drawn = [...regionCells(this.drawing.regions)].sort(([, a], [, b]) => b.length - a.length)
    const tones = tonesFor(
      this.look,
      drawn.map(([region]) => region).map(shownColours(this.drawing)),
    )
    const added = [...zonesShown(paint.grid, this.zones, paint.regions)].filter(
      ([region]) => !this.drawing.regions.includes(region),
    )
    const wanted = new Map(added.map(([region, zone]) => [region, tones[zone % 2]]))
    return withDesign(puzzle, 'colours', shaded(paint, wanted))
  }

  noteOn(puzzle: Puzzle): string | undefined {
    const { regions } = rulesOf(puzzle).paint?.(puzzle) ?? this.drawing
    const most = MOST_ASTRAY * unpaintedCells(this.drawing.regions).length
    if (this.isPatterned && straysOf(this.zones, regions) > most)
      return 'No finished board was found that keeps to this style, so it is followed only roughly.'
  }
}
