import { optionFault, type GenerateRequest } from '@shared/generation'
import { RULES, type Puzzle } from '@shared/kinds'
import { Random } from '@shared/random'
import { craftOf } from '../kinds/crafts'
import { provedVerdict } from '../kinds/solutions'
import type { Budget } from '../solving/budget'
import { climb } from '../solving/reasoning'

function isAsAsked(puzzle: Puzzle, request: GenerateRequest, budget: Budget): boolean {
  const { reason, generator } = craftOf(request)
  const waived = generator.waives?.(request)
  const verdict = provedVerdict(puzzle, budget)
  if (waived === 'uniqueness') return verdict !== 'none'
  if (verdict !== 'unique' || waived) return verdict === 'unique'
  const { difficulty } = request
  const needed = climb(
    reason(puzzle),
    budget,
    !difficulty || difficulty === 'insane' ? 'extreme' : difficulty,
  )
  return difficulty ? (needed ?? 'insane') === difficulty : needed !== null
}

/** A puzzle that depends only on the request and the seeds. Throws the reason if there is none. */
export function generate(
  request: GenerateRequest,
  seeds: (number | string)[],
  budget: Budget,
): Puzzle {
  const { generator } = craftOf(request)
  const refusal = optionFault(request) ?? generator.refusal(request)
  if (refusal) throw new Error(refusal)
  const random = new Random(...seeds, request.difficulty ?? '')
  let tries = 0
  const found = budget.attempt({ work: generator.allowance(request) }, (share) => {
    for (;;) {
      tries++
      share.spend(20)
      const puzzle = generator.attempt(request, random, share)
      if (puzzle && isAsAsked(puzzle, request, share)) return puzzle
    }
  })
  if (found) return found
  const { kind, size, difficulty = 'suitable' } = request
  throw new Error(
    `No ${difficulty} ${size}×${size} ${RULES[kind].label} turned up in ${tries} tries; it is rare or impossible with these options`,
  )
}
