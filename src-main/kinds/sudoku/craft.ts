import type { GenerateRequest } from '@shared/generation'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { KindCraft } from '../craft'
import { givensGenerator } from './generator'
import { killerGenerator } from './killer-generator'
import { sudokuReasoner } from './reasoner'

const generatorFor = ({ variant, method }: GenerateRequest) =>
  variant === 'killer' && method !== 'density' ? killerGenerator : givensGenerator

export const sudokuCraft: KindCraft<Sudoku> = {
  reason: sudokuReasoner,
  generator: {
    refusal: (request) => generatorFor(request).refusal(request),
    allowance: (request) => generatorFor(request).allowance(request),
    attempt: (request, random, budget) => generatorFor(request).attempt(request, random, budget),
    waives: (request) => generatorFor(request).waives?.(request),
  },
}
