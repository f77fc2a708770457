import { neighbourTable, square } from '@shared/base/grid'
import { cheapest, memoize, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { ARITHMETIC, resultOf } from '@shared/constraints/cage/cage'
import { randomLatinSquare } from '@shared/families/digits/latin'
import { KENKEN_SIZES, type KenKen, type KenKenCage } from '@shared/kinds/kenken/schema'
import type { GenerateRequest } from '@shared/puzzles/generation'
import type { Difficulty } from '@shared/puzzles/logic'
import { provedVerdict } from '@main/engines/solutions'
import { byClueCell, CageDesigner, type CagePlan } from '@main/families/digits/generate/cage-design'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import { kenkenEncoding } from './encoding'
import { kenkenReasoner } from './reasoner'

type Arithmetic = (typeof ARITHMETIC)[number]
type Options = Partial<GenerateRequest>

const USUAL_LARGEST = 4

/** How common cages of two to six cells are. */
const SHARES: Record<Difficulty, number[]> = {
  easy: [10, 5, 1, 0.7, 0.5],
  medium: [10, 6, 1.5, 1, 0.7],
  hard: [9, 7, 2.5, 1.5, 1],
  extreme: [8, 7, 3, 2, 1],
  insane: [7, 7, 4, 2, 1],
}

/** The mix to aim for. Few pairs divide, so those that can mostly should. */
const MIX: Record<Arithmetic, number> = { '+': 0.3, '-': 0.24, '*': 0.28, '/': 0.18 }

/** How strongly to prefer a clue that few combinations meet. */
const TIGHTNESS: Record<Difficulty, number> = {
  easy: 2,
  medium: 1,
  hard: 0,
  extreme: 0,
  insane: -1,
}

const SMALLEST: Record<Difficulty, number> = { easy: 3, medium: 3, hard: 4, extreme: 4, insane: 5 }

const allowedOf = ({ operators = '+-*/' }: Options) =>
  ARITHMETIC.filter((op) => operators.includes(op))

const isForPairs = (op: Arithmetic) => op === '-' || op === '/'

const largestOf = (options: Options) =>
  allowedOf(options).every(isForPairs) ? 2 : (options.maxCage ?? USUAL_LARGEST)

/** For a board size and a cage length, how many combinations meet each clue, such as "12*". */
const combinationCounts = memoize((size: number) =>
  memoize((length: number) => {
    const counts = new Map<string, number>()
    function extend(digits: number[], least: number) {
      if (digits.length < length) {
        for (let digit = least; digit <= size; digit++) extend([...digits, digit], digit)
        return
      }
      for (const clue of ARITHMETIC.map((op) => resultOf(op, digits) + op))
        counts.set(clue, (counts.get(clue) ?? 0) + 1)
    }
    extend([], 1)
    return counts
  }),
)

function uses(cages: readonly KenKenCage[], op: Arithmetic): number {
  let count = 0
  for (const cage of cages) if ((cage.hiddenOp ?? cage.op) === op) count++
  return count
}

/** How to cage `answer`, beside whatever cages and givens `board` already has. */
export function kenkenPlan(
  board: KenKen,
  answer: readonly number[],
  options: Options,
  random: Random,
): CagePlan<KenKenCage> {
  const { size } = board
  const { difficulty = 'medium' } = options
  const allowed = allowedOf(options)
  const largest = largestOf(options)
  const digitsIn = (cells: readonly number[]) => cells.map((cell) => answer[cell])
  const fitting = (digits: number[]) =>
    allowed.filter((op) => !isForPairs(op) || (digits.length === 2 && resultOf(op, digits)))
  const withCages = (cages: KenKenCage[]) => ({ ...board, cages: [...board.cages, ...cages] })
  const onlyDivides = allowed.every((op) => op === '/')
  const usualSingles = largest === 2 ? size : Math.ceil(size / (difficulty === 'easy' ? 2 : 4))
  return {
    size,
    shares: SHARES[difficulty].slice(0, largest - 1),
    // Most neighbours do not divide, so division alone leaves many cells over.
    singles: onlyDivides ? (size * size) >> 1 : usualSingles,
    admits: (cage, cell) => !onlyDivides || fitting(digitsIn([...cage, cell])).length > 0,
    clue(cells, others) {
      const digits = digitsIn(cells)
      if (cells.length === 1) return { cells, op: '=', target: digits[0] }
      const scarcity = (op: Arithmetic) =>
        (MIX[op] / (1 + uses(others, op))) ** 3 * (isForPairs(op) ? 4 : 1)
      const counts = combinationCounts(size)(cells.length)
      const looseness = (op: Arithmetic) => counts.get(resultOf(op, digits) + op) ?? 1
      const op = random.weighted(
        fitting(digits),
        (each) => scarcity(each) / looseness(each) ** TIGHTNESS[difficulty],
      )
      const target = resultOf(op, digits)
      return options.hideOperators
        ? { cells, op: '?', target, hiddenOp: op }
        : { cells, op, target }
    },
    isBalanced: (cages) =>
      allowed.every((op) => uses(cages, op) >= Math.floor(cages.length / 12 + 0.5)),
    reason: (cages) => kenkenReasoner(withCages(cages)),
    verdict: (cages, budget) => provedVerdict(kenkenEncoding(withCages(cages)), budget),
  }
}

/** Cells apart from each other where there is room, on alternate colours so that pairs can fill the rest. */
function starterCells(size: number, count: number, random: Random): number[] {
  const neighbours = neighbourTable(square(size))
  const chosen = new Set<number>()
  const strands = (cell: number) =>
    neighbours[cell].some(
      (next) => !chosen.has(next) && neighbours[next].every((n) => n === cell || chosen.has(n)),
    )
  const cost = (cell: number) =>
    10 * Number(strands(cell)) +
    5 * ((Math.floor(cell / size) + (cell % size) + chosen.size) % 2) +
    neighbours[cell].filter((next) => chosen.has(next)).length
  while (chosen.size < count) {
    const free = random.shuffled(range(size * size)).filter((cell) => !chosen.has(cell))
    chosen.add(cheapest(free, cost) ?? free[0])
  }
  return [...chosen]
}

function whyNoStarters(request: GenerateRequest): string | undefined {
  const { size, starters = 'any' } = request
  if (starters === 'any') return
  const most = (size * size) >> 1
  if (starters > most) return `A ${size}×${size} KenKen has room for ${most} starters at most`
  if (allowedOf(request).every((op) => op === '/'))
    return 'With division alone, the cells that do not divide become starters, so their number cannot be chosen'
  if (largestOf(request) === 2 && (size - starters) % 2 !== 0)
    return `The other cages are all pairs, so a ${size}×${size} needs an ${size % 2 ? 'odd' : 'even'} number of starters`
}

export const kenkenGenerator: PuzzleGenerator<KenKen> = {
  refusal(request) {
    const { size, difficulty } = request
    const { min, max } = KENKEN_SIZES
    if (size < min || size > max)
      return `KenKen boards are made from ${min}×${min} to ${max}×${max}`
    if (difficulty && size < SMALLEST[difficulty])
      return `A KenKen needs a size of ${SMALLEST[difficulty]} or more to be made ${difficulty}`
    return whyNoStarters(request)
  },

  allowance: ({ size }) => 1.5e6 + 3000 * size ** 3,

  attempt(request, random, budget) {
    const { size, difficulty, starters = 'any' } = request
    budget.spend(2 * size * size)
    const answer = randomLatinSquare(size, random)
    const alone = starters === 'any' ? [] : starterCells(size, starters, random)
    const singles = alone.map((cell): KenKenCage => ({
      cells: [cell],
      op: '=',
      target: answer[cell],
    }))
    const board: KenKen = { kind: 'kenken', size, cages: singles }
    const plan = kenkenPlan(board, answer, request, random)
    if (starters !== 'any') plan.singles = 0
    const rest = range(size * size).filter((cell) => !alone.includes(cell))
    const cages = new CageDesigner(plan, random, budget).cover(rest, difficulty)
    return cages && { ...board, cages: [...singles, ...cages].sort(byClueCell) }
  },
}
