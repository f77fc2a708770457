import { ascending, range, sameList } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { regionCells } from '@shared/board/regions'
import { isPartitionSymmetric, orbitOf } from '@shared/board/symmetry'
import type { Solution } from '@shared/board/values'
import { queensRules } from '@shared/kinds/queens'
import type { Queens } from '@shared/kinds/queens/schema'
import { fingerprintOf, isSolved } from '@shared/puzzles/puzzle'
import { Painting, type Stroke } from '@main/families/regions/painting'
import { repainted } from '@main/families/regions/repainting'
import { imagesFor, symmetryFault, type Mirroring } from '@main/families/symmetry'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import { randomAnswer } from '../generate/answers'
import { symmetricAnswer, symmetricSkeleton } from '../generate/symmetric'
import { Position } from '../logic/position'

const solves = (puzzle: Queens, answer: Solution) =>
  isSolved(puzzle, queensRules.values(puzzle, answer))

const holds = (puzzle: Queens) => isPartitionSymmetric(imagesFor(puzzle), puzzle.regions)

/** Whether no image of the answer is a second solution. */
const suits = ({ puzzle, answer }: Attempt<Queens>) =>
  imagesFor(puzzle)
    .map((image) => ascending(answer.map((cell) => image[cell])))
    .every((image) => sameList(image, answer) || !solves(puzzle, image))

export const queensMirroring: Mirroring<Queens> = {
  holds,

  fault(puzzle, budget) {
    const blank = (board: Queens) => ({ ...board, regions: board.regions.map(() => null) })
    // A given or a blocked cell may rule the image out.
    if (fingerprintOf(blank(puzzle)) !== fingerprintOf(queensRules.cleared(puzzle))) return
    return symmetryFault(puzzle, (each) => !!symmetricAnswer(blank(each), new Random(1), budget))
  },

  mirrored({ puzzle, answer }, edited) {
    const painting = new Painting({ ...edited, regions: puzzle.regions })
    const strokes = painting.mirrored(
      edited.regions.flatMap((region, cell): Stroke[] =>
        region === puzzle.regions[cell] ? [] : [[cell, region]],
      ),
    )
    if (!strokes) return null
    painting.paint(strokes)
    const result = painting.puzzle
    const isWhole = queensRules.warnings(result).length <= queensRules.warnings(puzzle).length
    return isWhole && holds(result) && solves(result, answer) ? result : null
  },
}

/** A symmetric answer for as many of the regions as allow one. Those with a lock are given up last. */
function nearAnswer(puzzle: Queens, { locked, random, budget }: RepairContext): Solution | null {
  const painting = new Painting(puzzle)
  const loose = random
    .shuffled(regionCells(puzzle.regions))
    .filter(([region]) => !painting.isKept(region))
    .map(([, cells]) => cells.flatMap((cell) => orbitOf(painting.images, cell)))
    .sort((a, b) => +a.some((cell) => locked.has(cell)) - +b.some((cell) => locked.has(cell)))
  for (const count of range(loose.length + 1)) {
    const board = repainted(puzzle, loose.slice(0, count).flat(), null)
    const answer = symmetricAnswer(board, random, budget)
    if (answer) return answer
  }
  return null
}

/** A board with the symmetry, as like this one as it can be, and an answer that could be its only one. */
export function approachSymmetric(puzzle: Queens, context: RepairContext): Attempt<Queens> | null {
  const { pinned, random, budget } = context
  const isReady = holds(puzzle) && queensRules.problems(puzzle).length === 0
  const own = isReady && (pinned ?? randomAnswer(Position.of(puzzle), random, budget))
  if (own && solves(puzzle, own) && suits({ puzzle, answer: own })) return { puzzle, answer: own }
  const answer = pinned ?? nearAnswer(puzzle, context)
  const growth = answer && symmetricSkeleton(puzzle, answer, random, budget)
  if (!growth?.flood() || !answer) return null
  return solves(growth.painting.puzzle, answer) ? { puzzle: growth.painting.puzzle, answer } : null
}
