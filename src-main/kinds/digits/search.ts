import type { DigitBoard } from '@shared/kinds/digits/board'
import type { Budget } from '../../solving/budget'
import { enumerate } from '../../solving/enumerate'
import { Learner } from '../../solving/learner/learner'
import type { Visit } from '../../solving/model'
import { digitModel } from './model'

export const digitPatience = ({ size }: DigitBoard): number => 100 * size ** 3

export function searchDigits(board: DigitBoard, budget: Budget, visit: Visit): void {
  const model = digitModel(board)
  enumerate(model, new Learner(model), budget, visit)
}
