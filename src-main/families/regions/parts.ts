import { sameList } from '@shared/base/lists'
import type { Coloured, Regions } from '@shared/board/regions'
import { regionUnits } from '@shared/board/units'
import { cellsOfType, type Part } from '@main/interfaces/explainer'

export const regionParts = (board: Coloured): Part[] =>
  regionUnits(board).map(({ name, cells }) => ({ type: 'region', text: name, cells }))

export const largestFirst = (parts: Part[]): Part[] =>
  parts.sort((a, b) => b.cells.length - a.cells.length)

export function keptRegions<R extends Regions>(regions: R, parts: readonly Part[]) {
  const painted = cellsOfType(parts, 'region')
  const kept = regions.map((region, cell) => (painted.has(cell) ? region : null))
  // A solver may work out a layout once for each list that it meets.
  return sameList(kept, regions) ? regions : kept
}
