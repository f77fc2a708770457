import { neighbourTable } from '@shared/base/grid'
import { pairsAlong } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import { gridUnder, type ConstraintBoard, type ConstraintRules } from './constraint'
import { globalRules } from './shapes'

/** For rules on two cells at a time. */

export type Test = (first: number, second: number) => boolean

/** Each cell with each later one in its entry of a table. */
export const pairsIn = (table: readonly Cells[]): Cells[] =>
  table.flatMap((others, cell) => others.flatMap((other) => (other > cell ? [[cell, other]] : [])))

export const stepsAlong = (cells: Cells): Cells[] =>
  cells.slice(1).map((next, i) => [cells[i], next])

/** The first step of a line, and the last too if it has more than two. */
export const markedSteps = (cells: Cells): Cells[] => [
  cells.slice(0, 2),
  ...(cells.length > 3 ? [cells.slice(-2)] : []),
]

function unmarkedPairs(board: ConstraintBoard, marks: readonly string[]): Cells[] {
  const neighbours = neighbourTable(gridUnder(board))
  const keyOf = (cells: Cells) => Math.min(...cells) * neighbours.length + Math.max(...cells)
  const marked = new Set(
    board.constraints.flatMap(({ type, cells = [] }) => (marks.includes(type) ? keyOf(cells) : [])),
  )
  return pairsIn(neighbours).filter((pair) => !marked.has(keyOf(pair)))
}

interface Negative<Type> {
  type: Type
  label: string
  name: string
  exceptAt: readonly string[]
  reason: string
  instruction: string
  forbids: Test
}

/** A rule for side-by-side cells that have none of some marks between them. */
export function negativeRule<const Type extends string>(
  rule: Negative<Type>,
): ConstraintRules<{ type: Type }> {
  const { type, label, name, exceptAt, reason, instruction, forbids } = rule
  const allows: Test = (a, b) => !forbids(a, b)
  return {
    ...globalRules(type, label, name),
    exceptAt,
    instruction: () => instruction,
    primitives: (_, board) =>
      unmarkedPairs(board, exceptAt).flatMap((pair) => pairsAlong(pair, allows)),
    reason: () => reason,
  }
}
