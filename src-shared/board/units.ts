import { memoize, range } from '@shared/base/lists'
import { regionCells, regionName, type Coloured } from './regions'

/** A row, column, box or region: a set of cells that a rule counts over. */
export interface Unit {
  /** An `extra` one, such as a diagonal, may overlap any other. Boxes and regions never overlap. */
  type: 'row' | 'column' | 'box' | 'region' | 'extra'
  name: string
  cells: readonly number[]
}

export const isLine = ({ type }: Unit): boolean => type === 'row' || type === 'column'
export const isRegion = ({ type }: Unit): boolean => type === 'box' || type === 'region'

export const rowsOf = memoize((size: number) =>
  range(size).map<Unit>((row) => ({
    type: 'row',
    name: `row ${row + 1}`,
    cells: range(size, row * size),
  })),
)

export const columnsOf = memoize((size: number) =>
  range(size).map<Unit>((column) => ({
    type: 'column',
    name: `column ${column + 1}`,
    cells: range(size).map((row) => row * size + column),
  })),
)

export const linesOf = memoize((size: number) => [...rowsOf(size), ...columnsOf(size)])

export const regionUnits = (board: Coloured): Unit[] =>
  [...regionCells(board.regions ?? [])].map(([region, cells]) => ({
    type: 'region',
    name: regionName(board, region),
    cells,
  }))
