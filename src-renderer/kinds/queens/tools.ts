import { square } from '@shared/base/grid'
import type { Queens } from '@shared/kinds/queens/schema'
import { eraserTool, type RegionLayer } from '@renderer/families/editor'
import { regionTools } from '@renderer/families/regions/region-tools'
import { markTools } from '@renderer/families/shading/marks'

export const regionLayer: RegionLayer<Queens> = {
  grid: ({ size }) => square(size),
  read: (puzzle) => puzzle.regions,
  write: (puzzle, regions) => ({ ...puzzle, regions }),
}

export const { paint, brush, fill, picker } = regionTools(regionLayer)
export const { withMark, givenLayer, given, block } = markTools<Queens>('queen')

export const erase = (puzzle: Queens, cell: number) =>
  paint(withMark(puzzle, cell, null), [cell], null)
export const eraser = eraserTool('Drag to clear paint, givens and blocks.', () => erase)
