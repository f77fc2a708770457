import type { Random } from '@shared/base/random'
import { unpaintedCells } from '@shared/board/regions'
import type { Cells, Solution } from '@shared/board/values'
import { SHADED, shadedValues, UNSHADED } from '@shared/families/shading/board'
import { rulesOf } from '@shared/kinds'
import { isSolved } from '@shared/puzzles/puzzle'
import type { Explainer } from '@main/interfaces/explainer'
import type { RepairContext, Repairer } from '@main/interfaces/repairer'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import { solvablePart } from '../near-answer'
import { Painting, type Painted } from '../regions/painting'
import { dissolve, filledIn, repainted, repaintings, takersOf } from '../regions/repainting'
import { grown, hasRival, type Encode } from './growth'
import { pocketFault } from './pockets'
import { handovers, shareOut, withSmallRegion } from './region-edits'
import { symmetricRepairer, type SymmetricKind } from './symmetric'

/** Dense shading makes small regions, and those make tight puzzles. */
const SHADING_ODDS = 0.7
const ANSWER_TRIES = 12

/** Repairs by repainting, where each region must hold `share` shaded cells. */
export function shadingRepairer<P extends Painted>(
  kind: { encode: Encode<P>; explainer: Explainer<P> },
  share: number,
): Repairer<P> {
  /** A solution that has the `kept` cells shaded, and each other one at about these `odds`. */
  function shading(puzzle: P, kept: Cells, odds: number, random: Random, budget: Budget) {
    const model = kind.encode(puzzle).model()
    budget.spend(model.implications.length)
    const learner = new Learner({ ...model, counts: random.shuffled(model.counts) })
    puzzle.regions.forEach((_, cell) =>
      learner.prefer(model.literalOf(cell, random.chance(odds) ? SHADED : UNSHADED)),
    )
    const assumed = kept.map((cell) => model.literalOf(cell, SHADED))
    return learner.solve(budget, assumed) ? model.decode(learner.isTrue) : null
  }

  const randomSolution = (puzzle: P, random: Random, budget: Budget) =>
    shading(puzzle, [], SHADING_ODDS, random, budget)

  function nearAnswer(puzzle: P, { pinned, random, budget }: RepairContext) {
    if (pinned) return pinned
    const parts = random.shuffled(kind.explainer.parts(puzzle))
    const near = solvablePart(kind, puzzle, parts, () => false, budget)
    return near && randomSolution(near.puzzle, random, budget)
  }

  /** The board, repainted as little as will give every region its share of the answer. */
  function sharedOut(puzzle: P, answer: Solution, context: RepairContext): P | null {
    const wanted = answer.length / share
    const painting = new Painting(puzzle)
    const held = (cells: Cells) => cells.filter((cell) => answer.includes(cell)).length
    const isShared =
      wanted > 0 &&
      Number.isInteger(wanted) &&
      dissolve(painting, wanted, context.locked, held) &&
      shareOut(painting, answer, share, context)
    return isShared ? painting.puzzle : null
  }

  /** Regions for an answer that has no rival as things stand, or for any if what is drawn may change. */
  function startFor(puzzle: P, nextAnswer: () => Solution | null, context: RepairContext) {
    const mayChange = puzzle.regions.some(
      (each, cell) => each !== null && !context.locked.has(cell),
    )
    for (let left = ANSWER_TRIES; left > 0; left--) {
      const answer = nextAnswer()
      const shared = answer && sharedOut(puzzle, answer, context)
      const start = shared && { puzzle: shared, answer }
      if (start && (mayChange || !hasRival(start, kind.encode, context.budget))) return start
    }
  }

  function finished(puzzle: P, nextAnswer: () => Solution | null, context: RepairContext) {
    const start = startFor(puzzle, nextAnswer, context)
    if (!start) return null
    const { answer } = start
    const partly = grown(start.puzzle, kind.encode, context)
    const whole = filledIn(partly, answer.length / share, context)?.puzzle
    return whole && isSolved(whole, shadedValues(puzzle, answer)) ? { puzzle: whole, answer } : null
  }

  const symmetric: SymmetricKind<P> = {
    encode: kind.encode,
    share: () => share,
    isSettled: (attempt, budget) => !hasRival(attempt, kind.encode, budget),
  }

  const repairer: Repairer<P> = {
    forDesign: (puzzle) => symmetricRepairer(repairer, symmetric, puzzle),
    regions: ({ regions }) => regions,
    keptFault: (puzzle, budget) => pocketFault(puzzle, kind.encode, share, budget),
    undrawn: ({ regions }) => unpaintedCells(regions),
    allows: (puzzle, answer) =>
      isSolved(rulesOf(puzzle).cleared(puzzle), shadedValues(puzzle, answer)),
    changes: repaintings,
    editsAt: handovers,
    randomSolution,

    strokes(puzzle) {
      const painting = new Painting(puzzle)
      return (cell) => takersOf(painting, cell).map((region) => repainted(puzzle, [cell], region))
    },

    approach: (puzzle, context) => finished(puzzle, () => nearAnswer(puzzle, context), context),

    subdivide({ puzzle, answer }, context) {
      const { random, budget } = context
      const carved = random.chance(0.5) && withSmallRegion(puzzle, share, kind.encode, context)
      if (carved) return carved
      const blank = { ...puzzle, regions: puzzle.regions.map(() => null) }
      return finished(puzzle, () => shading(blank, answer, random.next(), random, budget), context)
    },
  }
  return repairer
}
