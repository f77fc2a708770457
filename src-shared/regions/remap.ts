import { moveCells, moveValues, type CellMap } from '@shared/base/cell-map'
import { columnOf, rowOf } from '@shared/base/grid'
import { filled, range } from '@shared/base/lists'
import { ifSameSize, withMarksMoved } from '@shared/board/marks'
import { revealsOf } from '@shared/board/reveals'
import type { Values } from '@shared/board/values'
import { moveConstraints, fittedTo } from '@shared/constraints/lists'
import { MOST_DIGITS } from '@shared/families/digits/board'
import type { Numbers } from '@shared/rules/board'
import { hasNumbers, type RegionPuzzle } from './puzzle'

const moveDigits = (map: CellMap, digits: Values) => moveValues(map, digits, 0)

export interface LineClues {
  rowClues?: Numbers
  columnClues?: Numbers
}

/** A clue follows its line, which a quarter turn makes a line of the other sort. */
export function moveLineClues(map: CellMap, { rowClues = [], columnClues = [] }: LineClues) {
  const { from, to } = map
  const isTurned = ['E', 'W'].includes(map.side('N'))
  const moved = {
    rowClues: filled<number | null>(to.height, null),
    columnClues: filled<number | null>(to.width, null),
  }
  function move(clue: number | null, isRow: boolean, line: number[]) {
    const [cell] = moveCells(map, line)
    if (cell === undefined) return
    if (isRow === isTurned) moved.columnClues[columnOf(to, cell)] = clue
    else moved.rowClues[rowOf(to, cell)] = clue
  }
  rowClues.forEach((clue, row) => move(clue, true, range(from.width, row * from.width)))
  columnClues.forEach((clue, column) =>
    move(
      clue,
      false,
      range(from.height).map((row) => row * from.width + column),
    ),
  )
  return moved
}

export function remap(puzzle: RegionPuzzle, map: CellMap): RegionPuzzle {
  const { regions, holes, clues, givens, blocked, constraints } = puzzle
  const isNumbers = hasNumbers(puzzle)
  const moveEntries = isNumbers ? moveDigits : moveCells
  const moved = {
    ...withMarksMoved(puzzle, map, ifSameSize(map, moveEntries)),
    width: map.to.width,
    height: map.to.height,
    regions: moveValues(map, regions, null),
  }
  const reveals = revealsOf(puzzle)
  if (reveals)
    Object.assign(moved, {
      reveals: { ...reveals, colours: moveValues(map, reveals.colours, null) },
    })
  if (holes) moved.holes = moveCells(map, holes)
  if (clues) moved.clues = moveValues(map, clues, null)
  if (givens) moved.givens = moveEntries(map, givens)
  if (blocked && !isNumbers) moved.blocked = moveCells(map, blocked)
  if (constraints && isNumbers)
    moved.constraints = fittedTo(map.to, moveConstraints(map, constraints), MOST_DIGITS)
  const lineClues = moveLineClues(map, puzzle)
  for (const key of ['rowClues', 'columnClues'] as const) {
    if (lineClues[key].some((clue) => clue !== null)) moved[key] = lineClues[key]
    else delete moved[key]
  }
  return moved
}
