import { cellName, neighbourTable } from '@shared/base/grid'
import { capitalized } from '@shared/base/words'
import { SYMMETRY_OPTION } from '@shared/board/symmetry'
import { regionUnits } from '@shared/board/units'
import type { Cells, Values } from '@shared/board/values'
import type { KindRules } from '@shared/families/kind'
import type { RegionBoard } from '@shared/families/regions/genre'
import { SHADED, shadedCells, shortUnits } from '@shared/families/shading/board'
import { shadingGenre } from '@shared/families/shading/genre'

export type Norinori = RegionBoard<'norinori'>

export const SHADED_PER_REGION = 2

const shadedAmong = (cells: Cells, values: Values) =>
  cells.filter((cell) => values[cell] === SHADED)

const shadedBeside = (puzzle: Norinori, cell: number, values: Values) =>
  shadedAmong(neighbourTable(puzzle)[cell], values)

const OPTIONS = { symmetry: SYMMETRY_OPTION }

export const norinoriRules: KindRules<Norinori, typeof OPTIONS> = {
  ...shadingGenre('norinori', 'Norinori', OPTIONS),

  instructions: () =>
    'Shade two cells in every region. Each shaded cell shares a side with exactly one other, which may be in another region.',
  examples: [
    {
      puzzle: {
        kind: 'norinori',
        width: 4,
        height: 4,
        regions: [0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 1, 1, 1, 1, 1],
      },
      solution: [0, 1, 3, 7, 9, 10],
      text: 'The two small regions are shaded whole, and no cell beside them can be. That leaves the large region one place for its pair.',
    },
  ],

  clashes: (puzzle, values) => [
    ...regionUnits(puzzle).flatMap((region) => {
      const cells = shadedAmong(region.cells, values)
      const text = `${capitalized(region.name)} has ${cells.length} shaded cells`
      return cells.length > SHADED_PER_REGION ? [{ text, cells, unit: region.cells }] : []
    }),
    ...shadedCells(values).flatMap((cell) => {
      const beside = shadedBeside(puzzle, cell, values)
      const text = `The shaded cell in ${cellName(puzzle, cell)} touches more than one other`
      return beside.length > 1 ? [{ text, cells: [cell, ...beside] }] : []
    }),
  ],

  unmet: (puzzle, values) => [
    ...shadedCells(values)
      .filter((cell) => shadedBeside(puzzle, cell, values).length === 0)
      .map((cell) => ({
        text: `The shaded cell in ${cellName(puzzle, cell)} has no partner`,
        cells: [cell],
      })),
    ...shortUnits(regionUnits(puzzle), values, SHADED_PER_REGION),
  ],
}
