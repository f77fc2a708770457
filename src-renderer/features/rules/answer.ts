import { PenLine } from '@lucide/svelte'
import { cellsOf } from '@shared/base/grid'
import { sameList } from '@shared/base/lists'
import { withDesign } from '@shared/board/design'
import { isErasing, typedDigit } from '@shared/input/typing'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { gridOf, holesOf } from '@shared/puzzles/puzzle'
import { toolState } from '@renderer/document/tool-state.svelte'
import type { EditorTool } from '@renderer/families/editor'

/** The setter's own answer, which is the pin of a puzzle with house rules. */

export function takesAnswer(puzzle: Puzzle): boolean {
  const { digits, filler } = rulesOf(puzzle).play
  return !!houseRulesOf(puzzle) && !!(digits ?? filler)
}

/** A value for each cell. What is given takes the place of what was entered. */
function answerOf(puzzle: Puzzle): number[] {
  const { play, values } = rulesOf(puzzle)
  const entered = puzzle.pinned && values(puzzle, puzzle.pinned)
  const isHole = new Set(holesOf(puzzle))
  return play
    .start(puzzle)
    .values.map((given, cell) =>
      given || isHole.has(cell) || play.isFixed?.(puzzle, cell) ? given : (entered?.[cell] ?? 0),
    )
}

function withEntry(puzzle: Puzzle, cell: number, value: number): Puzzle {
  const pinOf = (values: number[]) =>
    rulesOf(puzzle).play.digits ? values : cellsOf(gridOf(puzzle)).filter((each) => values[each])
  const pinned = pinOf(answerOf({ ...puzzle, pinned: pinOf(answerOf(puzzle).with(cell, value)) }))
  return sameList(pinned, puzzle.pinned ?? []) ? puzzle : withDesign(puzzle, 'pinned', pinned)
}

export const answerTool: EditorTool<Puzzle> = {
  id: 'answer',
  label: 'Your answer',
  key: 'A',
  icon: PenLine,
  hint: 'Fill the board in as a solver should. The playable page judges by this.',
  types: true,
  filling: (puzzle) => ({ values: answerOf(puzzle) }),

  start(pressed, press) {
    const { filler } = rulesOf(pressed).play
    const value = filler && !press.secondary && !answerOf(pressed)[press.cell] ? filler : 0
    return (puzzle, cell) => (filler || press.secondary ? withEntry(puzzle, cell, value) : puzzle)
  },

  type(puzzle, key, cell) {
    if (isErasing(key)) return withEntry(puzzle, cell, 0)
    if (!/^\d+$/.test(key)) return null
    // A figure that does not fit must not go on to change a given.
    const digit = typedDigit(
      toolState,
      cell,
      key,
      rulesOf(puzzle).play.digits?.largest(puzzle) ?? 0,
    )
    return digit === null ? puzzle : withEntry(puzzle, cell, digit)
  },
}
