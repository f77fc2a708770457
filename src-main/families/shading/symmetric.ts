import { range, sameList } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { symmetryOf, withDesign } from '@shared/board/design'
import { regionCells } from '@shared/board/regions'
import {
  imagesOf,
  isPartitionSymmetric,
  suitsGrid,
  SYMMETRY_LABELS,
  SYMMETRY_NAMES,
  type Image,
  type SymmetryName,
} from '@shared/board/symmetry'
import type { Cells, Solution } from '@shared/board/values'
import { SHADED, shadedValues } from '@shared/families/shading/board'
import { rulesOf } from '@shared/kinds'
import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/puzzles/logic'
import { fingerprintOf, gridOf, isSolved } from '@shared/puzzles/puzzle'
import type { Attempt, RepairContext, Repairer } from '@main/interfaces/repairer'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import { undoneTogether } from '../orbit-changes'
import { Painting, type Painted, type Stroke } from '../regions/painting'
import { repainted } from '../regions/repainting'
import type { Encode } from './pockets'
import { mirroredStrokes, SymmetricLayout } from './symmetric-layout'
import { walk } from './symmetric-walk'

/*
 * If the walls are symmetric and nothing else is drawn, each image of a solution is a solution. So the
 * only one must be its own image.
 */

export interface SymmetricKind<P> {
  encode: Encode<P>
  share(puzzle: P): number
  /** Whether the answer is the only one, and no harder than this, while unpainted cells stay empty. */
  isSettled(attempt: Attempt<P>, budget: Budget, difficulty?: Difficulty): boolean
}

/** So many random cells are tried as part of an answer, which makes it a random one. */
const WISHES = 0.15
const EVENING_STEPS = 2
const HARDENING_ROUNDS = 40

function symmetricAnswer<P extends Painted>(
  puzzle: P,
  images: Image[],
  encode: Encode<P>,
  budget: Budget,
  random?: Random,
): Solution | null {
  const model = encode(puzzle).model()
  const [cells, image] = images
  const shades = (cell: number) => model.literalOf(cell, SHADED)
  budget.spend(5 * cells.length + model.implications.length)
  const learner = new Learner(model)
  for (const cell of cells) learner.addClause([-shades(cell), shades(image[cell])])
  if (!learner.solve(budget)) return null
  let answer = model.decode(learner.isTrue)
  const granted: number[] = []
  for (const cell of random?.shuffled(cells).slice(0, WISHES * cells.length) ?? []) {
    if (!learner.solve(budget, [...granted, shades(cell)])) continue
    granted.push(shades(cell))
    answer = model.decode(learner.isTrue)
  }
  return answer
}

const imageOf = (image: Image, answer: Solution) =>
  answer.map((cell) => image[cell]).sort((a, b) => a - b)

