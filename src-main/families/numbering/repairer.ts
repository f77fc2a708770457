import { range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { unpaintedCells } from '@shared/board/regions'
import { LARGEST_REGION, largestRegion, spacingClashes } from '@shared/families/numbering/board'
import { rulesOf } from '@shared/kinds'
import { withGiven } from '@shared/puzzles/givens'
import type { Difficulty } from '@shared/puzzles/logic'
import { solutionsOf } from '@main/engines/solutions'
import type { Explainer, Part } from '@main/interfaces/explainer'
import type { Attempt, RepairContext, Repairer } from '@main/interfaces/repairer'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import { givenChanges } from '../givens'
import { solvablePart } from '../near-answer'
import { Painting } from '../regions/painting'
import { paintedWith, repainted, repaintings, takersOf } from '../regions/repainting'
import { patternRepairer, symmetricRepairer } from './designs'
import { numberEncoding } from './encoding'
import type { Numbered, NumberingGenre } from './genre'
import { withGivensFor } from './givens'
import { Tiling } from './tiling'

const TILING_WORK = 200_000

/** The rest of a draft's regions, and an answer for them. New regions are numbered as in `before`. */
function tiled(
  draft: Numbered,
  genre: NumberingGenre,
  context: RepairContext,
  { before = draft, largest = usualLargest(draft) } = {},
): Attempt<Numbered> | null {
  const tiles = new Tiling(draft, context.pinned ?? draft.givens, largest, genre, context).run()
  return (
    tiles && { puzzle: paintedWith(draft, tiles.regions, before.regions), answer: tiles.digits }
  )
}

const usualLargest = (puzzle: Numbered) =>
  Math.max(
    Number(rulesOf(puzzle).generator.options.maxRegion.choices[0]),
    largestRegion(puzzle.regions),
  )

/** Draws the missing regions, and then the givens. */
export function completed(
  draft: Numbered,
  genre: NumberingGenre,
  context: RepairContext,
  difficulty: Difficulty = 'medium',
  largest?: number,
): Numbered | null {
  const start = tiled(draft, genre, context, { largest })
  return start && withGivensFor(start, difficulty, genre, context)
}

export function numberRepairer(
  genre: NumberingGenre,
  explainer: Explainer<Numbered>,
): Repairer<Numbered> {
  const encode = (puzzle: Numbered) => numberEncoding(puzzle, genre)

  function randomSolution(puzzle: Numbered, random: Random, budget: Budget) {
    const model = encode(puzzle).model()
    budget.spend(model.variables)
    const learner = new Learner(model)
    for (const variable of range(model.variables, 1)) learner.prefer(variable, random.next())
    return learner.solve(budget) ? model.decode(learner.isTrue) : null
  }

  /** Drops givens that are in the way, and regions if it must, with some of their neighbours for room. */
  function loosened(
    puzzle: Numbered,
    { locked, pinned, random, budget }: RepairContext,
  ): Numbered | null {
    const painting = new Painting(puzzle)
    const isFirm = ({ type, cells }: Part) =>
      cells.some((cell) => locked.has(cell)) ||
      (type === 'region' && painting.isKept(puzzle.regions[cells[0]]))
    const parts = random
      .shuffled(explainer.parts(puzzle))
      .sort((a, b) => +(b.type === 'region') - +(a.type === 'region'))
    const suitsPin = ({ type, cells }: Part) =>
      type === 'given'
        ? puzzle.givens[cells[0]] === pinned?.[cells[0]]
        : range(cells.length, 1).every((digit) => cells.some((cell) => pinned?.[cell] === digit))
    const near = pinned
      ? explainer.cutTo(puzzle, parts.filter(suitsPin))
      : solvablePart({ explainer, encode }, puzzle, parts, isFirm, budget)?.puzzle
    if (!near) return null
    const isBesideGap = ({ cells }: Part) =>
      cells.some((cell) => painting.neighbours[cell].some((next) => near.regions[next] === null))
    const odds = random.next() ** 3
    const stays = (part: Part) => isFirm(part) || !isBesideGap(part) || !random.chance(odds)
    return explainer.cutTo(near, explainer.parts(near).filter(stays))
  }

  const repairer: Repairer<Numbered> = {
    forDesign: (puzzle) => patternRepairer(repairer, puzzle) ?? symmetricRepairer(repairer, puzzle),
    regions: ({ regions }) => regions,
    undrawn: ({ regions }) => unpaintedCells(regions),
    allows: (puzzle, digits) =>
      !digits.includes(0) && spacingClashes(puzzle, genre.areTooClose, digits).length === 0,
    changes: (before, after) => [...repaintings(before, after), ...givenChanges(before, after)],
    randomSolution,
    complete: (puzzle, context, difficulty) => completed(puzzle, genre, context, difficulty),

    strokes(puzzle) {
      const painting = new Painting(puzzle)
      let isSolvable: boolean | undefined
      return (cell, budget) => {
        const given = puzzle.givens[cell]
        isSolvable ??= solutionsOf(encode(puzzle), 1, budget).length > 0
        const digits = given || isSolvable ? range(painting.area(puzzle.regions[cell]) + 1) : []
        return [
          ...digits
            .filter((digit) => digit !== given && digit <= LARGEST_REGION)
            .map((digit) => withGiven(puzzle, cell, digit)),
          ...takersOf(painting, cell)
            .filter((region) => painting.area(region) < LARGEST_REGION)
            .map((region) => repainted(puzzle, [cell], region)),
        ]
      }
    },

    editsAt({ puzzle, answer }, cell) {
      const painting = new Painting(puzzle)
      // A region's largest digit can go to a neighbour that stops just short of it.
      const takers =
        answer[cell] === painting.area(puzzle.regions[cell]) ? takersOf(painting, cell) : []
      return [
        withGiven(puzzle, cell, puzzle.givens[cell] ? 0 : answer[cell]),
        ...takers
          .filter((region) => painting.area(region) === answer[cell] - 1)
          .map((region) => repainted(puzzle, [cell], region)),
      ]
    },

    approach(puzzle, context) {
      const draft = loosened(puzzle, context)
      if (!draft) return null
      const own =
        !draft.regions.includes(null) &&
        (context.pinned ?? randomSolution(draft, context.random, context.budget))
      const near = own
        ? { puzzle: draft, answer: own }
        : context.budget.attempt({ work: TILING_WORK }, (budget) => {
            const { locked, pinned, random } = context
            return tiled(draft, genre, { locked, pinned, random, budget }, { before: puzzle })
          })
      if (!near) return null
      const givens = puzzle.givens.map((digit, cell) => digit && near.answer[cell])
      return { ...near, puzzle: { ...near.puzzle, givens } }
    },
  }
  return repairer
}
