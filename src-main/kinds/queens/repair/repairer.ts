import { cellName, square } from '@shared/base/grid'
import { ascending, distinct } from '@shared/base/lists'
import { unpaintedCells } from '@shared/board/regions'
import { queensRules } from '@shared/kinds/queens'
import { pieceName, starsOf, type Queens } from '@shared/kinds/queens/schema'
import { isSolved } from '@shared/puzzles/puzzle'
import { provedVerdict } from '@main/engines/solutions'
import { Painting } from '@main/families/regions/painting'
import { missingRegions, repainted, repaintings, takersOf } from '@main/families/regions/repainting'
import { pocketFault } from '@main/families/shading/pockets'
import { handovers } from '@main/families/shading/region-edits'
import { symmetricRepairer, type SymmetricKind } from '@main/families/shading/symmetric'
import type { Change, Repairer } from '@main/interfaces/repairer'
import { completeQueens } from '../generate/completion'
import { ceilingFor } from '../generate/hardening'
import { randomAnswer } from '../generate/seeds'
import { zoned } from '../generate/zoned'
import { settle } from '../logic/ladder'
import { Position } from '../logic/position'
import { queensEncoding } from '../search/encoding'
import { approachQueens } from './nearest-board'
import { rebuildQueens } from './rebuilding'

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

const symmetric: SymmetricKind<Queens> = {
  encode: queensEncoding,
  share: starsOf,
  isSettled({ puzzle }, budget, difficulty) {
    const empty = unpaintedCells(puzzle.regions)
    budget.spend(5 + puzzle.regions.length / 8)
    if (empty.length === 0 && difficulty === 'insane')
      return provedVerdict(queensEncoding(puzzle), budget) === 'unique'
    const position = Position.of(puzzle)
    position.apply({ empty })
    return settle(position, (empty.length === 0 && difficulty) || ceilingFor(difficulty), budget)
  },
}

export const queensRepairer: Repairer<Queens> = {
  forDesign: (puzzle) => symmetricRepairer(queensRepairer, symmetric, puzzle),
  regions: ({ regions }) => regions,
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
  rebuild(attempt, original, context) {
    const puzzle = rebuildQueens(attempt, original, context)
    return puzzle && { ...attempt, puzzle }
  },
  complete: (puzzle, { locked, pinned, zones, random, budget }, difficulty) =>
    zones && starsOf(puzzle) === 1
      ? zoned(puzzle, zones, { pinned, difficulty }, random, budget)
      : completeQueens(puzzle, { locked, pinned, difficulty }, random, budget),
}
