import { square } from '@shared/base/grid'
import type { Constraint } from '@shared/constraints'
import { describeConstraint } from '@shared/constraints/lists'
import type { Change } from '@main/interfaces/repairer'

interface Constrained {
  size: number
  constraints?: Constraint[]
}

/** Dearer than any change to a given, since a constraint is the heart of a design. */
const REMOVAL_WEIGHT = 2.5

export const withoutConstraints = <P extends Constrained>(
  puzzle: P,
  isDropped: (constraint: Constraint) => boolean,
): P =>
  puzzle.constraints?.some(isDropped)
    ? { ...puzzle, constraints: puzzle.constraints.filter((each) => !isDropped(each)) }
    : puzzle

export function constraintChanges<P extends Constrained>(before: P, after: P): Change<P>[] {
  const all = before.constraints ?? []
  return all
    .filter((constraint) => !after.constraints?.includes(constraint))
    .map((removed) => {
      const { text, cells } = describeConstraint(square(before.size), removed)
      return {
        text: `remove ${text}`,
        verb: 'remove',
        noun: 'constraint',
        cells,
        weight: REMOVAL_WEIGHT,
        undo: (edited) => ({
          ...edited,
          constraints: all.filter((each) => each === removed || edited.constraints?.includes(each)),
        }),
      }
    })
}
