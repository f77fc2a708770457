import { square, type Grid } from '@shared/base/grid'
import { cheapest, range } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import { ENOUGH_ANSWERS } from '@shared/puzzles/advice'
import { blankLike, gridOf, resized } from '@shared/puzzles/puzzle'
import type { Bitmap } from '@shared/stamps/bitmap'
import { outlinesOf } from '@shared/stamps/outline'
import { runJob } from '@renderer/bridge'
import { withOutline } from './shape'

const SIDES_TRIED = range(9, 6)
const CHECK = { engine: 'auto', limit: ENOUGH_ANSWERS, keep: 0, timeoutMs: 200 } as const

/** The truest of a shape's outlines at this size among those that leave the rules most room. */
async function roomiest(puzzle: Puzzle, shape: Bitmap, grid: Grid) {
  const outlines = outlinesOf(shape, grid)
  const puzzles = outlines.map((holes) => withOutline(blankLike(resized(puzzle, grid)), holes))
  const judgements = await runJob('checkMany', { puzzles, options: CHECK })
  const rooms = judgements.map(({ exact, count }, i) => ({
    holes: outlines[i],
    side: grid.width,
    answers: exact ? count : ENOUGH_ANSWERS,
  }))
  return cheapest(rooms, ({ answers }) => -answers)
}

/** The puzzle in a shape's outline, made a little plumper if its rules need that. */
export async function cutTo(
  puzzle: Puzzle,
  shape: Bitmap,
): Promise<{ puzzle: Puzzle; note?: string }> {
  const here = await roomiest(puzzle, shape, gridOf(puzzle))
  if (!here) return { puzzle, note: 'That shape fills the whole board, so nothing was cut' }
  const cut = withOutline(puzzle, here.holes)
  if (here.answers > 0) return { puzzle: cut }
  const others = await Promise.all(SIDES_TRIED.map((side) => roomiest(puzzle, shape, square(side))))
  const roomy = others.flatMap((each) => (each?.answers ? each : []))
  const best = cheapest(roomy, ({ side, answers }) => Math.abs(side - here.side) - answers)
  const advice = best ? ` They have at ${best.side}×${best.side}.` : ''
  return { puzzle: cut, note: `The rules have no room in this shape.${advice}` }
}
