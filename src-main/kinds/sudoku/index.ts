import { square } from '@shared/base/grid'
import { sudokuRules } from '@shared/kinds/sudoku'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { hasDemands } from '@shared/puzzles/demands'
import type { Kind } from '@main/interfaces/kind'
import { sudokuEncoding } from './encoding'
import { sudokuExplainer } from './explainer'
import { givensGenerator } from './generate/generator'
import { killerGenerator } from './generate/killer-generator'
import { steeringAllowance } from './generate/steering'
import { variantGenerator } from './generate/variant-generator'
import { sudokuReasoner } from './logic/reasoner'
import { specimenFor, SUDOKU_TECHNIQUES, unmetNeed } from './logic/techniques'
import { sudokuRepairer } from './repair/repairer'

function generatorFor({ variant, method, constraints }: GenerateRequest) {
  if (constraints) return variantGenerator
  return variant === 'killer' && method !== 'density' ? killerGenerator : givensGenerator
}

export default {
  encode: sudokuEncoding,
  reason: sudokuReasoner,
  techniques: SUDOKU_TECHNIQUES,
  explainer: sudokuExplainer,
  repairer: sudokuRepairer,
  generator: {
    refusal: (request) => generatorFor(request).refusal(request) ?? unmetNeed(request),
    allowance: (request) =>
      generatorFor(request).allowance(request) +
      (hasDemands(request) ? steeringAllowance(request.size) : 0),
    steers: ({ constraints }) => !constraints,
    specimen: specimenFor,
    keptByEdits: ['constraints', 'variant'],
    attempt: (request, random, budget) => generatorFor(request).attempt(request, random, budget),
    waives: (request) => generatorFor(request).waives?.(request),
  },
  symmetricDrafts: {
    applies: ({ variant }) => variant === 'killer',
    options: ['variant'],
    // One cage is what makes a blank board a killer to the co-author.
    blank: ({ size }) => ({
      ...sudokuRules.blank(square(size)),
      cages: [{ cells: [0, 1], target: null }],
    }),
    isWellShaped: ({ size, cages = [] }) =>
      cages.filter(({ cells }) => cells.length === 1).length < size,
  },
} satisfies Kind<Sudoku>
