import * as v from 'valibot'
import { listed } from '@shared/base/words'
import { describeIssue } from '@shared/board/fields'
import type { Constraint } from '@shared/constraints'
import { constraintList, hasSwitchValue } from '@shared/constraints/lists'
import { GENRE_NAMES, GENRES } from '@shared/genres'
import { formerKey } from '@shared/puzzles/house-rules'
import { puzzleSchema } from '@shared/puzzles/puzzle'
import { CLUE_KEYS } from '@shared/regions/clues'

const readablyConstrained = v.looseObject({
  kind: v.literal('sudoku'),
  constraints: constraintList,
})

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

/** The keys that a version kept without reading them, and that are read now. */
function unreadKeysIn(kind: unknown, version: 1 | 2): string[] {
  const genre = GENRE_NAMES.find((name) => name === kind)
  if (!genre) return kind === 'sudoku' && version === 1 ? ['constraints'] : []
  const ofFill = GENRES[genre].fill === 'numbers' ? ['constraints'] : ['givens', 'blocked']
  return ['holes', ...CLUE_KEYS, ...ofFill]
}

const issueIn = (puzzle: unknown) =>
  v.safeParse(puzzleSchema, puzzle, { abortEarly: true }).issues?.[0]

/** Sets aside each such key with which the puzzle would now be refused. */
function withReadableKeys(puzzle: unknown, keys: string[]): Migrated {
  const present = keys.filter((key) => key in Object(puzzle))
  const issue = present.length > 0 && issueIn(puzzle)
  if (!issue) return { puzzle }
  const renamed = (some: string[]) =>
    Object.fromEntries(
      Object.entries(Object(puzzle)).map(([key, value]) => [
        some.includes(key) ? formerKey(key) : key,
        value,
      ]),
    )
  const faulty = present.reduce((some, key) => {
    const fewer = some.filter((each) => each !== key)
    return issueIn(renamed(fewer)) ? some : fewer
  }, present)
  const names = listed(faulty.map((key) => `"${formerKey(key)}"`))
  return {
    puzzle: renamed(faulty),
    warning: `${describeIssue(issue)}, so none is applied; they are kept as ${names}`,
  }
}

/** A stored puzzle as the newest version has it. What that would refuse is kept under another name. */
export function migrated(puzzle: unknown, version: unknown): Migrated {
  if (version !== 1 && version !== 2) return { puzzle }
  const second = withoutSwitchValues(puzzle)
  const unread = unreadKeysIn(Object(puzzle).kind, version)
  return { ...second, ...withReadableKeys(second.puzzle, unread) }
}
