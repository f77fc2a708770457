import { cellName, columnOf, rowOf, type Grid } from '@shared/base/grid'
import { groupBy, range } from '@shared/base/lists'
import { capitalized, plural } from '@shared/base/words'
import { regionCells, type Regions } from '@shared/board/regions'
import { regionUnits } from '@shared/board/units'
import type { Cells, Clash, Values } from '@shared/board/values'
import type { RegionBoard } from '../regions/genre'

/** For kinds in which a region of k cells holds the digits 1 to k. An unpainted cell holds 0. */

export interface NumberBoard<Kind extends string = string> extends RegionBoard<Kind> {
  /** One on an unpainted cell counts only once the cell is painted. */
  givens: number[]
}

export const LARGEST_REGION = 16

/** Whether two cells so many rows and columns apart cannot both hold the digit. */
export type Spacing = (rows: number, columns: number, digit: number) => boolean

export const largestRegion = (regions: Regions): number =>
  Math.max(0, ...[...regionCells(regions).values()].map(({ length }) => length))

const isNear = (grid: Grid, areTooClose: Spacing, a: number, b: number, digit: number) =>
  areTooClose(
    Math.abs(rowOf(grid, a) - rowOf(grid, b)),
    Math.abs(columnOf(grid, a) - columnOf(grid, b)),
    digit,
  )

/** The other cells that cannot hold the digit if this one does. For 0, those barred from any. */
export const peersOf = (
  board: NumberBoard,
  areTooClose: Spacing,
  cell: number,
  digit: number,
): Cells =>
  range(board.regions.length).filter(
    (other) =>
      other !== cell &&
      (isNear(board, areTooClose, cell, other, digit || 1) ||
        (board.regions[cell] !== null && board.regions[other] === board.regions[cell])),
  )

const byDigit = (cells: Cells, values: Values) =>
  groupBy(
    cells.filter((cell) => values[cell] > 0),
    (cell) => values[cell],
  )

export const spacingClashes = (grid: Grid, areTooClose: Spacing, values: Values): Clash[] =>
  [...byDigit(range(values.length), values)].flatMap(([digit, cells]) =>
    cells.flatMap((a, i) =>
      cells
        .slice(i + 1)
        .filter((b) => isNear(grid, areTooClose, a, b, digit))
        .map((b) => ({
          text: `The ${digit}s in ${cellName(grid, a)} and ${cellName(grid, b)} are too close`,
          cells: [a, b],
        })),
    ),
  )

export const regionClashes = (board: NumberBoard, values: Values): Clash[] =>
  regionUnits(board).flatMap(({ name, cells: unit }) =>
    [...byDigit(unit, values)].flatMap(([digit, cells]) => {
      const fault =
        digit > unit.length
          ? `has ${plural(unit.length, 'cell')}, and cannot hold ${digit}`
          : cells.length > 1 && `repeats the digit ${digit}`
      return fault ? { text: `${capitalized(name)} ${fault}`, cells, unit } : []
    }),
  )

export const givensInForce = ({ givens, regions }: NumberBoard): number[] =>
  givens.map((digit, cell) => (regions[cell] === null ? 0 : digit))
