import { blockAt, neighbourTable, square } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { breachesOf } from '@shared/board/breaches'
import type { Cells, Values } from '@shared/board/values'
import {
  BLANK_RULE,
  gridUnder,
  type ConstraintBoard,
  type ConstraintRules,
  type Shape,
} from './constraint'
import { heldIn } from './digits'
import { constraintRules, type Constraint, type DrawnConstraint } from './index'
import { diagonalsOf, sightlinesOf } from './margin'

/** Where a constraint can go, and what it says there of a given answer. */

type Rules = ConstraintRules<Constraint>

/** One that has nothing typed into it yet. */
export const blankOn = ({ type, clue, own }: Rules, cells: Cells): DrawnConstraint =>
  ({
    type,
    cells: [...cells],
    ...(clue?.of && clue.typed('')),
    ...(own && BLANK_RULE),
  }) as DrawnConstraint

const through = (lists: readonly Cells[], cell: number) =>
  lists.filter((cells) => cells.includes(cell))

/** Every place for one that takes in a cell. A line or an area has too many to list. */
export function placesAt({ shape, order }: Rules, cell: number, size: number): Cells[] {
  const grid = square(size)
  const isForwards = (cells: Cells) => order === 'fixed' || cells[0] <= cells[cells.length - 1]
  const places: Partial<Record<Shape, () => Cells[]>> = {
    cell: () => [[cell]],
    edge: () =>
      neighbourTable(grid)[cell].flatMap((next) => [
        [cell, next],
        [next, cell],
      ]),
    corner: () =>
      through(
        [0, 1, size, size + 1].flatMap((back) =>
          cell >= back ? [blockAt(grid, cell - back) ?? []] : [],
        ),
        cell,
      ),
    row: () => through(sightlinesOf(size), cell),
    diagonal: () => through(diagonalsOf(size), cell).filter(({ length }) => length > 1),
  }
  return places[shape]?.().filter(isForwards) ?? []
}

/** The digits that break a constraint, with 0 for a blank. */
export function brokenCells(constraint: Constraint, board: ConstraintBoard, digits: Values): Cells {
  const rules = constraintRules(constraint)
  if (rules.brokenCells) return rules.brokenCells(constraint, board, digits)
  const masks = digits.map((digit) => (digit ? 1 << digit : (2 << board.size) - 2))
  const primitives = rules.primitives(constraint, board)
  return distinct(primitives.flatMap((each) => breachesOf(each, gridUnder(board), masks).flat()))
}

/** The constraint with the clue that the answer meets, if it can meet one in these cells. */
export function fittedTo(
  rules: Rules,
  drawn: DrawnConstraint,
  board: ConstraintBoard,
  answer: Values,
): DrawnConstraint | undefined {
  const { value, ...plain } = drawn
  const clue = rules.clue?.of?.(heldIn(drawn.cells, answer), board.size)
  const fitted = { ...(value === null ? plain : drawn), ...clue } as DrawnConstraint
  const isMet =
    !rules.fault?.(fitted, square(board.size), board.size) &&
    brokenCells(fitted, board, answer).length === 0
  return isMet ? fitted : undefined
}

const SAMPLE_CELLS: Record<Shape, Cells> = {
  global: [],
  cell: [5, 10],
  area: [5, 6, 9, 10],
  edge: [5, 6],
  corner: [5, 6, 9, 10],
  line: [9, 5, 6, 3],
  row: [1, 5, 9, 13],
  diagonal: [1, 6, 11],
}

/** One on a 4×4 board, to show what it looks like. */
export function sampleOf(rules: Rules): Constraint {
  if (rules.shape === 'global') return { type: rules.type } as Constraint
  return {
    ...blankOn(rules, SAMPLE_CELLS[rules.shape]),
    ...rules.clue?.of?.([3, 1, 2, 4], 4),
    ...(rules.own && {
      pairs: [
        [1, 3],
        [2, 4],
      ],
    }),
  } as Constraint
}
