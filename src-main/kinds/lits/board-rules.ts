import { blockAt, cellName, cellsOf, neighbourTable } from '@shared/base/grid'
import {
  countAs,
  IS_EMPTY,
  IS_SHADED,
  NO_REMOVALS,
  perGrid,
  settling,
} from '@main/families/shading/rules'
import type { StepRule } from '@main/solving/rule-reasoner'
import { Links } from './links'

/** The rules that take no notice of regions. */

export const squareRules = perGrid((grid) =>
  cellsOf(grid).flatMap((corner): StepRule[] => {
    const cells = blockAt(grid, corner)
    if (!cells) return []
    const name = `the 2×2 block at ${cellName(grid, corner)}`
    const removals = (candidates: Int32Array) => {
      const shaded = countAs(candidates, cells, IS_SHADED)
      return shaded < 3 ? NO_REMOVALS : shaded === 3 ? settling(candidates, cells, IS_EMPTY) : null
    }
    return [
      {
        cells,
        reason: `${name} is not all shaded`,
        argument: () => `${name} has three shaded cells`,
        removals,
      },
    ]
  }),
)

export const linkRules = perGrid((grid): StepRule[] => {
  const links = new Links(neighbourTable(grid))
  return [
    {
      cells: cellsOf(grid),
      reason: 'all the shading is joined',
      argument: (_, [[, lost]]) =>
        lost === IS_EMPTY
          ? 'all the shading must join up, and the empty cells leave it no other way'
          : 'empty cells wall some others off from the shading',
      focus: (removed) => removed.map(([cell]) => cell),
      removals: (candidates) => links.removals(candidates),
    },
  ]
})
