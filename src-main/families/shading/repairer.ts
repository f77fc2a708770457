import { cellsOf } from '@shared/base/grid'
import { regionCells, unpaintedCells } from '@shared/board/regions'
import { shadedValues } from '@shared/families/shading/board'
import { rulesOf } from '@shared/kinds'
import { gridOf, isSolved } from '@shared/puzzles/puzzle'
import type { Explainer } from '@main/interfaces/explainer'
import type { Attempt, RepairContext, Repairer } from '@main/interfaces/repairer'
import { keptCells, Painting, type Painted } from '../regions/painting'
import { paintedWith, repainted, repaintings, takersOf } from '../regions/repainting'
import { Completion } from './completion'
import type { ShadingGenre } from './genre'
import { doubtsByLogic, doubtsBySearch, grown } from './growth'
import { pocketFault } from './pockets'
import { randomShading } from './random-shading'
import { handovers, withSmallRegion } from './region-edits'
import { symmetricRepairer, type SymmetricKind } from './symmetric'

const PLANTING_TRIES = 12
const NO_DOUBTS = () => []

/** Repairs by repainting. */
export function shadingRepairer<P extends Painted>(
  genre: ShadingGenre<P>,
  explainer: Explainer<P>,
): Repairer<P> {
  const { share, encode } = genre

  function approach(puzzle: P, context: RepairContext, before = puzzle.regions): Attempt<P> | null {
    for (let left = PLANTING_TRIES; left > 0; left--) {
      const start = genre.plant(puzzle, context, explainer)
      if (!start) continue
      const { answer } = start
      const seeded = { puzzle: relabelled(start.puzzle, puzzle, before), answer }
      const near = grown(seeded, NO_DOUBTS, context, { before })
      const isWhole = !near.puzzle.regions.includes(null)
      if (isWhole && isSolved(near.puzzle, shadedValues(puzzle, answer))) return near
    }
    return null
  }

  const symmetric: SymmetricKind<P> = {
    encode,
    share: () => share,
    isSettled(attempt, budget, difficulty = 'insane') {
      const doubts =
        difficulty === 'insane' ? doubtsBySearch(genre) : doubtsByLogic(genre, difficulty)
      return doubts(attempt, budget).length === 0
    },
  }

  const repairer: Repairer<P> = {
    forDesign: (puzzle) =>
      genre.takesAnyShare ? symmetricRepairer(repairer, symmetric, puzzle) : undefined,
    regions: ({ regions }) => regions,
    keptFault: (puzzle, budget) => pocketFault(puzzle, encode, share, budget),
    undrawn: ({ regions }) => unpaintedCells(regions),
    allows: (puzzle, answer) =>
      isSolved(rulesOf(puzzle).cleared(puzzle), shadedValues(puzzle, answer)),
    changes: repaintings,
    buildsDrafts: true,
    editsAt: handovers,
    randomSolution: (puzzle, random, budget) => randomShading(encode, puzzle, random, budget),
    approach,
    complete: (puzzle, context, difficulty) =>
      new Completion(genre, explainer, puzzle, context).run(difficulty),

    rebuild(attempt, original, context) {
      const fixed = new Set([...context.locked, ...keptCells(original)])
      const draft = repainted(
        attempt.puzzle,
        cellsOf(gridOf(original)).filter((cell) => !fixed.has(cell)),
        null,
      )
      const near = new Completion(genre, explainer, draft, context, original.regions).rebuild(
        attempt,
      )
      return near && grown(near, NO_DOUBTS, context)
    },

    strokes(puzzle) {
      const painting = new Painting(puzzle)
      return (cell) => takersOf(painting, cell).map((region) => repainted(puzzle, [cell], region))
    },

    subdivide({ puzzle }, context) {
      const { random, locked } = context
      const carved = random.chance(0.5) && withSmallRegion(puzzle, share, encode, context)
      if (carved) return carved
      const painting = new Painting(puzzle)
      const { regions } = puzzle
      const region = regions[random.below(regions.length)]
      const cells = regionCells(regions).get(region ?? -1) ?? []
      if (painting.isKept(region) || cells.some((cell) => locked.has(cell))) return null
      return approach(repainted(puzzle, cells, null), context, regions)
    },
  }
  return repairer
}

/** Its regions that the draft lacks take the numbers that their cells had `before`. */
function relabelled<P extends Painted>(planted: P, draft: P, before: P['regions']): P {
  const fresh = [...regionCells(planted.regions)].flatMap(([region, cells]) =>
    draft.regions.includes(region) ? [] : [cells],
  )
  return paintedWith(repainted(planted, fresh.flat(), null), fresh, before)
}
