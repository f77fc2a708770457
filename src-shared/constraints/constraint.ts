import type * as v from 'valibot'
import type { CellMap } from '@shared/base/cell-map'
import { cellName, type Grid } from '@shared/base/grid'
import { numbers } from '@shared/board/fields'
import type { Primitive } from '@shared/board/primitives'
import type { Unit } from '@shared/board/units'
import type { Cells, Values } from '@shared/board/values'
import type { Scene } from '@shared/draw/scene'

/** The board that a constraint lies on. */
export interface ConstraintBoard {
  size: number
  units: readonly Unit[]
}

/** All that is known of one type of constraint. The rest of Regent derives what it needs. */
export interface ConstraintRules<C extends { type: string }> {
  type: C['type']
  /** The keys beside `type`. Every one is checked, stored and part of the fingerprint. */
  fields: v.ObjectEntries
  /** Picks the tool: a switch, or a drag from cell to cell. */
  shape: 'global' | 'line'
  label: string
  /** Its sentence in the rules for players. */
  instruction: string
  /** What is wrong with it on this board, as the end of a sentence about it. */
  fault?(constraint: C, grid: Grid): string | false | undefined
  name(constraint: C, grid: Grid): string
  cells(constraint: C, grid: Grid): Cells

  /** Its meaning, from which come search, every engine, clashes, repairs and deductions. */
  primitives(constraint: C, board: ConstraintBoard): Primitive[]
  /** What a deduction says of it, given its name. */
  reason(name: string): string
  /** The digits that break it, with 0 for a blank. It shares nothing with `primitives`. */
  brokenCells(constraint: C, board: ConstraintBoard, digits: Values): Cells

  /** Null if it does not fit the new board. */
  moved(constraint: C, map: CellMap): C | null
  /** Drawn under the grid lines and the digits. */
  draw(scene: Scene, constraint: C): void
}

export interface Line<Type extends string> {
  type: Type
  cells: number[]
}

/** What every constraint along a line has in common. */
export function lineRules<Type extends string>(type: Type, label: string) {
  return {
    type,
    label,
    fields: { cells: numbers },
    shape: 'line',
    fault({ cells }, grid) {
      const outside = cells.find((cell) => cell >= grid.width * grid.height)
      if (outside !== undefined) return `leaves the board at cell ${outside}`
      const repeated = cells.find((cell, i) => cells.indexOf(cell) < i)
      if (repeated !== undefined) return `passes through cell ${repeated} twice`
      return cells.length < 2 && 'needs at least two cells'
    },
    name: ({ cells }, grid) =>
      `the ${label.toLowerCase()} from ${cellName(grid, cells[0])} to ${cellName(grid, cells[cells.length - 1])}`,
    cells: ({ cells }) => cells,
    moved(line, map) {
      const cells = line.cells.flatMap((cell) => map.cell(cell) ?? [])
      return cells.length === line.cells.length ? { ...line, cells } : null
    },
  } satisfies Partial<ConstraintRules<Line<Type>>>
}
