import { sum } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import type { Image } from '@shared/board/symmetry'
import type { Cells } from '@shared/board/values'
import type { RepairContext } from '@main/interfaces/repairer'
import { annealed } from '@main/solving/annealing'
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

  /** What the strokes add to the cost, if they can be made for no more than `most`. */
  function riseOf(strokes: Stroke[], most: number): number | null {
    const undo: Stroke[] = []
    let rise = -smallness()
    for (const [cell, region] of strokes) {
      if (region === null || !painting.canSpare(cell, 1) || painting.contact(cell, region) === 0)
        break
      rise -= painting.smoothing(cell, region)
      undo.unshift(...painting.paint([[cell, region]]))
    }
    rise = (rise + smallness()) / strokes.length
    if (undo.length === strokes.length && rise <= most && isFit()) return rise
    painting.paint(undo)
    return null
  }

  annealed({ cost: 0 }, random, {
    temperature: TEMPERATURE,
    moves: free.length && steps,
    next({ cost }, worst) {
      budget.spend(3)
      const cell = random.pick(free)
      const takers = painting.regionsBeside(cell)
      const strokes =
        takers.length > 0 &&
        mirroredStrokes(painting.regions, images, [[cell, random.pick(takers)]])
      const rise = strokes ? riseOf(strokes, worst - cost) : null
      return rise === null ? null : { cost: cost + rise }
    },
  })
}
