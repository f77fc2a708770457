import * as v from 'valibot'
import { describeIssue } from '@shared/board/fields'
import type { Constraint } from '@shared/constraints'
import { constraintList, hasSwitchValue } from '@shared/constraints/lists'
import { puzzleSchema } from '@shared/puzzles/puzzle'

const constrained = v.looseObject({ kind: v.literal('sudoku'), constraints: v.unknown() })

const readablyConstrained = v.looseObject({ ...constrained.entries, constraints: constraintList })

interface Migrated {
  puzzle: unknown
  warning?: string
}

/** Up to version 2, a rule of the whole board held whatever `value` it had. */
function withoutSwitchValues(puzzle: unknown): Migrated {
  const parsed = v.safeParse(readablyConstrained, puzzle)
  if (!parsed.success) return { puzzle }
  const { output: stored } = parsed
  const isStray = (each: Constraint) =>
    hasSwitchValue(each) && typeof Object(each).value !== 'number'
  const stray = stored.constraints.find(isStray)
  if (!stray) return { puzzle }
  const constraints = stored.constraints.map((each) => {
    const { value, ...rest } = Object(each)
    return isStray(each) ? { ...rest, formerValue: value } : each
  })
  const warning = `the rule "${stray.type}" holds while it is listed; its "value" is kept as "formerValue"`
  return { puzzle: { ...stored, constraints }, warning }
}

/** Version 1 kept any key that it did not know, so its `constraints` may be unreadable. */
function withReadableConstraints(puzzle: unknown): Migrated {
  if (!v.is(constrained, puzzle)) return { puzzle }
  const { issues } = v.safeParse(puzzleSchema, puzzle, { abortEarly: true })
  if (!issues) return { puzzle }
  const { constraints, ...rest } = puzzle
  return {
    puzzle: { ...rest, formerConstraints: constraints },
    warning: `${describeIssue(issues[0])}, so none is applied; they are kept as "formerConstraints"`,
  }
}

/** A stored puzzle as the newest version has it. What that would refuse is kept under another name. */
export function migrated(puzzle: unknown, version: unknown): Migrated {
  if (version !== 1 && version !== 2) return { puzzle }
  const second = withoutSwitchValues(puzzle)
  return version === 1 ? { ...second, ...withReadableConstraints(second.puzzle) } : second
}
