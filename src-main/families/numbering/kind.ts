import { cellName } from '@shared/base/grid'
import { givensInForce } from '@shared/families/numbering/board'
import { rulesOf } from '@shared/kinds'
import { gridAskedBy, sizeRefusal } from '@shared/puzzles/generation'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { learningProber } from '@main/engines/solutions'
import { cellsOfType, partsOfType, type Explainer, type Part } from '@main/interfaces/explainer'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import type { Kind } from '@main/interfaces/kind'
import { entriesOf } from '@main/solving/rule-reasoner'
import { keptRegions, largestFirst, regionParts } from '../regions/parts'
import { numberEncoding } from './encoding'
import type { Numbered, NumberingGenre } from './genre'
import { ladderOf, numberReasoner } from './logic'
import { completed, numberRepairer } from './repairer'

const explainerFor = (genre: NumberingGenre): Explainer<Numbered> => ({
  prober: (puzzle) => learningProber(numberEncoding(puzzle, genre)),
  parts: (puzzle) => [
    ...largestFirst(regionParts(puzzle)),
    ...givensInForce(puzzle).flatMap((digit, cell): Part[] =>
      digit
        ? [{ type: 'given', text: `the ${digit} in ${cellName(puzzle, cell)}`, cells: [cell] }]
        : [],
    ),
  ],
  cutTo(puzzle, parts) {
    const given = cellsOfType(parts, 'given')
    const givens = puzzle.givens.map((digit, cell) => (given.has(cell) ? digit : 0))
    return { ...puzzle, regions: keptRegions(puzzle.regions, parts) as Numbered['regions'], givens }
  },
  reason(core, parts) {
    const [clash] = rulesOf(core).clashes(core, givensInForce(core))
    if (clash) return clash.text
    const regions = partsOfType(parts, 'region')
    if (parts.length === 2 && regions.length === 2)
      return `${regions[0].text} and ${regions[1].text} cannot both be numbered, since ${genre.reason}`
  },
})

const generatorFor = (genre: NumberingGenre): PuzzleGenerator<Numbered> => ({
  refusal: sizeRefusal,
  allowance: ({ size, height = size }) => 2e7 + 1e5 * size * height,
  keptByEdits: ['symmetry'],
  attempt(request, random, budget) {
    const { kind, difficulty, maxRegion, symmetry = 'none' } = request
    const blank = {
      ...blankPuzzle(kind, gridAskedBy(request)),
      ...(symmetry !== 'none' && { symmetry }),
    }
    return completed(
      blank as Numbered,
      genre,
      { locked: new Set(), random, budget },
      difficulty,
      maxRegion,
    )
  },
})

/** A whole kind, from how far apart equal digits must be. */
export function numberingKind<P extends Numbered>(genre: NumberingGenre): Kind<P> {
  const explainer = explainerFor(genre)
  const kind: Kind<Numbered> = {
    encode: (puzzle) => numberEncoding(puzzle, genre),
    reason: (puzzle) => numberReasoner(puzzle, genre),
    techniques: entriesOf(ladderOf(genre)),
    explainer,
    repairer: numberRepairer(genre, explainer),
    generator: generatorFor(genre),
  }
  // Every edit keeps a puzzle's kind.
  return kind as unknown as Kind<P>
}
