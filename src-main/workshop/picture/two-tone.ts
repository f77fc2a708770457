import { bitsOf, hasBit } from '@shared/base/bits'
import { luminanceOf } from '@shared/base/colour'
import { neighbourTable } from '@shared/base/grid'
import { cheapest, filled, range, sum } from '@shared/base/lists'
import { PAPER } from '@shared/draw/ink'
import type { Framing } from './framing'
import { GROUND } from './inking'

/** 1 for each cell to shade. It shades the inks that keep most of the picture's edges, and then the darker. */
export function twoToned({ grid, inks, inking: { colours } }: Framing): number[] {
  const hasGround = inks.includes(GROUND)
  const edges = colours.map(() => filled(colours.length, 0))
  neighbourTable(grid).forEach((beside, cell) => {
    for (const next of beside) edges[inks[cell]][inks[next]]++
    if (hasGround) edges[inks[cell]][GROUND] += 4 - beside.length
  })
  // The outline matters more than any detail within it.
  const edgesOf = (ink: number, shades: number) =>
    sum(
      edges[ink].map((count, other) =>
        hasBit(shades, other) ? 0 : other === GROUND ? 3 * count : count,
      ),
    )
  const worthOf = (shades: number) =>
    sum(
      bitsOf(shades).map((ink) => edgesOf(ink, shades) + 0.5 - luminanceOf(colours[ink] ?? PAPER)),
    )
  const ways = range(2 ** (colours.length - 1) - 1, 1).map((some) => some << 1)
  const best = cheapest(ways, (shades) => -worthOf(shades)) ?? 0
  return inks.map((ink) => +hasBit(best, ink))
}
