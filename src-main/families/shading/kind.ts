import { spelled } from '@shared/base/words'
import { gridAskedBy } from '@shared/puzzles/generation'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { learningProber } from '@main/engines/solutions'
import type { Explainer } from '@main/interfaces/explainer'
import type { Kind } from '@main/interfaces/kind'
import { entriesOf } from '@main/solving/rule-reasoner'
import type { Painted } from '../regions/painting'
import { keptRegions, largestFirst, regionParts } from '../regions/parts'
import type { ShadingGenre } from './genre'
import { shadingReasoner } from './logic'
import { shadingRepairer } from './repairer'

/** A whole kind, from its rules and its techniques. */
export function shadingKind<P extends Painted>(genre: ShadingGenre<P>): Kind<P> {
  const { share, encode, ladder } = genre
  const explainer: Explainer<P> = {
    prober: (puzzle) => learningProber(encode(puzzle)),
    parts: (puzzle) => largestFirst(regionParts(puzzle)),
    cutTo: (puzzle, parts) => ({ ...puzzle, regions: keptRegions(puzzle.regions, parts) }),
    reason: (core, parts, whole) =>
      parts.length === 1 && parts[0].cells.length < share
        ? `${parts[0].text} is too small for ${spelled(share)} shaded cells`
        : genre.reason(core, parts, whole),
  }

  return {
    encode,
    reason: (puzzle) => shadingReasoner(puzzle, ladder),
    techniques: entriesOf(ladder),
    explainer,
    symmetricDrafts: {
      options: [],
      blank: (request) => blankPuzzle(request.kind, gridAskedBy(request)) as P,
    },
    repairer: shadingRepairer(genre, explainer),
  }
}
