import { patternOf, symmetryOf, withDesign } from '@shared/board/design'
import { imagesOf, SYMMETRY_LABELS } from '@shared/board/symmetry'
import type { Repairer } from '@main/interfaces/repairer'
import { areGivensSymmetric, withGivensMirrored } from '../givens'
import { undoneTogether } from '../orbit-changes'
import type { Numbered } from './genre'

const KEEPING_ODDS = 0.7

/** The same edits, with the givens kept symmetric. */
export function symmetricRepairer(
  base: Repairer<Numbered>,
  original: Numbered,
): Repairer<Numbered> | undefined {
  const symmetry = symmetryOf(original, original)
  if (!symmetry) return undefined
  const images = imagesOf(original, symmetry)
  return {
    ...base,
    design: {
      name: `the ${SYMMETRY_LABELS[symmetry]} symmetry of the givens`,
      without: withDesign(original, 'symmetry', undefined),
      holds: (puzzle) => areGivensSymmetric(puzzle, images),
    },
    changes: (before, after) => undoneTogether(base.changes(before, after), images),
    editsAt: (attempt, cell, locked) =>
      base
        .editsAt(attempt, cell, locked)
        .map((edited) => withGivensMirrored(attempt.puzzle, edited, attempt.answer, images)),
    approach(puzzle, context) {
      const near = base.approach(puzzle, context)
      return (
        near && {
          ...near,
          puzzle: withGivensMirrored(near.puzzle, near.puzzle, near.answer, images),
        }
      )
    },
  }
}

/** Keeps the givens on the marked cells, and so can only try other answers. */
export function patternRepairer(
  base: Repairer<Numbered>,
  original: Numbered,
): Repairer<Numbered> | undefined {
  const pattern = new Set(patternOf(original, original))
  if (pattern.size === 0) return undefined

  const approach: Repairer<Numbered>['approach'] = (puzzle, context) => {
    const isKept = (cell: number) =>
      context.locked.has(cell) || (pattern.has(cell) && context.random.chance(KEEPING_ODDS))
    const near = base.approach(
      { ...puzzle, givens: puzzle.givens.map((digit, cell) => (isKept(cell) ? digit : 0)) },
      context,
    )
    const givens = near?.answer.map((digit, cell) => (pattern.has(cell) ? digit : 0)) ?? []
    return near && { ...near, puzzle: { ...near.puzzle, givens } }
  }

  return {
    ...base,
    design: {
      name: 'the pattern of givens',
      without: withDesign(original, 'pattern', undefined),
      holds: ({ givens }) => givens.every((digit, cell) => digit > 0 === pattern.has(cell)),
    },
    editsAt: (attempt, cell, locked) =>
      base.editsAt(attempt, cell, locked).filter(({ givens }) => givens === attempt.puzzle.givens),
    approach,
    complete: (puzzle, context) =>
      approach(puzzle, { ...context, locked: new Set(puzzle.givens.keys()) })?.puzzle ?? null,
  }
}
