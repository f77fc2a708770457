import { neighbourTable, type Grid } from '@shared/base/grid'
import { countOf, type Statement } from '@shared/board/primitives'
import { regionCells } from '@shared/board/regions'
import { regionUnits, type Unit } from '@shared/board/units'
import { SHADED, shadedCells, shadedValues } from '@shared/families/shading/board'
import { norinoriRules, SHADED_PER_REGION, type Norinori } from '@shared/kinds/norinori'
import { statementEncoding, type Encoding } from '@main/engines/encoding'
import { IS_OPEN, IS_SHADED, perGrid } from '@main/families/shading/rules'
import { modelOf } from '@main/solving/encoder'
import { exactly, type CellModel } from '@main/solving/model'

const statementOf = (grid: Grid, regions: Unit[]): Statement => ({
  grid,
  values: IS_OPEN,
  rules: [
    ...regions.map(({ name, cells }) => ({
      technique: 'Region',
      reason: `${name} has two shaded cells`,
      primitives: [countOf(cells, IS_SHADED, SHADED_PER_REGION)],
    })),
    {
      technique: 'Domino',
      reason: 'a shaded cell has exactly one shaded neighbour',
      primitives: neighbourTable(grid).map((beside, cell) => ({
        ...countOf(beside, IS_SHADED, 1),
        when: { cell, values: IS_SHADED },
      })),
    },
  ],
  solutionOf: shadedCells,
  valuesOf: (solution) => shadedValues({ regions: neighbourTable(grid).map(() => null) }, solution),
})

/** Most of a model, and the same for every board of a size. */
const dominoModel = perGrid((grid) => modelOf(statementOf(grid, [])))

export function encode(puzzle: Norinori): Encoding<CellModel> {
  const general = () =>
    statementEncoding(statementOf(puzzle, regionUnits(puzzle)), norinoriRules.label)
  const dominoes = dominoModel(puzzle)
  const shades = (cell: number) => dominoes.literalOf(cell, SHADED)
  return {
    model: () => ({
      ...dominoes,
      counts: [...regionCells(puzzle.regions).values()].map((cells) =>
        exactly(SHADED_PER_REGION, cells.map(shades)),
      ),
    }),
    legend: () => general().legend(),
    asp: () => general().asp(),
  }
}
