import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { KindCraft } from '../craft'

export const sudokuCraft = {} as KindCraft<Sudoku>
