import * as v from 'valibot'
import { describeIssue } from '@shared/board/fields'
import { puzzleSchema } from '@shared/puzzles/puzzle'

const constrained = v.looseObject({ kind: v.literal('sudoku'), constraints: v.unknown() })

/**
 * A stored puzzle as the newest version has it. Version 1 kept any key that it did not know, so its
 * `constraints` may be unreadable, and is then kept under another name.
 */
export function migrated(puzzle: unknown, version: unknown): { puzzle: unknown; warning?: string } {
  if (version !== 1 || !v.is(constrained, puzzle)) return { puzzle }
  const { issues } = v.safeParse(puzzleSchema, puzzle, { abortEarly: true })
  if (!issues) return { puzzle }
  const { constraints, ...rest } = puzzle
  return {
    puzzle: { ...rest, formerConstraints: constraints },
    warning: `${describeIssue(issues[0])}, so none is applied; they are kept as "formerConstraints"`,
  }
}
