import { patternOf, withDesign } from '@shared/board/design'
import { isPartitionSymmetric, orbitOf } from '@shared/board/symmetry'
import { givenValues, withClues } from '@shared/regions/clues'
import { valuesOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { imagesFor, mirroredRepairer } from '@main/families/symmetry'
import type { Repairer } from '@main/interfaces/repairer'
import { givensCustomOf } from '../generate/customs'
import { wallsFault } from '../generate/impossibility'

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
  const images = imagesFor(original)
  const isOnGivens = givensCustomOf(original) === 'usual'
  return mirroredRepairer(base, original, {
    holds: (puzzle) => isPartitionSymmetric(images, isOnGivens ? isGiven(puzzle) : puzzle.regions),
    fault: wallsFault,
    mirrored({ answer }, edited, cell) {
      if (!isOnGivens) return edited
      const [values, isOn] = [valuesOf(edited, answer), isGiven(edited)[cell]]
      return withClues(
        edited,
        orbitOf(images, cell).map((at) => ({ key: 'givens', at, value: isOn && values[at] })),
      )
    },
  })
}

export const designedRepairer = (base: Edits, puzzle: RegionPuzzle): Edits | undefined =>
  patternRepairer(base, puzzle) ?? symmetricRepairer(base, puzzle)
