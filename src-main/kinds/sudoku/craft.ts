import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { KindCraft } from '../craft'
import { sudokuReasoner } from './reasoner'

export const sudokuCraft = { reason: sudokuReasoner } as KindCraft<Sudoku>
