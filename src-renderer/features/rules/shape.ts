import { SquareMinus } from '@lucide/svelte'
import type { Cells } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { holesOf } from '@shared/puzzles/puzzle'
import { asCustom, asNamed } from '@shared/puzzles/rule-changes'
import type { EditorTool } from '@renderer/families/editor'
import { withHoles } from '@renderer/regions/edits'

/** A kind that cannot have holes becomes a list of rules while it has any. */
export function withOutline(puzzle: Puzzle, holes: Cells): Puzzle {
  const custom = asCustom(puzzle)
  const cut = custom && withHoles(custom, holes)
  return cut && cut !== custom ? asNamed(cut) : puzzle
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
