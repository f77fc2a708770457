import { square, type Grid } from '@shared/base/grid'
import { cheapest, range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { blankLike, gridOf, resized } from '@shared/puzzles/puzzle'
import type { Bitmap } from '@shared/stamps/bitmap'
import { outlinesOf } from '@shared/stamps/outline'
import { runJob } from '@renderer/bridge'
import { withOutline } from './shape'

const SIDES_TRIED = range(9, 6)
const CHECK = { engine: 'auto', limit: 1, keep: 0, timeoutMs: 200 } as const

/** The first of a shape's outlines at this size in which the rules have room. */
async function roomyOutline(puzzle: Puzzle, shape: Bitmap, grid: Grid): Promise<Cells | undefined> {
  const outlines = outlinesOf(shape, grid)
  const puzzles = outlines.map((holes) => withOutline(blankLike(resized(puzzle, grid)), holes))
  const judgements = await runJob('checkMany', { puzzles, options: CHECK })
  return outlines.find((_, i) => judgements[i].verdict !== 'none')
}

/** The puzzle in a shape's outline, made a little plumper if its rules need that. */
export async function cutTo(
  puzzle: Puzzle,
  shape: Bitmap,
): Promise<{ puzzle: Puzzle; note?: string }> {
  const grid = gridOf(puzzle)
  const [truest] = outlinesOf(shape, grid)
  if (!truest) return { puzzle, note: 'That shape fills the whole board, so nothing was cut' }
  const roomy = await roomyOutline(puzzle, shape, grid)
  if (roomy) return { puzzle: withOutline(puzzle, roomy) }
  const sides: number[] = []
  for (const side of SIDES_TRIED)
    if (await roomyOutline(puzzle, shape, square(side))) sides.push(side)
  const side = cheapest(sides, (each) => Math.abs(each - grid.width))
  const advice = side ? ` They have at ${side}×${side}.` : ''
  return {
    puzzle: withOutline(puzzle, truest),
    note: `The rules have no room in this shape.${advice}`,
  }
}
