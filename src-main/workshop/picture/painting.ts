import { cellsOf } from '@shared/base/grid'
import type { Random } from '@shared/base/random'
import { colourDifference } from '@shared/draw/region-colours'
import type { PictureRequest } from '@shared/puzzles/picture'
import { isWhite } from '@shared/stamps/artwork'
import { groundOf, tonesFor } from '@main/families/regions/grounds'
import type { Zones } from '@main/interfaces/repairer'
import type { Framing } from './framing'
import { GROUND, type Inking } from './inking'

/** A board's zones, with the colour and the picture's ink that each stands for. */
export interface Painting {
  zones: Zones
  colours: string[]
  inks: number[]
}

/** A picture this much wider than high is a flag, whose white is no mere paper. */
const FLAG_ASPECT = 1.4
const ALIKE = 0.08

/** The picture's own background, if that is part of it and shows off all that stands on it. */
export function ownGroundOf({ picture, palette, style }: PictureRequest, inking: Inking) {
  const { ground, picture: whole } = picture
  const { colours, inks, width } = inking
  const [own] = colours
  if (ground === undefined || !own || palette || (style && style !== 'organic')) return undefined
  if (isWhite(ground) && whole.width < FLAG_ASPECT * whole.height) return undefined
  const onGround = inks.filter((_, at) => inks[at - 1] === GROUND || inks[at - width] === GROUND)
  const isLost = (ink: number) =>
    ink !== GROUND && colourDifference(colours[ink] ?? own, own) < ALIKE
  return onGround.filter(isLost).length > width / 4 ? undefined : own
}

/** The first two zones are the ground's tones, and the picture's inks follow. */
export function paintingOf(request: PictureRequest, framing: Framing, random: Random): Painting {
  const { grid, inks, inking } = framing
  const inked = inking.colours.slice(1).map(String)
  const own = ownGroundOf(request, inking)
  const shown = inked.filter((_, i) => inks.includes(i + 1))
  const motif = cellsOf(grid).filter((cell) => inks[cell] !== GROUND)
  const ground = groundOf(request.style ?? 'organic', grid, motif, random)
  return {
    zones: {
      of: inks.map((ink, cell) => (ink === GROUND ? ground[cell] : ink + 1)),
      grounds: 2,
      maySplit: true,
    },
    colours: [...(own ? [own, own] : tonesFor(request, shown)), ...inked],
    inks: [GROUND, GROUND, ...inked.map((_, i) => i + 1)],
  }
}
