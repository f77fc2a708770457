import { square } from '@shared/base/grid'
import { range, sum } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { sudokuRules } from '@shared/kinds/sudoku'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { hasDemands } from '@shared/puzzles/demands'
import type { Difficulty } from '@shared/puzzles/logic'
import { provedVerdict } from '@main/engines/solutions'
import { byClueCell, CageDesigner, type CagePlan } from '@main/families/digits/generate/cage-design'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import { sudokuEncoding } from '../encoding'
import { coreReasoner } from '../logic/reasoner'
import { classicGrid } from './grids'
import { steered } from './steering'

export type KillerCage = NonNullable<Sudoku['cages']>[number]

const SIZES = [4, 6, 8, 9, 10, 12]

/** How common cages of two to five cells are. */
const SHARES: Record<Difficulty, number[]> = {
  easy: [10, 4, 1],
  medium: [10, 7, 3, 1],
  hard: [8, 8, 4, 1.5],
  extreme: [6, 8, 5, 2],
  insane: [5, 8, 6, 2],
}

const SMALLEST: Record<Difficulty, number> = { easy: 4, medium: 6, hard: 6, extreme: 6, insane: 6 }

/** How to cage `answer`, beside whatever cages and givens `board` already has. */
export function killerPlan(
  board: Sudoku,
  answer: readonly number[],
  difficulty: Difficulty | undefined,
): CagePlan<KillerCage> {
  const { size, cages: kept = [] } = board
  const withCages = (cages: KillerCage[]) => ({ ...board, cages: [...kept, ...cages] })
  return {
    size,
    shares: SHARES[difficulty ?? 'medium'].slice(0, size - 2),
    singles: 0,
    admits: (cage, cell) => cage.every((other) => answer[other] !== answer[cell]),
    clue: (cells) => ({ cells, target: sum(cells.map((cell) => answer[cell])) }),
    reason: (cages) => coreReasoner(withCages(cages)),
    verdict: (cages, budget) => provedVerdict(sudokuEncoding(withCages(cages)), budget),
  }
}

export const killerGenerator: PuzzleGenerator<Sudoku> = {
  refusal({ size, difficulty }) {
    if (!SIZES.includes(size)) return `Killer Sudoku is made in sizes ${listed(SIZES)}`
    if (difficulty && size < SMALLEST[difficulty])
      return `A Killer Sudoku needs a size of ${SMALLEST[difficulty]} or more to be made ${difficulty}`
  },

  allowance: ({ size }) => 1.5e6 + 5000 * size ** 3,

  attempt(request, random, budget) {
    const { size, difficulty } = request
    const board = sudokuRules.blank(square(size))
    const { givens: answer } = classicGrid(size, random, budget)
    const designer = new CageDesigner(killerPlan(board, answer, difficulty), random, budget)
    const caged = (cages: KillerCage[] | null) =>
      cages && { ...board, cages: cages.toSorted(byClueCell) }
    const puzzle = caged(designer.cover(range(size * size), difficulty))
    if (!puzzle || !hasDemands(request)) return puzzle
    const varied = ({ cages = [] }: Sudoku) => caged(designer.varied(cages))
    return steered(puzzle, varied, request, random, budget)
  },
}
