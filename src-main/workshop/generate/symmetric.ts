import { listed } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import { unusualOptions, type GenerateRequest } from '@shared/puzzles/generation'
import { symmetryRefusal } from '@main/families/symmetry'
import type { PuzzleGenerator, SymmetricDrafts } from '@main/interfaces/generator'
import { kindOf } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { completion } from '../repair/narrowing'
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
      const labels = others.map(({ label }) => `“${label}”`)
      if (labels.length > 0) return `A symmetry cannot be combined with ${listed(labels, 'or')}`
      const draft = draftFor(request)
      const design = kindOf(draft).repairer.forDesign?.(draft)?.design
      return usual.refusal(request) ?? symmetryRefusal(design?.fault?.(draft, new Budget()))
    },
    allowance: usual.allowance,
    keptByEdits: ['symmetry', ...(usual.keptByEdits ?? [])],
    attempt(request, random, budget) {
      const puzzle = completion(new Session(draftFor(request), random, budget), request.difficulty)
      return puzzle && (drafts.isWellShaped?.(puzzle, request) ?? true) ? puzzle : null
    },
  }
}
