import { square } from '@shared/base/grid'
import { distinct, sameList, sum } from '@shared/base/lists'
import { withDesign } from '@shared/board/design'
import { cageAt, type Cage } from '@shared/constraints/cage/cage'
import { typedDigit } from '@shared/input/typing'
import { regionsOf, type Sudoku } from '@shared/kinds/sudoku/schema'
import { withGiven } from '@shared/puzzles/givens'
import { constraintTool } from '@renderer/constraints/tools'
import { cageTools } from '@renderer/families/digits/cage-tools'
import { typedTarget } from '@renderer/families/digits/clue-text'
import type { CageLayer, GivenLayer, RegionLayer, Typist } from '@renderer/families/editor'
import { regionTools } from '@renderer/families/regions/region-tools'

export const regionLayer: RegionLayer<Sudoku> = {
  grid: ({ size }) => square(size),
  read: regionsOf,
  write: (puzzle, regions) => ({ ...puzzle, regions }),
}

export const { brush, fill, picker } = regionTools(regionLayer)

type SudokuCage = NonNullable<Sudoku['cages']>[number] & Cage

/** A cage that is drawn or reshaped takes its sum from the pinned solution, if that suits it. */
function following({ pinned, cages = [] }: Sudoku, cage: SudokuCage): SudokuCage {
  const held = cage.cells.map((cell) => pinned?.[cell] ?? 0)
  if (held.includes(0) || cages.some(({ cells }) => sameList(cells, cage.cells))) return cage
  return { ...cage, target: distinct(held).length === held.length ? sum(held) : null }
}

export const cageLayer: CageLayer<Sudoku, SudokuCage> = {
  read: (puzzle) => puzzle.cages ?? [],
  write: (puzzle, cages) =>
    withDesign(
      puzzle,
      'cages',
      cages.map((each) => following(puzzle, each)),
    ),
  blank: () => ({ cells: [], target: null }),
  adopt: ({ cells, target, op = '+' }) => ({ cells, target: '+='.includes(op) ? target : null }),
}

export const { cage, newCage, uncage, withCage } = cageTools(cageLayer)

export const givenLayer: GivenLayer<Sudoku> = {
  type: 'digits',
  read: ({ givens }) => givens,
  write: (puzzle, givens) => ({
    ...puzzle,
    givens: givens.map((digit) => (digit > puzzle.size ? 0 : digit)),
  }),
}

export const variantRules = constraintTool<Sudoku>()

/** What a tool's typed keys and palette act on. */
export function layerOf(toolId: string): 'regions' | 'cages' | 'constraints' | 'givens' {
  if (toolId === variantRules.id) return 'constraints'
  if ([brush.id, fill.id, picker.id].includes(toolId)) return 'regions'
  return [cage.id, newCage.id].includes(toolId) ? 'cages' : 'givens'
}

export const withSum = (puzzle: Sudoku, cell: number, target: number | null): Sudoku =>
  withCage(puzzle, cell, (old) => ({ ...old, target }))

export const typeGiven: Typist<Sudoku> = (puzzle, key, cell, toolState) => {
  const digit = typedDigit(toolState, cell, key, puzzle.size)
  return digit === null ? null : withGiven(puzzle, cell, digit)
}

export const typeSum: Typist<Sudoku> = (puzzle, key, cell, toolState) => {
  const old = cageAt(puzzle.cages ?? [], cell)
  const target = typedTarget(toolState, cell, key, old?.target ?? null)
  if (target === undefined) return null
  return old || target !== null ? withSum(puzzle, cell, target) : puzzle
}
