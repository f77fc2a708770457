import { Random } from '@shared/base/random'
import { RULES, type Puzzle } from '@shared/kinds'
import { hasDemands, demandsText } from '@shared/puzzles/demands'
import { withOptionsRead, type GenerateRequest } from '@shared/puzzles/generation'
import { provedVerdict } from '@main/engines/solutions'
import { logicFor, type PuzzleGenerator } from '@main/interfaces/generator'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget, Limits } from '@main/solving/budget'
import { missOf } from '@main/solving/demands'
import { solveByLogic } from '@main/solving/reasoning'
import { withDemandsRead } from '../demands/reading'
import { byEditing } from './by-editing'
import { symmetricGenerator } from './symmetric'

function generatorFor(request: GenerateRequest): PuzzleGenerator<Puzzle> {
  const { generator, symmetricDrafts } = kindOf(request)
  const { symmetry = 'none' } = request
  return symmetricDrafts && symmetry !== 'none' && (symmetricDrafts.applies?.(request) ?? true)
    ? symmetricGenerator(generator, symmetricDrafts)
    : generator
}

export function isAsAsked(puzzle: Puzzle, request: GenerateRequest, budget: Budget): boolean {
  const { reason, generator } = kindOf(request)
  const waived = generator.waives?.(request)
  const verdict = provedVerdict(encodingOf(puzzle), budget)
  if (waived === 'uniqueness') return verdict !== 'none'
  if (verdict !== 'unique' || waived) return verdict === 'unique'
  const reasoner = reason(puzzle, { isUnique: true })
  if (hasDemands(request)) return missOf(reasoner, request, budget) === 0
  const { difficulty } = request
  const needed = solveByLogic(reasoner, budget, logicFor(difficulty ?? 'extreme'))
  return difficulty ? (needed ?? 'insane') === difficulty : needed !== null
}

/** A puzzle that depends only on the request and the seeds. Throws the reason if there is none. */
export function generate(
  asked: GenerateRequest,
  seeds: (number | string)[],
  budget: Budget,
  onProgress?: Limits['onProgress'],
): Puzzle {
  const request = withDemandsRead(withOptionsRead(asked), asked.kind)
  const usual = generatorFor(request)
  const generator = hasDemands(request) && !usual.steers?.(request) ? byEditing(usual) : usual
  const refusal = generator.refusal(request)
  if (refusal) throw new Error(refusal)
  if (hasDemands(request) && generator.waives?.(request))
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
  const wanted = hasDemands(request) ? ` that ${demandsText(request)}` : ''
  throw new Error(
    `No ${difficulty} ${size}×${height} ${request.rules?.name?.trim() || RULES[kind].label}${wanted} turned up in ${tries} tries; it is rare or impossible with these options`,
  )
}
