import { square } from '@shared/base/grid'
import { symmetryOf } from '@shared/board/design'
import { imagesOf, orbitsOf } from '@shared/board/symmetry'
import { SUDOKU_SIZES, type Sudoku } from '@shared/kinds/sudoku/schema'
import { hasDemands } from '@shared/puzzles/demands'
import type { Difficulty } from '@shared/puzzles/logic'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import { byDensity } from './density'
import { dug, dugToMeet } from './dig'
import { classicGrid, hasBoxes, jigsawGrid } from './grids'
import { DIGGING } from './limits'

/** Below these sizes, such puzzles turn up too seldom to wait for, if they exist at all. */
const SMALLEST: Partial<Record<string, Partial<Record<Difficulty, number>>>> = {
  classic: { insane: 8 },
  jigsaw: { hard: 5, extreme: 5, insane: 6 },
}

/** Classic and jigsaw Sudoku. */
export const givensGenerator: PuzzleGenerator<Sudoku> = {
  refusal({ size, difficulty = 'easy', method, variant = 'classic', symmetry = 'none' }) {
    const { min, max } = SUDOKU_SIZES
    if (size < min || size > max) return `Sudoku is made from ${min}×${min} to ${max}×${max}`
    if (method === 'density' && (variant !== 'classic' || symmetry !== 'none'))
      return 'The density method makes only classic Sudoku, with no symmetry'
    if (variant === 'classic' && !hasBoxes(size))
      return `A ${size}×${size} grid does not divide into boxes; ask for the jigsaw variant`
    if (method === 'density') return
    if (variant === 'classic' && size === min && difficulty !== 'easy')
      return `Singles solve every classic ${min}×${min} Sudoku, so it can only be easy`
    const smallest = SMALLEST[variant]?.[difficulty] ?? min
    if (size < smallest)
      return `A ${variant} Sudoku needs a size of ${smallest} or more to be made ${difficulty}`
  },

  allowance: ({ size }) => Math.max(4e6, 600 * size ** 4),
  waives: ({ method }) => (method === 'density' ? 'difficulty' : undefined),

  attempt(request, random, budget) {
    const { size, difficulty, method, variant } = request
    if (method === 'density') return byDensity(request, random, budget).puzzle
    const grid = (variant === 'jigsaw' ? jigsawGrid : classicGrid)(size, random, budget)
    const orbits = orbitsOf(imagesOf(square(size), symmetryOf(request, square(size))))
    if (hasDemands(request)) return grid && dugToMeet(grid, orbits, request, random, budget)
    let puzzle: Sudoku | null = null
    for (let digs = DIGGING.digs; grid && !puzzle && digs > 0; digs--) {
      puzzle = dug(grid, orbits, difficulty, random, budget)
    }
    return puzzle
  },
}
