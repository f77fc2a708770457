import { describeConstraint } from '@shared/constraints/lists'
import { expect } from 'vitest'
import { cellsOf, piecesOf } from '@shared/base/grid'
import { rulesOf } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import { regionCells } from '@shared/board/regions'

/** Everything that is drawn in a cell, read without the co-author's help. */
const drawnAt = (puzzle, cell) =>
  JSON.stringify([
    puzzle.regions?.[cell],
    puzzle.tiles?.[cell],
    (puzzle.constraints ?? []).filter((each) =>
      describeConstraint(gridOf(puzzle), each).cells.includes(cell),
    ),
    puzzle.kind === 'queens' ? puzzle.givens?.includes(cell) || 0 : puzzle.givens?.[cell] || 0,
    puzzle.blocked?.includes(cell) ?? false,
    puzzle.cages
      ?.filter(({ cells }) => cells.includes(cell))
      .map(({ cells, op, target }) => [cells.toSorted(), op, target])[0],
  ])

export const changedCells = (before, after) =>
  cellsOf(gridOf(before)).filter((cell) => drawnAt(before, cell) !== drawnAt(after, cell))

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
