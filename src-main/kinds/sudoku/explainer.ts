import { isJigsaw, sudokuBoard } from '@shared/kinds/sudoku/board'
import { regionsOf, type Sudoku } from '@shared/kinds/sudoku/schema'
import {
  digitExplainer,
  keptCages,
  keptConstraints,
  keptGivens,
} from '@main/families/digits/explainer'
import { keptRegions, regionParts } from '@main/families/regions/parts'
import type { Explainer } from '@main/interfaces/explainer'
import { sudokuEncoding } from './encoding'

const digits = digitExplainer(sudokuBoard, sudokuEncoding)

export const sudokuExplainer: Explainer<Sudoku> = {
  ...digits,
  // Boxes are rules and not drawing, so only a jigsaw's regions are parts.
  parts: (puzzle) => [...digits.parts(puzzle), ...(isJigsaw(puzzle) ? regionParts(puzzle) : [])],
  cutTo: (puzzle, parts) => ({
    ...puzzle,
    givens: keptGivens(puzzle.givens, parts),
    ...(puzzle.cages && { cages: keptCages(puzzle.cages, parts) }),
    ...(puzzle.constraints && { constraints: keptConstraints(puzzle.constraints, parts) }),
    ...(isJigsaw(puzzle) && { regions: keptRegions(regionsOf(puzzle), parts) }),
  }),
}
