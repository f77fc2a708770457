import { sum } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import type { Image } from '@shared/board/symmetry'
import type { Cells } from '@shared/board/values'
import type { RepairContext } from '@main/interfaces/repairer'
import type { Painted, Painting, Stroke } from '../regions/painting'
import { mirroredStrokes } from './symmetric-layout'

const TEMPERATURE = 0.5
/** Against 1 for a side of border. It makes a region of a few cells grow at any cost. */
const SMALLNESS = 40

/** Moves `free` cells across borders, towards even sizes and smooth edges, while the board `isFit`. */
export function walk(
  painting: Painting<Painted>,
  images: Image[],
  free: Cells,
  steps: number,
  isFit: () => boolean,
  { random, budget }: RepairContext,
): void {
  const labels = [...regionCells(painting.regions).keys()]
  const smallness = () => sum(labels.map((region) => SMALLNESS / painting.area(region)))

  function tryStrokes(strokes: Stroke[], allowance: number): void {
    const undo: Stroke[] = []
    let rise = -smallness()
    for (const [cell, region] of strokes) {
      if (region === null || !painting.canSpare(cell, 1) || painting.contact(cell, region) === 0)
        break
      rise -= painting.smoothing(cell, region)
      undo.unshift(...painting.paint([[cell, region]]))
    }
    const isWhole = undo.length === strokes.length
    if (!isWhole || (rise + smallness()) / strokes.length > allowance || !isFit())
      painting.paint(undo)
  }

  for (let left = free.length && steps; left > 0; left--) {
    budget.spend(3)
    const cell = random.pick(free)
    const takers = painting.regionsBeside(cell)
    const strokes =
      takers.length > 0 && mirroredStrokes(painting.regions, images, [[cell, random.pick(takers)]])
    if (strokes) tryStrokes(strokes, -TEMPERATURE * Math.log(1 - random.next()))
  }
}