/** The edits of `base`, made on every side of the puzzle's symmetry at once. */
export function symmetricRepairer<P extends Painted>(
  base: Repairer<P>,
  kind: SymmetricKind<P>,
  original: P,
): Repairer<P> | undefined {
  const grid = gridOf(original)
  const symmetry = symmetryOf(original, grid)
  if (!symmetry) return undefined
  const images = imagesOf(grid, symmetry)
  const rules = rulesOf(original)
  const solves = (puzzle: P, answer: Solution) => isSolved(puzzle, shadedValues(puzzle, answer))
  const holds = ({ regions }: P) => isPartitionSymmetric(images, regions)
  const suits = ({ puzzle, answer }: Attempt<P>) =>
    images.every(
      (image) =>
        sameList(imageOf(image, answer), answer) || !solves(puzzle, imageOf(image, answer)),
    )

  /** An answer for as many of the regions as allow one. */
  function nearAnswer(puzzle: P, { pinned, locked, random, budget }: RepairContext) {
    if (pinned) return pinned
    const painting = new Painting(puzzle)
    const loose = random
      .shuffled(regionCells(puzzle.regions))
      .filter(([region]) => !painting.isKept(region))
      .map(([, cells]) => cells)
      .sort((a, b) => +a.some((cell) => locked.has(cell)) - +b.some((cell) => locked.has(cell)))
    for (const count of range(loose.length + 1)) {
      const orbits = loose
        .slice(0, count)
        .flat()
        .flatMap((cell) => images.map((image) => image[cell]))
      const answer = symmetricAnswer(
        repainted(puzzle, orbits, null),
        images,
        kind.encode,
        budget,
        random,
      )
      if (answer) return answer
    }
    return null
  }

  /** Regions that hold their share stay, unless the board is to be painted `afresh`. */
  function laidOut(
    puzzle: P,
    answer: Solution,
    context: RepairContext,
    afresh = false,
    difficulty?: Difficulty,
  ) {
    const layout = new SymmetricLayout(
      new Painting(puzzle),
      answer,
      kind.share(puzzle),
      images,
      context,
    )
    const { painting } = layout
    const isWhole = (cells: Cells) => !afresh || cells.some((cell) => context.locked.has(cell))
    if (!layout.seed(isWhole)) return null
    const isSettled = () =>
      kind.isSettled({ puzzle: painting.puzzle, answer }, context.budget, difficulty)
    layout.restore(afresh && isSettled() ? isSettled : () => true)
    if (painting.area(null) > 0 && isSettled()) layout.fill(isSettled)
    layout.fill(() => true)
    return painting.area(null) === 0 && solves(painting.puzzle, answer) ? painting.puzzle : null
  }

  /** Evens out what was added to the draft, and wanders on until it is as hard as asked. */
  function refined(
    { puzzle, answer }: Attempt<P>,
    context: RepairContext,
    difficulty?: Difficulty,
  ): P {
    const painting = new Painting(puzzle)
    const isSettled = (level = difficulty) =>
      kind.isSettled({ puzzle: painting.puzzle, answer }, context.budget, level)
    const isFree = (cell: number) => original.regions[cell] === null && !answer.includes(cell)
    const free = images[0].filter((cell) => images.every((image) => isFree(image[cell])))
    const easier = difficulty && DIFFICULTIES[rankOf(difficulty) - 1]
    if (!isSettled()) return puzzle
    walk(painting, images, free, EVENING_STEPS * free.length, isSettled, context)
    for (let left = HARDENING_ROUNDS; easier && left > 0 && isSettled(easier); left--)
      walk(painting, images, free, free.length / 4, isSettled, context)
    return painting.puzzle
  }

  function mirrored({ puzzle, answer }: Attempt<P>, edited: P): P[] {
    const strokes = edited.regions.flatMap((region, cell): Stroke[] =>
      region === puzzle.regions[cell] ? [] : [[cell, region]],
    )
    const all = mirroredStrokes(puzzle.regions, images, strokes)
    const painting = new Painting(edited)
    painting.paint(all ?? [])
    const result = painting.puzzle
    const isSound =
      all &&
      holds(result) &&
      solves(result, answer) &&
      rules.warnings(result).length <= rules.warnings(puzzle).length
    return isSound ? [result] : []
  }

  return {
    ...base,
    design: {
      name: `the ${SYMMETRY_LABELS[symmetry]} symmetry`,
      holds,
      without: withDesign(original, 'symmetry', undefined),
      suits,
      refined,
      fault(puzzle, budget) {
        const blank = { ...puzzle, regions: puzzle.regions.map(() => null) }
        const allows = (name: SymmetryName) =>
          suitsGrid(name, grid) &&
          symmetricAnswer(blank, imagesOf(grid, name), kind.encode, budget) !== null
        // A given or a blocked cell may rule the image out.
        const hasMarks = fingerprintOf(blank) !== fingerprintOf(rules.cleared(puzzle))
        if (hasMarks || allows(symmetry)) return undefined
        const nearest = SYMMETRY_NAMES.find(allows)
        return {
          text: `This board cannot be unique with ${SYMMETRY_LABELS[symmetry]} symmetry, since each solution, ${symmetry === 'mirror' || symmetry === 'diagonal' ? 'flipped' : 'turned'}, gives a second solution`,
          nearest: nearest && { ...puzzle, symmetry: nearest },
        }
      },
    },
    changes: (before, after) => undoneTogether(base.changes(before, after), images),
    editsAt: (attempt, cell, locked) =>
      base.editsAt(attempt, cell, locked).flatMap((edited) => mirrored(attempt, edited)),

    approach(puzzle, context) {
      const { pinned, random, budget } = context
      const isReady = holds(puzzle) && rules.problems(puzzle).length === 0
      const own = isReady && (pinned ?? base.randomSolution(puzzle, random, budget))
      if (own && solves(puzzle, own) && suits({ puzzle, answer: own }))
        return { puzzle, answer: own }
      const answer = nearAnswer(puzzle, context)
      const board = answer && laidOut(puzzle, answer, context)
      return board && { puzzle: board, answer }
    },

    rebuild({ puzzle, answer }, _, context) {
      const board = laidOut(puzzle, answer, context, true)
      return board && { puzzle: board, answer }
    },

    complete(puzzle, context, difficulty) {
      const { pinned, random, budget } = context
      const answer = pinned ?? symmetricAnswer(puzzle, images, kind.encode, budget, random)
      return answer && laidOut(puzzle, answer, context, false, difficulty)
    },
  }
}
