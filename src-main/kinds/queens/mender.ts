import { cellName, square } from '@shared/grid'
import { queensRules } from '@shared/kinds/queens/rules'
import { pieceName, type Queens } from '@shared/kinds/queens/schema'
import { ascending, distinct } from '@shared/lists'
import { isSolved } from '@shared/puzzle'
import { unpaintedCells } from '@shared/regions'
import type { Attempt, Change, KindMender } from '../mender'
import { Painting } from '../painting'
import { missingRegions, repainted, repaintings, takersOf, withOffcuts } from '../repainting'
import { completeQueens } from './completion'
import { Position } from './position'
import { rebuildQueens } from './rebuilding'
import { approachQueens, corridor } from './seating'
import { randomAnswer } from './seeds'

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
  const isForeign = (other: number) => regions[other] !== regions[cell]
  const way = corridor(painting, [cell], isForeign, (other) => !isAnchor(other))
  if (isAnchor(cell) || !way) return []
  const path = [cell, ...way.slice(0, -1)]
  const cells = withOffcuts(painting, path, isAnchor)
  if (!cells) return []
  return painting
    .regionsBeside(path[path.length - 1])
    .sort((a, b) => painting.area(b) - painting.area(a))
    .map((region) => repainted(puzzle, cells, region))
}

export const queensMender: KindMender<Queens> = {
  undrawn: ({ regions }) => unpaintedCells(regions),
  allows: (puzzle, queens) =>
    isSolved(queensRules.cleared(puzzle), queensRules.values(puzzle, queens)),
  changes: (before, after) => [...repaintings(before, after), ...marksRemoved(before, after)],

  strokes(puzzle) {
    const painting = new Painting(puzzle)
    const fresh = painting.area(null) > 0 ? [] : missingRegions(puzzle).slice(0, 1)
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
  complete: (puzzle, { locked, pinned, random, budget }, difficulty) =>
    completeQueens(puzzle, { locked, pinned, difficulty }, random, budget),
}
