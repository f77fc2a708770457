import { isJigsaw, sudokuBoard } from '@shared/kinds/sudoku/rules'
import { regionsOf, type Sudoku } from '@shared/kinds/sudoku/schema'
import { sameList } from '@shared/lists'
import { regionUnits } from '@shared/units'
import { digitExplainer, keptCages, keptGivens } from '../digits/explaining'
import { cellsOfType, type KindExplainer, type Part } from '../explainer'

const digits = digitExplainer(sudokuBoard)

/** Boxes are rules and not drawing, so only a jigsaw's regions are parts. */
const regionParts = (puzzle: Sudoku): Part[] =>
  regionUnits(isJigsaw(puzzle) ? regionsOf(puzzle) : []).map(({ name, cells }) => ({
    type: 'region',
    text: name,
    cells,
  }))

function keptRegions(puzzle: Sudoku, parts: readonly Part[]) {
  const painted = cellsOfType(parts, 'region')
  const regions = regionsOf(puzzle)
  const kept = regions.map((region, cell) => (painted.has(cell) ? region : null))
  // The solver works out a layout once for each list that it meets.
  return sameList(kept, regions) ? regions : kept
}

export const sudokuExplainer: KindExplainer<Sudoku> = {
  ...digits,
  parts: (puzzle) => [...digits.parts(puzzle), ...regionParts(puzzle)],
  cutTo: (puzzle, parts) => ({
    ...puzzle,
    givens: keptGivens(puzzle.givens, parts),
    ...(puzzle.cages && { cages: keptCages(puzzle.cages, parts) }),
    ...(isJigsaw(puzzle) && { regions: keptRegions(puzzle, parts) }),
  }),
}
