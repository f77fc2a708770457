import { describeConstraint } from '@shared/constraints/lists'
import { expect } from 'vitest'
import { cellsOf, columnOf, piecesOf, rowOf } from '@shared/base/grid'
import { rulesOf } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import { regionCells } from '@shared/board/regions'

/** Everything that is drawn in a cell, read without the co-author's help. */
const drawnAt = (puzzle, cell) =>
  [
    puzzle.regions?.[cell],
    puzzle.tiles?.[cell],
    (puzzle.constraints ?? []).filter((each) =>
      describeConstraint(gridOf(puzzle), each).cells.includes(cell),
    ),
    (rulesOf(puzzle).play.digits ? puzzle.givens?.[cell] : puzzle.givens?.includes(cell)) || null,
    puzzle.blocked?.includes(cell) || null,
    puzzle.clues?.[cell],
    puzzle.rowClues?.[rowOf(puzzle, cell)],
    puzzle.columnClues?.[columnOf(puzzle, cell)],
    puzzle.cages
      ?.filter(({ cells }) => cells.includes(cell))
      .map(({ cells, op, target }) => [cells.toSorted(), op, target])[0],
  ].map((mark) => JSON.stringify(mark ?? null))

const cellsWhere = (before, after, differ) =>
  cellsOf(gridOf(before)).filter(
    (cell) =>
      !before.holes?.includes(cell) &&
      drawnAt(before, cell).some((old, i) => differ(old, drawnAt(after, cell)[i])),
  )

export const changedCells = (before, after) => cellsWhere(before, after, (old, now) => old !== now)

/** Those where something was drawn that is there no longer. */
export const overdrawnCells = (before, after) =>
  cellsWhere(before, after, (old, now) => old !== 'null' && old !== now)

/** The puzzle is finished, and no region of a finished board is in more pieces than it was. */
export function expectWhole(before, after) {
  const rules = rulesOf(after)
  expect(rules.problems(after)).toEqual([])
  expect(rules.warnings(after).length).toBeLessThanOrEqual(rules.warnings(before).length)
  const pieces = (cells) => piecesOf(gridOf(before), cells).length
  const drawn = regionCells(before.regions ?? [])
  for (const [region, cells] of regionCells(after.regions ?? []))
    expect(pieces(cells)).toBeLessThanOrEqual(pieces(drawn.get(region) ?? [0]))
}
