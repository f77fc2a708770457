import type { Customs } from '@shared/genres/genre'
import { gridAskedBy, sizeRefusal, type GenerateRequest } from '@shared/puzzles/generation'
import { blankOf, blankPuzzle, isSolved } from '@shared/puzzles/puzzle'
import { givensInForce } from '@shared/regions/clashes'
import { ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { longestSideOf } from '@shared/regions/typed-rules'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import { Budget } from '@main/solving/budget'
import { customsFor } from './customs'
import { impossibility } from './impossibility'
import { REFUSING_WORK } from './limits'
import { Setter } from './setter'

function draftFor(request: GenerateRequest): RegionPuzzle {
  const { kind, rules, holes, symmetry = 'none' } = request
  const grid = gridAskedBy(request)
  const blank = rules ? blankOf(rules, grid) : blankPuzzle(kind, grid)
  return {
    ...blank,
    ...(holes && { holes }),
    ...(symmetry !== 'none' && { symmetry }),
  } as RegionPuzzle
}

/** The usual size keeps its share of the largest. */
function withLargest(customs: Customs, most = customs.sizes.most): Customs {
  const { sizes } = customs
  return {
    ...customs,
    sizes: { ...sizes, usual: Math.round((sizes.usual * most) / sizes.most), most },
  }
}

export const generator: PuzzleGenerator<RegionPuzzle> = {
  refusal(request) {
    const draft = sizeRefusal(request) ?? draftFor(request)
    if (typeof draft === 'string') return draft
    const longest = longestSideOf(ruleSetOf(draft))
    if (Math.max(draft.width, draft.height) > longest)
      return `These rules have digits for a board up to ${longest}×${longest}`
    return new Budget().attempt({ work: REFUSING_WORK }, (share) => impossibility(draft, share))
  },
  allowance: ({ size, height = size }) => 1e7 + 2e5 * size * height,
  specimen: draftFor,
  keptByEdits: ['symmetry', 'maxRegion'],

  attempt(request, random, budget) {
    const draft = draftFor(request)
    const customs = withLargest(customsFor(draft, random, budget), request.maxRegion)
    const setter = new Setter(draft, customs, { locked: new Set(), random, budget })
    const made = setter.finished(request.difficulty)
    // A board that is solved as it stands is no puzzle.
    return made && !isSolved(made, givensInForce(made)) ? made : null
  },
}
