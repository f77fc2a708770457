import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { KindCraft } from '../craft'
import { givensGenerator } from './generator'
import { sudokuReasoner } from './reasoner'

export const sudokuCraft: KindCraft<Sudoku> = { reason: sudokuReasoner, generator: givensGenerator }
