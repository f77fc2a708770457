import { lowestBit } from '@shared/base/bits'
import { cellName, type Grid } from '@shared/base/grid'
import { listed } from '@shared/base/words'
import { SHADED } from '@shared/families/shading/board'
import { gridOf, isSolved } from '@shared/puzzles/puzzle'
import type { Removals } from '@main/solving/reasoning'
import { RuleReasoner, type Rung } from '@main/solving/rule-reasoner'
import type { SupposingWording } from '@main/solving/rule-trial'
import type { Painted } from '../regions/painting'
import { IS_EMPTY, IS_OPEN, IS_SHADED } from './rules'

const losing = (removed: Removals, values: number) =>
  removed.filter(([, lost]) => lost & values).map(([cell]) => cell)

function wordingFor(grid: Grid): SupposingWording {
  const nameOfCell = (cell: number) => cellName(grid, cell)
  const clause = (cells: number[], state: string) =>
    cells.length > 0 ? `${listed(cells.map(nameOfCell))} must be ${state}` : []
  return {
    nameOfCell,
    holding: (cell, values) =>
      `${nameOfCell(cell)} is ${values === IS_SHADED ? 'shaded' : 'empty'}`,
    outcome: (removed) =>
      [clause(losing(removed, IS_EMPTY), 'shaded'), clause(losing(removed, IS_SHADED), 'empty')]
        .flat()
        .join(', and '),
    placedBy: (removed) => losing(removed, IS_EMPTY).map((cell) => [cell, SHADED]),
  }
}

export const shadingReasoner = <P extends Painted>(
  puzzle: P,
  ladder: Rung<P>[],
  candidates = new Int32Array(puzzle.regions.length).fill(IS_OPEN),
): RuleReasoner<P> =>
  new RuleReasoner(puzzle, candidates, ladder, wordingFor(gridOf(puzzle)), (masks) =>
    isSolved(puzzle, Array.from(masks, lowestBit)),
  )
