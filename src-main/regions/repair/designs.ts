import { patternOf, symmetryOf, withDesign } from '@shared/board/design'
import { imagesOf, isPartitionSymmetric, orbitOf, SYMMETRY_LABELS } from '@shared/board/symmetry'
import { givenValues, withClues } from '@shared/regions/clues'
import { valuesOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { undoneTogether } from '@main/families/orbit-changes'
import type { Design, Repairer } from '@main/interfaces/repairer'
import { givensCustomOf } from '../generate/customs'
import { symmetryFault } from '../generate/impossibility'

type Edits = Repairer<RegionPuzzle>

const isGiven = (puzzle: RegionPuzzle) => givenValues(puzzle).map((value) => value !== null || null)

/** Keeps the givens on the marked cells. */
function patternRepairer(base: Edits, original: RegionPuzzle): Edits | undefined {
  const pattern = new Set(patternOf(original, original))
  if (pattern.size === 0) return undefined
  const holds = (puzzle: RegionPuzzle) =>
    isGiven(puzzle).every((given, cell) => !!given === pattern.has(cell))
  const without = withDesign(original, 'pattern', undefined)
  return { ...base, design: { name: 'the pattern of givens', without, holds } }
}

/** Where givens are the main clues the symmetry is theirs, and otherwise it is the walls'. */
function symmetricRepairer(base: Edits, original: RegionPuzzle): Edits | undefined {
  const symmetry = symmetryOf(original, original)
  if (!symmetry) return undefined
  const images = imagesOf(original, symmetry)
  const isOnGivens = givensCustomOf(original) === 'usual'
  const design: Design<RegionPuzzle> = {
    name: `the ${SYMMETRY_LABELS[symmetry]} symmetry${isOnGivens ? ' of the givens' : ''}`,
    without: withDesign(original, 'symmetry', undefined),
    holds: (puzzle) => isPartitionSymmetric(images, isOnGivens ? isGiven(puzzle) : puzzle.regions),
    fault: symmetryFault,
  }
  return {
    ...base,
    design,
    changes: (before, after) => undoneTogether(base.changes(before, after), images),
    editsAt: (attempt, cell, locked) =>
      base.editsAt(attempt, cell, locked).map((edited) => {
        if (!isOnGivens) return edited
        const values = valuesOf(edited, attempt.answer)
        const isOn = isGiven(edited)[cell]
        const orbit = orbitOf(images, cell)
        return withClues(
          edited,
          orbit.map((at) => ({ key: 'givens', at, value: isOn && values[at] })),
        )
      }),
  }
}

export const designedRepairer = (base: Edits, puzzle: RegionPuzzle): Edits | undefined =>
  patternRepairer(base, puzzle) ?? symmetricRepairer(base, puzzle)
