import type { DigitBoard } from '@shared/families/digits/board'
import type { Encoding } from '@main/engines/encoding'
import type { CellModel } from '@main/solving/model'
import { digitModel } from './model'
import { digitPatience, hasOnlyLabels, searchDigits } from './search'

/** The solving that KenKen and Sudoku share. */
export const digitEncoding = (board: DigitBoard, asp: Encoding['asp']): Encoding<CellModel> => ({
  model: (budget) => digitModel(board, budget),
  legend: () => ({
    variables: board.size ** 3,
    lines: [
      `Variable (row - 1) * ${board.size ** 2} + (column - 1) * ${board.size} + digit is true when that cell holds that digit.`,
    ],
  }),
  asp,
  fastPath: {
    search: (budget, visit) => searchDigits(board, budget, visit),
    patience: digitPatience(board),
    lead: hasOnlyLabels(board) ? 2 : 16,
  },
})
