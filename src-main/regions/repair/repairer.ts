import { keptOf } from '@shared/board/design'
import { regionCells } from '@shared/board/regions'
import { isPartitionSymmetric } from '@shared/board/symmetry'
import { isSolved } from '@shared/puzzles/puzzle'
import { obeys } from '@shared/regions/clashes'
import { cellsAt, cluesOn, withoutClues } from '@shared/regions/clues'
import { solutionOf, unpaintedOn, valuesOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { boardOf } from '@shared/regions/ruled-board'
import { solvablePart } from '@main/families/near-answer'
import { keptCells } from '@main/families/regions/painting'
import { pocketFault } from '@main/families/regions/pockets'
import { repaintings } from '@main/families/regions/repainting'
import type { Part } from '@main/interfaces/explainer'
import type { Attempt, RepairContext, Repairer } from '@main/interfaces/repairer'
import { explainer } from '../explainer'
import { randomAnswer } from '../generate/answers'
import { customsFor, roomier, shareIn, wallImagesOf } from '../generate/customs'
import type { Plan } from '../generate/plans'
import { Setter, type Manner } from '../generate/setter'
import { encode } from '../search/encoding'
import { clueChanges } from './changes'
import { designedRepairer } from './designs'
import { editsAt, strokes } from './edits'

/** Just what no suggestion may change: kept shapes, locked cells and the clues that those hold. */
function fixedPartOf(puzzle: RegionPuzzle, { locked }: RepairContext): RegionPuzzle {
  const fixed = new Set([...locked, ...keptCells(puzzle)])
  const loose = cluesOn(puzzle).filter(
    (clue) => !cellsAt(puzzle, clue).some((cell) => locked.has(cell)),
  )
  const regions = puzzle.regions.map((region, cell) => (fixed.has(cell) ? region : null))
  return withoutClues({ ...puzzle, regions }, loose)
}

/** One that may change all but what is fixed, and keeps near to `before`. */
function setterNear(before: RegionPuzzle, context: RepairContext, manner?: Manner): Setter {
  const customs = customsFor(before, context.random, context.budget)
  return new Setter(fixedPartOf(before, context), customs, context, before, manner)
}

const planOf = ({ puzzle, answer }: Attempt<RegionPuzzle>): Plan => ({
  partition: puzzle.regions,
  values: valuesOf(puzzle, answer),
})

/** As much of the board as has an answer, which is the pinned one if there is a pin. */
function soundPartOf(puzzle: RegionPuzzle, context: RepairContext): Plan | null {
  const { locked, pinned, random, budget } = context
  const isFirm = ({ type, cells }: Part) =>
    type === 'constraint' ||
    cells.some((cell) => locked.has(cell)) ||
    (type === 'region' && keptOf(puzzle).includes(puzzle.regions[cells[0]] ?? -1))
  const parts = random
    .shuffled(explainer.parts(puzzle))
    .sort((a, b) => +(b.type === 'region') - +(a.type === 'region'))
  if (!pinned) {
    const near = solvablePart({ explainer, encode }, puzzle, parts, isFirm, budget)
    return near && { partition: near.puzzle.regions, values: valuesOf(puzzle, near.answer) }
  }
  const values = valuesOf(puzzle, pinned)
  const kept: Part[] = []
  for (const part of parts.filter(({ type }) => type === 'region')) {
    budget.spend(values.length)
    if (suits(explainer.cutTo(puzzle, [...kept, part]), values)) kept.push(part)
  }
  return { partition: explainer.cutTo(puzzle, kept).regions, values }
}

/** Whether all that is drawn allows these values, in the cells that take one so far. */
function suits(puzzle: RegionPuzzle, values: number[]): boolean {
  const board = boardOf(puzzle)
  return isSolved(
    puzzle,
    values.map((value, cell) => (board.isPlayed(cell) ? value : 0)),
  )
}

function approach(puzzle: RegionPuzzle, context: RepairContext): Attempt<RegionPuzzle> | null {
  const { random } = context
  const sound = soundPartOf(puzzle, context)
  if (!sound) return null
  const setter = setterNear(puzzle, context)
  const { planner, clueing } = setter
  const images = wallImagesOf(puzzle)
  const isSymmetric = isPartitionSymmetric(images, sound.partition)
  const partition = isSymmetric
    ? sound.partition
    : planner.partitions.symmetrized(
        sound.partition,
        random.shuffled(regionCells(sound.partition).values()),
      )
  const plan = planner.tiled(partition, images.length > 1 ? undefined : sound.values)
  if (!plan) return null
  const near = clueing.withStanding(
    planner.boardFor(setter.relabelled(plan.partition)),
    plan.values,
  )
  return { puzzle: near, answer: solutionOf(near, plan.values) }
}

export const repairer: Repairer<RegionPuzzle> = {
  forDesign: (puzzle) => designedRepairer(repairer, puzzle),
  undrawn: unpaintedOn,
  changes: (before, after) => [...repaintings(before, after), ...clueChanges(before, after)],
  strokes,
  editsAt,
  approach,
  buildsDrafts: true,

  keptFault(puzzle, budget) {
    const { min } = shareIn(puzzle)
    return min > 0 ? pocketFault(puzzle, encode, min, budget) : undefined
  },

  allows(puzzle, solution) {
    const board = boardOf(puzzle)
    const plain = board.applied().filter(({ rule, type }) => type.reads(rule).length === 0)
    return obeys(board, valuesOf(puzzle, solution), plain)
  },

  randomSolution(puzzle, random, budget) {
    const values = randomAnswer(puzzle, { random }, budget)
    return values && solutionOf(puzzle, values)
  },

  complete(puzzle, context, difficulty) {
    const customs = customsFor(puzzle, context.random, context.budget)
    return new Setter(puzzle, context.zones ? roomier(puzzle, customs) : customs, context).finished(
      difficulty,
    )
  },

  rebuild(attempt, original, context, difficulty) {
    // Among large regions a careful search can stall for good, where a bold one soon ends.
    return difficulty || context.random.chance(0.5)
      ? setterNear(original, context).mended(planOf(attempt), difficulty)
      : setterNear(original, context, 'bold').mended(planOf(attempt), 'medium')
  },
}
