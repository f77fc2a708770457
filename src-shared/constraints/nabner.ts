import { distinct, filled, memoize, range } from '@shared/base/lists'
import { allDifferent, casesOf } from '@shared/board/primitives'
import { drawPath } from '@shared/draw/lines'
import type { ConstraintRules, Drawn } from './constraint'
import { filledIn } from './digits'
import { strokeAcross } from './marks'
import { stepsAlong } from './neighbours'
import { lineName, lineRules } from './shapes'

const GOLD = '#e8c54a'

/** Each set of so many digits up to `most`, with no two consecutive, as a mask. */
const spacedSets = (count: number, most: number): number[] =>
  count === 0
    ? [0]
    : range(Math.max(most, 0), 1).flatMap((top) =>
        spacedSets(count - 1, top - 2).map((set) => set | (1 << top)),
      )

const rowsFor = memoize((size: number) =>
  memoize((count: number) => spacedSets(count, size).map((set) => filled(count, set))),
)

export const nabner: ConstraintRules<Drawn<'nabner'>> = {
  ...lineRules('nabner', 'Nabner line'),
  since: 3,
  lengths: (size) => [size > 6 ? 3 : 2, Math.min(size >> 1, 4)],
  instruction: (_, __, setting) =>
    `No two numbers anywhere on a ${lineName('double-barred', 'gold', setting)} are the same or consecutive.`,

  primitives(line, { size }) {
    const cells = distinct(line.cells)
    return [allDifferent(cells), casesOf(cells, rowsFor(size)(cells.length))]
  },
  reason: (name) => `no two digits on ${name} are the same or consecutive`,

  brokenCells({ cells }, _, digits) {
    const written = filledIn(distinct(cells), digits)
    return written.filter((a) =>
      written.some((b) => a !== b && Math.abs(digits[a] - digits[b]) < 2),
    )
  },

  draw(scene, { cells }) {
    drawPath(scene, cells, GOLD, 0.11)
    for (const step of stepsAlong(cells))
      for (const way of [-0.12, 0.12])
        strokeAcross(scene, step, GOLD, 0.09, [way, -0.16], [way, 0.16])
  },
}
