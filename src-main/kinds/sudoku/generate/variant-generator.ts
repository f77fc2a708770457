import { square } from '@shared/base/grid'
import { range, filled } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { listed } from '@shared/base/words'
import { withDesign } from '@shared/board/design'
import type { Solution } from '@shared/board/values'
import { constraintRules, type Constraint } from '@shared/constraints'
import type { ConstraintRules } from '@shared/constraints/constraint'
import { typesIn } from '@shared/constraints/lists'
import { blankOn, brokenCells, sampleOf } from '@shared/constraints/places'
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
import { VariantSetter, withAll } from './variant'

type Rules = ConstraintRules<Constraint>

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
  for (const type of types)
    for (const cell of range(answer.length)) {
      const drawer = new ClueDrawer(sudokuBoard(board), answer)
      board = withAll(board, drawer.cluesAt(constraintRules({ type }), cell))
    }
  return board
}

/** Whether a mark, or a rule about neighbours, lets two side-by-side cells hold these digits. */
function allows(rules: Rules, size: number, [a, b]: number[]): boolean {
  const constraint = rules.shape === 'global' ? sampleOf(rules) : blankOn(rules, [0, 1])
  const digits = [a, b, ...filled(size * size - 2, 0)]
  const board = { size, units: [], constraints: [constraint] }
  return brokenCells(constraint, board, digits).length === 0
}

const digitPairs = (size: number) =>
  range(size, 1).flatMap((a) => range(size, 1).flatMap((b) => (a === b ? [] : [[a, b]])))

/** The marks asked for that excuse a rule, if between them they can excuse every pair that it forbids. */
function excusesFor(rule: Rules, request: GenerateRequest): Rules[] {
  const { size } = request
  const marks = constraintTypesOf(request).filter(({ type }) => rule.exceptAt?.includes(type))
  const isMet = (pair: number[]) => [rule, ...marks].some((each) => allows(each, size, pair))
  return marks.length > 0 && digitPairs(size).every(isMet) ? marks : []
}

function whyNoConstraints(request: GenerateRequest): string | undefined {
  const { size } = request
  const types = constraintTypesOf(request)
  for (const line of types.filter(({ shape }) => shape === 'line')) {
    const fault = line.fault?.(blankOn(line, [0, 1]), square(size), size)
    if (fault) return `The ${line.label.toLowerCase()} ${fault}`
  }
  const binding = types.filter((rule) => rule.exceptAt && excusesFor(rule, request).length === 0)
  const fits = (rules: Rules[]) =>
    digitPairs(size).some((pair) => rules.every((each) => allows(each, size, pair)))
  for (const mark of types.filter(({ shape }) => shape === 'edge')) {
    if (!fits([mark]))
      return `No two digits of a ${size}×${size} board fit the constraint ${mark.type}`
    const rule = binding.find((each) => !fits([mark, each]))
    if (rule)
      return `With ${rule.type}, ask for ${listed(rule.exceptAt ?? [])} together, or for neither`
  }
}

/** Sudoku with `--constraints`. */
export const variantGenerator: PuzzleGenerator<Sudoku> = {
  refusal(request) {
    if (request.method === 'density') return 'The density method makes no constraints'
    const usual = request.variant === 'killer' ? killerGenerator : givensGenerator
    return usual.refusal({ ...request, difficulty: undefined }) ?? whyNoConstraints(request)
  },

  allowance: ({ size }) => 4e6 + 2000 * size ** 4,

  attempt(request, random, budget) {
    const { size, difficulty, variant, symmetry = 'none' } = request
    const board = boardFor(request, random, budget)
    if (!board) return null
    const drawn = constraintTypesOf(request).filter(({ shape }) => shape !== 'global')
    const marksOf = (rule: Constraint) =>
      excusesFor(constraintRules(rule), request).map(({ type }) => type)
    // A rule whose marks are drawn can be met by any answer.
    const binding = board.constraints?.filter((rule) => marksOf(rule).length === 0)
    const answer = randomDigits(sudokuBoard({ ...board, constraints: binding }), random, budget)
    if (answer === null && variant !== 'jigsaw')
      throw new Error(`No ${size}×${size} grid meets all of these constraints`)
    if (!answer) return null
    const marked = withEveryException(board, board.constraints?.flatMap(marksOf) ?? [], answer)
    const start = symmetry === 'none' ? marked : withDesign(marked, 'symmetry', symmetry)
    const setter = new VariantSetter(start, drawn, answer, random, budget)
    const clued = variant === 'killer' ? setter.withSomeOfEach() : setter.set(difficulty)
    if (!clued || drawn.some((rules) => !typesIn(clued.constraints).includes(rules))) return null
    if (variant !== 'killer') return clued
    const plan = killerPlan(clued, setter.answer, difficulty)
    const cages = new CageDesigner(plan, random, budget).cover(range(size * size), difficulty)
    return cages && { ...clued, cages }
  },
}
