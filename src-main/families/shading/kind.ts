import { hasBit } from '@shared/base/bits'
import { cellName, square, type Grid } from '@shared/base/grid'
import { listed, spelled } from '@shared/base/words'
import { countOf, type Rule, type Statement } from '@shared/board/primitives'
import { regionUnits } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import { SHADED, shadedCells, shadedValues, UNSHADED } from '@shared/families/shading/board'
import { rulesOf } from '@shared/kinds'
import type { TechniqueEntry } from '@shared/puzzles/logic'
import { blankPuzzle, gridOf } from '@shared/puzzles/puzzle'
import { statementEncoding } from '@main/engines/encoding'
import { learningProber } from '@main/engines/solutions'
import type { Explainer } from '@main/interfaces/explainer'
import type { Kind } from '@main/interfaces/kind'
import { RuleReasoner, WHAT_IF_TECHNIQUES } from '@main/solving/rule-reasoner'
import type { SupposingWording } from '@main/solving/rule-trial'
import type { Painted } from '../regions/painting'
import { keptRegions, largestFirst, regionParts } from '../regions/parts'
import { shadingRepairer } from './repairer'

/** The mask that stands for a shaded cell in a primitive. */
export const IS_SHADED = 1 << SHADED

const REGION_COUNT: TechniqueEntry = {
  technique: 'Region count',
  difficulty: 'easy',
  text: 'A region that has all its shaded cells is empty elsewhere. One with just enough room is filled.',
}

function wordingFor(grid: Grid): SupposingWording {
  const names = (cells: Cells) => listed(cells.map((cell) => cellName(grid, cell)))
  return {
    holding: (cell, values) =>
      `${cellName(grid, cell)} is ${values === IS_SHADED ? 'shaded' : 'empty'}`,
    outcome(removed) {
      const losing = (value: number) =>
        removed.filter(([, lost]) => hasBit(lost, value)).map(([cell]) => cell)
      const [shaded, empty] = [losing(UNSHADED), losing(SHADED)]
      const clauses = [
        ...(shaded.length > 0 ? [`${names(shaded)} must be shaded`] : []),
        ...(empty.length > 0 ? [`${names(empty)} must be empty`] : []),
      ]
      return { text: clauses.join(', and '), placed: shaded.map((cell) => [cell, SHADED]) }
    },
  }
}

/** A whole kind from its rules beyond the first: that each region has `share` shaded cells. */
export function shadingKind<P extends Painted>(
  share: number,
  otherRules: (puzzle: P) => Rule[],
  otherTechniques: TechniqueEntry[],
): Kind<P> {
  const statementOf = (puzzle: P): Statement => ({
    grid: gridOf(puzzle),
    values: IS_SHADED | (1 << UNSHADED),
    rules: [
      ...regionUnits(puzzle).map(({ name, cells }) => ({
        technique: REGION_COUNT.technique,
        reason: `${name} needs just ${spelled(share)} shaded cells`,
        primitives: [countOf(cells, IS_SHADED, share)],
      })),
      ...otherRules(puzzle),
    ],
    solutionOf: shadedCells,
    valuesOf: (solution) => shadedValues(puzzle, solution),
  })
  const encode = (puzzle: P) => statementEncoding(statementOf(puzzle), rulesOf(puzzle).label)

  const explainer: Explainer<P> = {
    prober: (puzzle) => learningProber(encode(puzzle)),
    parts: (puzzle) => largestFirst(regionParts(puzzle)),
    cutTo: (puzzle, parts) => ({ ...puzzle, regions: keptRegions(puzzle.regions, parts) }),
    reason(_, [part, ...others]) {
      if (part && others.length === 0 && part.cells.length < share)
        return `${part.text} is too small for ${spelled(share)} shaded cells`
    },
  }

  return {
    encode,
    reason: (puzzle) => new RuleReasoner(statementOf(puzzle), wordingFor(gridOf(puzzle))),
    techniques: [REGION_COUNT, ...otherTechniques, ...WHAT_IF_TECHNIQUES],
    explainer,
    symmetricDrafts: {
      options: [],
      blank: ({ kind, size }) => blankPuzzle(kind, square(size)) as P,
    },
    repairer: shadingRepairer({ encode, explainer }, share),
  }
}
