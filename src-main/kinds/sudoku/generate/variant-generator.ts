import { range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { withDesign } from '@shared/board/design'
import type { Solution } from '@shared/board/values'
import { constraintRules, type Constraint } from '@shared/constraints'
import { sampleOf } from '@shared/constraints/places'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import { constraintTypesOf } from '@shared/kinds/sudoku/options'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { randomDigits } from '@main/families/digits/explainer'
import { CageDesigner } from '@main/families/digits/generate/cage-design'
import { ClueDrawer } from '@main/families/digits/generate/clue-drawing'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import type { Budget } from '@main/solving/budget'
import { givensGenerator } from './generator'
import { jigsawGrid } from './grids'
import { killerGenerator, killerPlan } from './killer-generator'
import { VariantSetter } from './variant'

/** The rules for the whole board, and the regions, with nothing drawn yet. */
function boardFor(request: GenerateRequest, random: Random, budget: Budget): Sudoku | null {
  const { size, variant } = request
  const layout =
    variant === 'jigsaw' ? jigsawGrid(size, random, budget) : { kind: 'sudoku' as const, size }
  const constraints = constraintTypesOf(request)
    .filter(({ shape }) => shape === 'global')
    .map(sampleOf)
  return layout && { ...layout, givens: range(size * size).fill(0), constraints }
}

/** Where a rule says that all of some marks are given, each one that the answer allows is drawn. */
function withEveryException(board: Sudoku, types: readonly string[], answer: Solution): Sudoku {
  return types.reduce(
    (marked, type) =>
      range(answer.length).reduce((puzzle, cell) => {
        const marks = new ClueDrawer(sudokuBoard(puzzle), answer).cluesAt(
          constraintRules({ type }),
          cell,
        )
        return marks.length > 0
          ? { ...puzzle, constraints: [...(puzzle.constraints ?? []), ...marks] }
          : puzzle
      }, marked),
    board,
  )
}

/** Sudoku with `--constraints`. */
export const variantGenerator: PuzzleGenerator<Sudoku> = {
  refusal(request) {
    if (request.method === 'density') return 'The density method makes no constraints'
    const usual = request.variant === 'killer' ? killerGenerator : givensGenerator
    return usual.refusal({ ...request, difficulty: undefined })
  },

  allowance: ({ size }) => 4e6 + 2000 * size ** 4,

  attempt(request, random, budget) {
    const { size, difficulty, variant, symmetry = 'none' } = request
    const board = boardFor(request, random, budget)
    if (!board) return null
    const drawn = constraintTypesOf(request).filter(({ shape }) => shape !== 'global')
    const marksOf = (rule: Constraint) =>
      drawn.map(({ type }) => type).filter((type) => constraintRules(rule).exceptAt?.includes(type))
    // A rule whose marks are drawn can be met by any answer.
    const binding = board.constraints?.filter((rule) => marksOf(rule).length === 0)
    const answer = randomDigits(sudokuBoard({ ...board, constraints: binding }), random, budget)
    if (answer === null && variant !== 'jigsaw')
      throw new Error(`No ${size}×${size} grid meets all of these constraints`)
    if (!answer) return null
    const marked = withEveryException(board, board.constraints?.flatMap(marksOf) ?? [], answer)
    const start = symmetry === 'none' ? marked : withDesign(marked, 'symmetry', symmetry)
    const setter = new VariantSetter(start, drawn, answer, random, budget)
    if (variant !== 'killer') return setter.set(difficulty)
    const clued = setter.withSomeOfEach()
    const cages = new CageDesigner(killerPlan(clued, answer, difficulty), random, budget).cover(
      range(size * size),
      difficulty,
    )
    return cages && { ...clued, cages }
  },
}
