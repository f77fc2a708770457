import { hasBit } from '@shared/base/bits'
import { memoizeWeakly } from '@shared/base/lists'
import { breachesOf } from '@shared/board/breaches'
import { scopeOf } from '@shared/board/primitives'
import type { Cells, Clash, Values } from '@shared/board/values'
import { unfilled } from '@shared/families/digits/board'
import { SHADED } from '@shared/families/shading/board'
import type { Condition } from '@shared/rules/rule'
import { IS_OPEN, IS_SHADED, IS_UNSHADED } from '@shared/rules/shading'
import { peersOn } from './peers'
import type { RegionPuzzle } from './puzzle'
import { perBoard, boardOf, type RuledBoard } from './ruled-board'

/** The rules that a player's board breaks, read from the conditions that the solvers use. */

const conditionsOf = perBoard((board) => board.applied().flatMap(({ conditions }) => conditions))

const conditionsAt = perBoard((board) => {
  const at = board.regionAt.map((): Condition[] => [])
  for (const condition of conditionsOf(board))
    for (const cell of scopeOf(condition.primitive)) at[cell].push(condition)
  return at
})

/** Where shading is kept apart, the cells round it are as good as unshaded. */
function withBarredCells(board: RuledBoard, masks: number[]): number[] {
  const narrowed = [...masks]
  for (const cell of board.outline.cells)
    if (masks[cell] === IS_SHADED)
      for (const other of peersOn(board)(cell, SHADED))
        if (masks[other] === IS_OPEN) narrowed[other] = IS_UNSHADED
  return narrowed
}

function clashesAmong(board: RuledBoard, conditions: Condition[], masks: number[]): Clash[] {
  const found = new Map<string, Clash>()
  for (const { primitive, fault, margin } of conditions) {
    const isWhole = primitive.cells.length === board.outline.cells.length
    const known = isWhole && board.set.fill === 'shading' ? withBarredCells(board, masks) : masks
    for (const guilty of breachesOf(primitive, board.outline, known)) {
      const owner = primitive.type === 'count' ? primitive.when?.cell : undefined
      const hasUnit = owner === undefined && !isWhole && primitive.type !== 'bars'
      const text = fault(board, guilty)
      const cells = owner === undefined ? guilty : [owner, ...guilty]
      found.set(text + cells, {
        text,
        cells,
        ...(hasUnit && { unit: primitive.cells }),
        ...(margin && { margin }),
      })
    }
  }
  return [...found.values()]
}

/** What is written where it cannot be, whatever else is. */
function misfits(board: RuledBoard, values: Values): Clash[] {
  const isBlocked = (cell: number) =>
    board.set.fill === 'shading' && board.puzzle.blocked?.includes(cell)
  return [...values.keys()]
    .filter((cell) => values[cell] > 0)
    .filter((cell) => !hasBit(board.ranges()[cell], values[cell]) || isBlocked(cell))
    .map((cell) => {
      const value =
        board.set.fill === 'shading' ? `be ${board.words.isShaded}` : `hold ${values[cell]}`
      return { text: `The cell ${board.spot(cell)} cannot ${value}`, cells: [cell] }
    })
}

const masksFor = (board: RuledBoard, values: Values) =>
  Array.from(board.ranges(), (range, cell) => {
    if (values[cell] > 0) return 1 << values[cell]
    // A cell of one digit is still blank, so it is given a second that nothing can be.
    return range > 1 ? range | 1 : range
  })

/** With `at`, it need find only those that involve that cell. */
export function clashes(puzzle: RegionPuzzle, values: Values, at?: number): Clash[] {
  const board = boardOf(puzzle)
  const conditions = at === undefined ? conditionsOf(board) : conditionsAt(board)[at]
  return [...misfits(board, values), ...clashesAmong(board, conditions, masksFor(board, values))]
}

export function crossedClashes(puzzle: RegionPuzzle, values: Values, crossed: Cells): Clash[] {
  const board = boardOf(puzzle)
  const masks = masksFor(board, values)
  for (const cell of [...crossed, ...(puzzle.blocked ?? [])]) masks[cell] = IS_UNSHADED
  return clashesAmong(board, conditionsOf(board), masks)
}

export const givensInForce = memoizeWeakly((puzzle: RegionPuzzle): number[] => {
  const board = boardOf(puzzle)
  if (board.set.fill === 'numbers')
    return puzzle.regions.map((_, cell) => (board.isPlayed(cell) && puzzle.givens?.[cell]) || 0)
  const shaded = new Set(board.shaded())
  return puzzle.regions.map((_, cell) => +shaded.has(cell))
})

export function unmet(puzzle: RegionPuzzle, values: Values): Clash[] {
  const board = boardOf(puzzle)
  if (board.set.fill === 'numbers')
    return unfilled(givensInForce(puzzle), values, (cell) => board.isPlayed(cell))
  const lacking = (puzzle.givens ?? []).filter((cell) => values[cell] !== SHADED)
  return [
    ...(lacking.length > 0 ? [{ text: 'A given cell is empty', cells: lacking }] : []),
    ...clashesAmong(
      board,
      conditionsOf(board),
      values.map((value) => 1 << value),
    ),
  ]
}

/** Those among the givens alone. */
export const givenClashes = (puzzle: RegionPuzzle): Clash[] =>
  givensInForce(puzzle).some(Boolean)
    ? clashes(puzzle, givensInForce(puzzle)).filter(({ cells }) => cells.length > 0)
    : []

/** Whether a full board meets some of the rules. It stops at the first that it does not. */
export function obeys(board: RuledBoard, values: Values, rules = board.applied()): boolean {
  const masks = values.map((value) => 1 << value)
  return rules.every(({ conditions }) =>
    conditions.every(({ primitive }) => breachesOf(primitive, board.outline, masks).length === 0),
  )
}
