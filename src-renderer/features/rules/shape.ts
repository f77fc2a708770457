import { SquareMinus } from '@lucide/svelte'
import { square, type Grid } from '@shared/base/grid'
import { cheapest, range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { blankLike, gridOf, holesOf, resized } from '@shared/puzzles/puzzle'
import { asCustom, asNamed } from '@shared/puzzles/rule-changes'
import type { Bitmap } from '@shared/stamps/bitmap'
import { outlinesOf } from '@shared/stamps/outline'
import { runJob } from '@renderer/bridge'
import type { EditorTool } from '@renderer/families/editor'
import { withHoles } from '@renderer/regions/edits'

/** A kind that cannot have holes becomes a list of rules while it has any. */
export function withOutline(puzzle: Puzzle, holes: Cells): Puzzle {
  const custom = asCustom(puzzle)
  const cut = custom && withHoles(custom, holes)
  return cut && cut !== custom ? asNamed(cut) : puzzle
}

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

export const holeTool: EditorTool<Puzzle> = {
  id: 'hole',
  label: 'Hole',
  key: 'O',
  icon: SquareMinus,
  hint: 'Drag to cut cells out of the board. Start on a hole to put them back.',
  repeats: 'cells',
  start(pressed, press) {
    const cuts = !press.secondary && !holesOf(pressed).includes(press.cell)
    return (puzzle, cell) => {
      const others = holesOf(puzzle).filter((hole) => hole !== cell)
      return withOutline(puzzle, cuts ? [...others, cell] : others)
    }
  },
}
