import { cellName } from '@shared/base/grid'
import { partsOfType, type Explainer, type Part } from '@main/interfaces/explainer'
import { describeConstraint, isException, withOnly } from '@shared/constraints/lists'
import { SHADED } from '@shared/families/shading/board'
import { clashes, givensInForce } from '@shared/regions/clashes'
import { cellsAt, cluesOn, withoutClues, type Clue } from '@shared/regions/clues'
import { hasNumbers, ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { boardOf } from '@shared/regions/ruled-board'
import { sentenceOf } from '@shared/regions/text'
import { learningProber } from '@main/engines/solutions'
import { keptRegions, largestFirst, regionParts } from '@main/families/regions/parts'
import { rulesAtFault } from './search/clashing-rules'
import { encode } from './search/encoding'

/** "r1c2", or "row 3". */
export function placeOf(puzzle: RegionPuzzle, { key, at }: Clue): string {
  if (key === 'rowClues' || key === 'columnClues') return `${key.replace('Clues', '')} ${at + 1}`
  return cellName(puzzle, at)
}

export function typeOf(puzzle: RegionPuzzle, { key, value }: Clue): Part['type'] {
  if (key !== 'givens') return 'clue'
  return hasNumbers(puzzle) || value === SHADED ? 'given' : 'blocked cell'
}

/** "the clue 3", "the 3" or "the block". */
export function nounOf(puzzle: RegionPuzzle, clue: Clue): string {
  if (clue.key !== 'givens') return `the clue ${clue.value}`
  if (hasNumbers(puzzle)) return `the ${clue.value}`
  return clue.value === SHADED ? `the given ${boardOf(puzzle).words.shaded}` : 'the block'
}

const partFor = (puzzle: RegionPuzzle, clue: Clue): Part => ({
  type: typeOf(puzzle, clue),
  text: `${nounOf(puzzle, clue)} ${clue.key.endsWith('Clues') ? 'of' : 'in'} ${placeOf(puzzle, clue)}`,
  cells: cellsAt(puzzle, clue),
})

function cutTo(puzzle: RegionPuzzle, parts: readonly Part[]): RegionPuzzle {
  const regions = keptRegions(puzzle.regions, parts) as RegionPuzzle['regions']
  const names = new Set(parts.map(({ text }) => text))
  const cut: RegionPuzzle = { ...puzzle, regions }
  const [before, after] = [boardOf(puzzle), boardOf(cut)]
  // A cell that has lost its digits would count as 0, and so change what a line's sum says.
  const isSpoilt = (clue: Clue) =>
    cellsAt(puzzle, clue).some((cell) => before.isPlayed(cell) && !after.isPlayed(cell))
  const gone = cluesOn(puzzle).filter(
    (clue) => !names.has(partFor(puzzle, clue).text) || isSpoilt(clue),
  )
  const constraints = hasNumbers(puzzle) && puzzle.constraints
  const kept = partsOfType(parts, 'constraint').flatMap(({ constraint }) => constraint ?? [])
  return withoutClues(
    constraints ? { ...cut, constraints: withOnly(constraints, kept) } : cut,
    gone,
  )
}

function reason(core: RegionPuzzle, parts: readonly Part[]): string | undefined {
  const [clash] = clashes(core, givensInForce(core))
  if (clash) return clash.cells.length > 0 ? clash.text : `${clash.text}, and has no room`
  if (parts.length === 0) return 'no board of this shape can obey the rules'
}

export const explainer: Explainer<RegionPuzzle> = {
  prober: (puzzle) => learningProber(encode(puzzle)),
  parts(puzzle) {
    const constraints = (hasNumbers(puzzle) && puzzle.constraints) || []
    return [
      ...largestFirst(regionParts(puzzle)),
      ...cluesOn(puzzle).map((clue) => partFor(puzzle, clue)),
      ...constraints.map((constraint): Part => ({
        type: 'constraint',
        ...describeConstraint(puzzle, constraint),
        constraint,
        isFixed: isException(constraint, constraints),
      })),
    ]
  },
  cutTo,
  rulesAtFault: (core, budget) =>
    rulesAtFault(core, budget).map((rule) => sentenceOf(ruleSetOf(core), rule, core)),
  reason,
}
