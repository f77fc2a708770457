import { square } from '@shared/base/grid'
import { Random } from '@shared/base/random'
import { RULES, type Puzzle } from '@shared/kinds'
import { withOptionsRead, type GenerateRequest } from '@shared/puzzles/generation'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { provedVerdict } from '@main/engines/solutions'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { solveByLogic } from '@main/solving/reasoning'
import { completion } from '../repair/completion'
import { Session } from '../repair/session'

/** For a kind that has no generator of its own. */
const BY_COMPLETING: PuzzleGenerator<Puzzle> = {
  refusal({ kind, size }) {
    const {
      label,
      generator: { sizes },
    } = RULES[kind]
    const [min, max] = [sizes[0], sizes.at(-1)]
    return sizes.includes(size) ? undefined : `${label} is made from ${min}×${min} to ${max}×${max}`
  },
  allowance: ({ size }) => 1e6 + 5e3 * size ** 4,
  attempt: ({ kind, size, difficulty }, random, budget) =>
    completion(new Session(blankPuzzle(kind, square(size)), random, budget), difficulty),
}

function isAsAsked(puzzle: Puzzle, request: GenerateRequest, budget: Budget): boolean {
  const { reason, generator } = kindOf(request)
  const waived = generator?.waives?.(request)
  const verdict = provedVerdict(encodingOf(puzzle), budget)
  if (waived === 'uniqueness') return verdict !== 'none'
  if (verdict !== 'unique' || waived) return verdict === 'unique'
  const { difficulty } = request
  const needed = solveByLogic(
    reason(puzzle),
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
): Puzzle {
  const request = withOptionsRead(asked)
  const { generator = BY_COMPLETING } = kindOf(request)
  const refusal = generator.refusal(request)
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
