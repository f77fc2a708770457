import { Random } from '@shared/base/random'
import { RULES, type Puzzle } from '@shared/kinds'
import { withOptionsRead, type GenerateRequest } from '@shared/puzzles/generation'
import { isMadeToOrder, orderText } from '@shared/puzzles/order'
import { provedVerdict } from '@main/engines/solutions'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget, Limits } from '@main/solving/budget'
import { missOf } from '@main/solving/order'
import { solveByLogic } from '@main/solving/reasoning'
import { withOrderRead } from '../order/reading'
import { BY_COMPLETING, symmetricGenerator } from './by-completing'
import { byEditing } from './by-editing'

function generatorFor(request: GenerateRequest): PuzzleGenerator<Puzzle> {
  const { generator = BY_COMPLETING, symmetricDrafts } = kindOf(request)
  const { symmetry = 'none' } = request
  return symmetricDrafts && symmetry !== 'none' && (symmetricDrafts.applies?.(request) ?? true)
    ? symmetricGenerator(generator, symmetricDrafts)
    : generator
}

function isAsAsked(puzzle: Puzzle, request: GenerateRequest, budget: Budget): boolean {
  const { reason, generator } = kindOf(request)
  const waived = generator?.waives?.(request)
  const verdict = provedVerdict(encodingOf(puzzle), budget)
  if (waived === 'uniqueness') return verdict !== 'none'
  if (verdict !== 'unique' || waived) return verdict === 'unique'
  const reasoner = reason(puzzle, { isUnique: true })
  if (isMadeToOrder(request)) return missOf(reasoner, request, budget) === 0
  const { difficulty } = request
  const needed = solveByLogic(
    reasoner,
    budget,
    !difficulty || difficulty === 'insane' ? 'extreme' : difficulty,
  )
  return difficulty ? (needed ?? 'insane') === difficulty : needed !== null
}

/** A puzzle that depends only on the request and the seeds. Throws the reason if there is none. */
export function generate(
  asked: GenerateRequest,
  seeds: (number | string)[],
  budget: Budget,
  onProgress?: Limits['onProgress'],
): Puzzle {
  const request = withOrderRead(withOptionsRead(asked), asked.kind)
  const usual = generatorFor(request)
  const generator = isMadeToOrder(request) && !usual.steers?.(request) ? byEditing(usual) : usual
  const refusal = generator.refusal(request)
  if (refusal) throw new Error(refusal)
  if (isMadeToOrder(request) && generator.waives?.(request))
    throw new Error('This method does not grade its puzzles, so it cannot make them to order')
  const random = new Random(...seeds, request.difficulty ?? '')
  let tries = 0
  const found = budget.attempt({ work: generator.allowance(request), onProgress }, (share) => {
    for (;;) {
      tries++
      share.spend(20)
      const puzzle = generator.attempt(request, random, share)
      if (puzzle && isAsAsked(puzzle, request, share)) return puzzle
    }
  })
  if (found) return found
  const { kind, size, height = size, difficulty = 'suitable' } = request
  const wanted = isMadeToOrder(request) ? ` that ${orderText(request)}` : ''
  throw new Error(
    `No ${difficulty} ${size}×${height} ${RULES[kind].label}${wanted} turned up in ${tries} tries; it is rare or impossible with these options`,
  )
}
