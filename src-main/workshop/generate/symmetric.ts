import { Random } from '@shared/base/random'
import { listed } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import { unusualOptions, type GenerateRequest } from '@shared/puzzles/generation'
import type { PuzzleGenerator, SymmetricDrafts } from '@main/interfaces/generator'
import { Budget } from '@main/solving/budget'
import { completion } from '../repair/completion'
import { Session } from '../repair/session'

/** Makes boards with symmetric walls, within the limits of the kind's `usual` generator. */
export function symmetricGenerator(
  usual: PuzzleGenerator<Puzzle>,
  drafts: SymmetricDrafts<Puzzle>,
): PuzzleGenerator<Puzzle> {
  const draftFor = (request: GenerateRequest) => ({
    ...drafts.blank(request),
    symmetry: request.symmetry,
  })
  return {
    refusal(request) {
      const others = unusualOptions(request, ['symmetry', ...drafts.options])
      if (others.length > 0)
        return `A symmetry cannot be combined with ${listed(
          others.map(({ label }) => `“${label}”`),
          'or',
        )}`
      const refusal = usual.refusal(request)
      if (refusal) return refusal
      const { original, repairer, budget } = new Session(
        draftFor(request),
        new Random(1),
        new Budget(),
      )
      const fault = repairer.design?.fault?.(original, budget)
      const nearest = fault?.nearest?.symmetry
      return (
        fault && `${fault.text}${nearest ? `; the nearest symmetry that works is ${nearest}` : ''}`
      )
    },
    allowance: usual.allowance,
    keptByEdits: ['symmetry', ...(usual.keptByEdits ?? [])],
    attempt(request, random, budget) {
      const puzzle = completion(new Session(draftFor(request), random, budget), request.difficulty)
      return puzzle && (drafts.isWellShaped?.(puzzle, request) ?? true) ? puzzle : null
    },
  }
}
