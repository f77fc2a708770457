import { cellName, square } from '@shared/base/grid'
import { ascending, distinct } from '@shared/base/lists'
import { unpaintedCells } from '@shared/board/regions'
import { queensRules } from '@shared/kinds/queens'
import { pieceName, starsOf, type Queens } from '@shared/kinds/queens/schema'
import { isSolved } from '@shared/puzzles/puzzle'
import { Painting } from '@main/families/regions/painting'
import { pocketFault } from '@main/families/regions/pockets'
import {
  missingRegions,
  repainted,
  repaintings,
  takersOf,
  withOffcuts,
} from '@main/families/regions/repainting'
import { mirroredRepairer, imagesFor } from '@main/families/symmetry'
import type { Change, Repairer, Attempt } from '@main/interfaces/repairer'
import { randomAnswer } from '../generate/answers'
import { completeQueens } from '../generate/completion'
import { corridor } from '../generate/corridors'
import { zoned } from '../generate/zoned'
import { Position } from '../logic/position'
import { queensEncoding } from '../search/encoding'
import { approachQueens } from './nearest-board'
import { rebuildQueens } from './rebuilding'
import { approachSymmetric, queensMirroring } from './symmetric'

const MARKS = ['givens', 'blocked'] as const

const withoutMarks = (puzzle: Queens, cell: number): Queens[] =>
  MARKS.filter((key) => puzzle[key]?.includes(cell)).map((key) => ({
    ...puzzle,
    [key]: puzzle[key]?.filter((other) => other !== cell),
  }))

function marksRemoved(before: Queens, after: Queens): Change<Queens>[] {
  return MARKS.flatMap((key) => {
    const noun = key === 'givens' ? `given ${pieceName(before)}` : 'block'
    return distinct(before[key] ?? [])
      .filter((cell) => !after[key]?.includes(cell))
      .map((cell) => ({
        text: `remove the ${noun} from ${cellName(square(before.size), cell)}`,
        verb: 'remove',
        noun,
        cells: [cell],
        weight: 1,
        undo: (edited) => ({ ...edited, [key]: ascending([...(edited[key] ?? []), cell]) }),
      }))
  })
}

/** Hands a cell to another region, with a corridor if it lies inland. Large regions gain least by it. */
function handovers({ puzzle, answer }: Attempt<Queens>, cell: number, locked: ReadonlySet<number>) {
  const painting = new Painting(puzzle)
  const { regions } = painting
  const isAnchor = (other: number) => locked.has(other) || answer.includes(other)
  const isOwn = (other: number) => regions[other] === regions[cell]
  const isForeign = (other: number) => !isOwn(other) && !painting.isKept(regions[other])
  const way = corridor(painting, [cell], isForeign, (other) => isOwn(other) && !isAnchor(other))
  if (isAnchor(cell) || !way) return []
  const path = [cell, ...way.slice(0, -1)]
  const cells = withOffcuts(painting, path, isAnchor)
  if (!cells) return []
  return painting
    .regionsBeside(path[path.length - 1])
    .sort((a, b) => painting.area(b) - painting.area(a))
    .map((region) => repainted(puzzle, cells, region))
}

export const queensRepairer: Repairer<Queens> = {
  forDesign: (puzzle) =>
    mirroredRepairer({ ...queensRepairer, approach: approachSymmetric }, puzzle, queensMirroring),
  keptFault: (puzzle, budget) => pocketFault(puzzle, queensEncoding, starsOf(puzzle), budget),
  undrawn: ({ regions }) => unpaintedCells(regions),
  allows: (puzzle, queens) =>
    isSolved(queensRules.cleared(puzzle), queensRules.values(puzzle, queens)),
  changes: (before, after) => [...repaintings(before, after), ...marksRemoved(before, after)],

  sparesBlanks: true,
  strokes(puzzle) {
    const painting = new Painting(puzzle)
    const fresh =
      painting.area(null) > 0 ? [] : missingRegions(puzzle.regions, puzzle.size).slice(0, 1)
    return (cell) => {
      const takers = [
        ...takersOf(painting, cell),
        ...fresh.filter(() => painting.canSpare(cell, 1)),
      ]
      return [
        ...takers.map((region) => repainted(puzzle, [cell], region)),
        ...withoutMarks(puzzle, cell),
      ]
    }
  },

  editsAt: (attempt, cell, locked) => [
    ...handovers(attempt, cell, locked),
    ...withoutMarks(attempt.puzzle, cell),
  ],
  randomSolution: (puzzle, random, budget) => randomAnswer(Position.of(puzzle), random, budget),
  approach: approachQueens,
  rebuild: rebuildQueens,
  complete: (puzzle, { locked, pinned, zones, random, budget }, difficulty) =>
    zones && starsOf(puzzle) === 1 && imagesFor(puzzle).length === 1
      ? zoned(puzzle, zones, { pinned, difficulty }, random, budget)
      : completeQueens(puzzle, { locked, pinned, difficulty }, random, budget),
}
