import { square } from '@shared/base/grid'
import type { Tool } from '@shared/input/tool'
import type { Queens } from '@shared/kinds/queens/schema'
import { regionTools, type RegionLayer } from '@renderer/families/regions/region-tools'
import { markTools } from '@renderer/families/shading/marks'

export const regionLayer: RegionLayer<Queens> = {
  grid: ({ size }) => square(size),
  read: (puzzle) => puzzle.regions,
  write: (puzzle, regions) => ({ ...puzzle, regions }),
}

const { paint, ...painting } = regionTools(regionLayer)

export const { brush, fill, picker } = painting

const { withMark, ...marking } = markTools<Queens>('queen')

export const { givenLayer, given, block } = marking

export const erase = (puzzle: Queens, cell: number): Queens =>
  paint(withMark(puzzle, cell, null), [cell], null)

export const eraser: Tool<Queens> = {
  id: 'eraser',
  label: 'Eraser',
  key: 'E',
  hint: 'Drag to clear paint, givens and blocks.',
  repeats: 'cells',
  start: () => erase,
}
