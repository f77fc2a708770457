import type { Grid } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import type { Step } from './logic'

/** Every cell that a step's argument looks at. */
export const citedCells = ({ cells, figure = {} }: Step): number[] =>
  distinct([
    ...cells,
    ...(figure.areas ?? []).flatMap((area) => area.cells),
    ...(figure.trial ?? []).map(([cell]) => cell),
    ...(figure.failure ?? []),
  ])

/** Splits a text so that every second part is a cell's name. */
export const CELL_NAMES = /\b(r\d+c\d+)\b/

export const cellsNamedIn = (text: string, grid: Grid): number[] =>
  distinct(
    [...text.matchAll(/\br(\d+)c(\d+)\b/g)].map(
      ([, row, column]) => (+row - 1) * grid.width + +column - 1,
    ),
  )
