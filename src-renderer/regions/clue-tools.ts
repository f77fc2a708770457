import { PanelLeftDashed, Superscript } from '@lucide/svelte'
import { columnOf, rowOf } from '@shared/base/grid'
import { fillCells } from '@shared/draw/scene'
import type { ToolState } from '@shared/input/tool'
import { typedDigit } from '@shared/input/typing'
import {
  cellsAt,
  clueCellFor,
  listOf,
  withClues,
  withoutClues,
  type Slot,
} from '@shared/regions/clues'
import type { RegionPuzzle } from '@shared/regions/puzzle'
import { boardOf } from '@shared/regions/ruled-board'
import { CHOSEN_WASH } from '@renderer/constraints/tools'
import { typedTarget } from '@renderer/families/digits/clue-text'
import { typingTool, type EditorTool, type Typist } from '@renderer/families/editor'
import { isOnBoard } from './edits'

/** The tools for what a genre's rules read beside its regions. */

type Tool = EditorTool<RegionPuzzle>

const typingInto =
  (
    slotAt: (puzzle: RegionPuzzle, cell: number, toolState: ToolState) => Slot | null,
  ): Typist<RegionPuzzle> =>
  (puzzle, key, cell, toolState) => {
    const slot = slotAt(puzzle, cell, toolState)
    const value = slot
      ? typedTarget(toolState, cell, key, listOf(puzzle, slot.key)[slot.at])
      : undefined
    return !slot || value === undefined ? null : withClues(puzzle, [{ ...slot, value }])
  }

/** A region's clue is typed from any of its cells. */
export const typeClue = typingInto((puzzle, cell) =>
  isOnBoard(puzzle, cell) ? { key: 'clues', at: clueCellFor(boardOf(puzzle), cell) } : null,
)

export const typeGiven: Typist<RegionPuzzle> = (puzzle, key, cell, toolState) => {
  const digit = typedDigit(toolState, cell, key, Math.max(boardOf(puzzle).largest(), 9))
  if (digit === null || !isOnBoard(puzzle, cell)) return null
  return withClues(puzzle, [{ key: 'givens', at: cell, value: digit || null }])
}

/** The row through a cell, unless its column was chosen. */
const lineAt = (puzzle: RegionPuzzle, cell: number, { chosen }: ToolState): Slot =>
  chosen === 'columnClues'
    ? { key: chosen, at: columnOf(puzzle, cell) }
    : { key: 'rowClues', at: rowOf(puzzle, cell) }

export const typeLineClue = typingInto(lineAt)

export const givenTool: Tool = typingTool(
  'digits',
  'Givens',
  'D',
  'Choose a cell and type its digit.',
)

export const clueTool: Tool = {
  ...typingTool('clue', 'Clue', 'C', 'Choose where a clue belongs, and type it. 0 is a clue too.'),
  icon: Superscript,
}

export const marginTool: Tool = {
  id: 'margin',
  label: 'Margin clue',
  key: 'J',
  icon: PanelLeftDashed,
  hint: 'Click beside a row or above a column, and type its clue. Space swaps the two.',
  types: true,
  takesMargin: true,
  start(pressed, { at, cell, secondary }, toolState) {
    const isColumn = at ? at.y < at.x : toolState.chosen !== 'columnClues'
    toolState.chosen = isColumn ? 'columnClues' : 'rowClues'
    return (puzzle) =>
      secondary ? withoutClues(puzzle, [lineAt(pressed, cell, toolState)]) : puzzle
  },
  overlay(puzzle, toolState, cursor) {
    const cells = cellsAt(puzzle, lineAt(puzzle, cursor, toolState))
    return (scene) => fillCells(scene, cells, CHOSEN_WASH)
  },
}
