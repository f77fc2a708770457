import { cageAt, type Cage } from '@shared/kinds/digits/cages'
import { regionsOf, type Sudoku } from '@shared/kinds/sudoku/schema'
import { regionTools } from '../../tools/region-tools'
import type { Kit } from '../../tools/tool'
import { typedDigit } from '../../tools/typing'
import { cageTools } from '../digits/cage-tools'
import { typedTarget } from '../digits/clue-text'

export const { brush, fill, picker } = regionTools<Sudoku>({
  read: regionsOf,
  write: (puzzle, regions) => ({ ...puzzle, regions }),
})

type SudokuCage = NonNullable<Sudoku['cages']>[number] & Cage

export const { cage, newCage, uncage, withCage } = cageTools<Sudoku, SudokuCage>({
  read: (puzzle) => puzzle.cages ?? [],
  write: ({ cages: old, ...puzzle }, cages) => (cages.length > 0 ? { ...puzzle, cages } : puzzle),
  blank: () => ({ cells: [], target: null }),
})

/** What a tool's typed keys and palette act on. */
export function layerOf(toolId: string): 'regions' | 'cages' | 'givens' {
  if ([brush.id, fill.id, picker.id].includes(toolId)) return 'regions'
  return [cage.id, newCage.id].includes(toolId) ? 'cages' : 'givens'
}

export const withGiven = (puzzle: Sudoku, cell: number, digit: number): Sudoku =>
  puzzle.givens[cell] === digit ? puzzle : { ...puzzle, givens: puzzle.givens.with(cell, digit) }

export const withSum = (puzzle: Sudoku, cell: number, target: number | null): Sudoku =>
  withCage(puzzle, cell, (old) => ({ ...old, target }))

export function typeGiven(puzzle: Sudoku, key: string, cell: number, kit: Kit): Sudoku | null {
  const digit = typedDigit(kit, cell, key, puzzle.size)
  return digit === null ? null : withGiven(puzzle, cell, digit)
}

export function typeSum(puzzle: Sudoku, key: string, cell: number, kit: Kit): Sudoku | null {
  const old = cageAt(puzzle.cages ?? [], cell)
  const target = typedTarget(kit, cell, key, old?.target ?? null)
  if (target === undefined) return null
  return old || target !== null ? withSum(puzzle, cell, target) : puzzle
}
