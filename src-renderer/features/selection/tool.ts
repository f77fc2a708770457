import { SquareDashedMousePointer } from '@lucide/svelte'
import { cellsOf, columnOf, rowOf, STEPS } from '@shared/base/grid'
import type { Press, Stroke } from '@shared/input/tool'
import { isErasing } from '@shared/input/typing'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import type { EditorTool } from '@renderer/families/editor'
import { editorOf } from '@renderer/kinds'
import { shifted, type Floating } from './floating'
import { SELECT_TOOL, selection } from './selection.svelte'
import SelectionPalette from './SelectionPalette.svelte'
import { canSelect, cellsSelected, modesOf } from './shapes'
import { TURNS } from './turns'

const KEY = 'M'

function moving(pressed: Puzzle, from: number, floating: Floating): Stroke<Puzzle> {
  const grid = gridOf(pressed)
  let shown = pressed
  return (puzzle, cell) => {
    // Something else has changed the board in mid-drag, and must not be overwritten.
    if (puzzle !== shown) return puzzle
    const moved = shifted(
      floating,
      rowOf(grid, cell) - rowOf(grid, from),
      columnOf(grid, cell) - columnOf(grid, from),
    )
    if (cell === from) shown = pressed
    else if (moved) shown = selection.placed(moved)
    return shown
  }
}

function selecting(pressed: Puzzle, { secondary, adds }: Press): Stroke<Puzzle> {
  const [old, mode] = [selection.cells, selection.modeOn(pressed)]
  const path: number[] = []
  return (puzzle, cell) => {
    path.push(cell)
    const cells = cellsSelected(editorOf(puzzle), puzzle, mode, path)
    if (secondary) selection.select(old.filter((each) => !cells.includes(each)))
    else selection.select(adds ? [...old, ...cells] : cells)
    return puzzle
  }
}

let statesAtPress = selection.states

const select: EditorTool<Puzzle> = {
  id: SELECT_TOOL,
  label: 'Select',
  key: KEY,
  icon: SquareDashedMousePointer,
  Palette: SelectionPalette,

  get hint() {
    return selection.cells.length > 0
      ? 'Drag it or use the arrows. Shift adds cells, and Escape lets go.'
      : 'Drag over cells to move, turn or copy what is drawn there.'
  },

  start(pressed, press) {
    statesAtPress = selection.states
    const grabs = !press.secondary && !press.adds && selection.cells.includes(press.cell)
    const floating = grabs && selection.lift()
    return floating ? moving(pressed, press.cell, floating) : selecting(pressed, press)
  },

  abandon: () => void (selection.states = statesAtPress),
  nudge: (_, side) => selection.shifted(...STEPS[side]),

  type(puzzle, key) {
    const letter = key.toUpperCase()
    const turn = TURNS.find((each) => each.key === letter)
    if (turn) return selection.turned(turn.symmetry)
    if (isErasing(key)) return selection.deleted() ?? puzzle
    if (letter === KEY) {
      const modes = modesOf(editorOf(puzzle), puzzle)
      selection.wantedMode = modes[(modes.indexOf(selection.modeOn(puzzle)) + 1) % modes.length]
    } else if (letter === 'A') selection.select(cellsOf(gridOf(puzzle)))
    else if (key === 'Escape' && selection.cells.length > 0) selection.select([])
    else return null
    return puzzle
  },
}

export const SELECTION_KEYS = [
  ['Arrows', 'Move the selection'],
  ...TURNS.map(({ key, label }) => [key, label]),
  ['A', 'Select every cell'],
  [KEY, 'Next way to select'],
  ['Delete', 'Clear the selected cells'],
  ['Escape', 'Let go'],
]

export const selectionTools = (puzzle: Puzzle): EditorTool<Puzzle>[] =>
  canSelect(editorOf(puzzle)) ? [select] : []
