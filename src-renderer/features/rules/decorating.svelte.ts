import { PenTool } from '@lucide/svelte'
import { cellAt, columnOf, rowOf, touchTable, type Grid } from '@shared/base/grid'
import { ascending, distinct, sameList } from '@shared/base/lists'
import { decorationsOf, type DECORATION_TYPES, type Decoration } from '@shared/board/decorations'
import { withDesign } from '@shared/board/design'
import { DECORATION_COLOURS } from '@shared/draw/figures'
import type { Press, Stroke } from '@shared/input/tool'
import { isErasing } from '@shared/input/typing'
import type { Puzzle } from '@shared/kinds'
import { formerKey, isInUse } from '@shared/puzzles/house-rules'
import { DECORATIONS, gridOf } from '@shared/puzzles/puzzle'
import type { EditorTool } from '@renderer/families/editor'

export const decorating = $state({
  type: 'line' as (typeof DECORATION_TYPES)[number],
  colour: DECORATION_COLOURS.grey,
  text: 'A',
})

/** How far from a cell's middle a press is on an edge, or on a corner if it is so both ways. */
const REACH = 0.3

function withDecorations(puzzle: Puzzle, decorations: readonly Decoration[]): Puzzle {
  const [old, stored] = [decorationsOf(puzzle), puzzle[DECORATIONS]]
  if (sameList(old, decorations)) return puzzle
  const foreign = old.length === 0 && isInUse(stored) && { [formerKey(DECORATIONS)]: stored }
  return withDesign({ ...puzzle, ...foreign }, DECORATIONS, decorations)
}

/** Shading loses only the one cell. */
const withCellCleared = (puzzle: Puzzle, cell: number, only?: Decoration['type']): Puzzle =>
  withDecorations(
    puzzle,
    decorationsOf(puzzle).flatMap((each) => {
      if (!each.cells.includes(cell) || each.type !== (only ?? each.type)) return each
      const cells = each.cells.filter((other) => other !== cell)
      return each.type === 'shade' && cells.length > 0 ? { ...each, cells } : []
    }),
  )

/** The pressed cell, or the two or four whose edge or corner the press is on. */
function cellsAt(grid: Grid, { cell, at }: Press): number[] {
  const [row, column] = [rowOf(grid, cell), columnOf(grid, cell)]
  const steps = (offset = 0) => distinct([0, Math.abs(offset) > REACH ? Math.sign(offset) : 0])
  return ascending(
    steps(at && at.y - row - 0.5).flatMap((down) =>
      steps(at && at.x - column - 0.5).flatMap(
        (across) => cellAt(grid, row + down, column + across) ?? [],
      ),
    ),
  )
}

function line(pressed: Puzzle, { cell }: Press, colour: string): Stroke<Puzzle> {
  const cells = [cell]
  return (_, next) => {
    if (next === cells.at(-2)) cells.pop()
    else if (touchTable(gridOf(pressed))[next].includes(cells[cells.length - 1])) cells.push(next)
    const drawn: Decoration = { type: 'line', cells: [...cells], colour }
    return cells.length < 2 ? pressed : withDecorations(pressed, [...decorationsOf(pressed), drawn])
  }
}

/** A drag that starts on a cell of its colour takes the shading off. */
function shading(pressed: Puzzle, press: Press, colour: string): Stroke<Puzzle> {
  const isOwn = (each: Decoration) => each.type === 'shade' && each.colour === colour
  const clears = decorationsOf(pressed).some(
    (each) => isOwn(each) && each.cells.includes(press.cell),
  )
  return (puzzle, cell) => {
    const cleared = withCellCleared(puzzle, cell, 'shade')
    if (clears) return cleared
    const all = decorationsOf(cleared)
    const cells = ascending([...all.filter(isOwn).flatMap((each) => each.cells), cell])
    return withDecorations(cleared, [
      ...all.filter((each) => !isOwn(each)),
      { type: 'shade', cells, colour },
    ])
  }
}

/** It takes the place of another shape or text there. A click on the very same removes it. */
function marking(pressed: Puzzle, press: Press): Stroke<Puzzle> {
  const { type, colour, text } = decorating
  const mark: Decoration = {
    type,
    cells: cellsAt(gridOf(pressed), press),
    colour,
    ...(type === 'text' && { text }),
  }
  const isReplaced = (each: Decoration) =>
    !['line', 'shade'].includes(each.type) &&
    (each.type === 'text') === (type === 'text') &&
    sameList(ascending(each.cells), mark.cells)
  const all = decorationsOf(pressed)
  const isRemoved =
    mark.text?.trim() === '' ||
    all.some(
      (each) =>
        isReplaced(each) && each.type === type && each.colour === colour && each.text === mark.text,
    )
  const marked = withDecorations(pressed, [
    ...all.filter((each) => !isReplaced(each)),
    ...(isRemoved ? [] : [mark]),
  ])
  return () => marked
}

const HINTS: Partial<Record<Decoration['type'], string>> = {
  line: 'Drag to draw a line.',
  shade: 'Drag over cells to shade them.',
}

export const decorateTool: EditorTool<Puzzle> = {
  id: 'decorate',
  label: 'Decorate',
  key: 'Z',
  icon: PenTool,
  hint: () =>
    `${HINTS[decorating.type] ?? 'Click a cell, an edge or a corner.'} The right button erases. No verdict changes.`,
  get crossesCorners() {
    return decorating.type === 'line'
  },

  start(pressed, press) {
    if (press.secondary) return (puzzle, cell) => withCellCleared(puzzle, cell)
    if (decorating.type === 'line') return line(pressed, press, decorating.colour)
    return decorating.type === 'shade'
      ? shading(pressed, press, decorating.colour)
      : marking(pressed, press)
  },

  type: (puzzle, key, cell) => (isErasing(key) ? withCellCleared(puzzle, cell) : null),
}
