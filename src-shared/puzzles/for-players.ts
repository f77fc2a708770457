import { memoizeWeakly } from '@shared/base/lists'
import { COMMON_ROLES } from '@shared/board/common-keys'
import type { KeyRole } from '@shared/board/key-role'
import type { Puzzle } from '@shared/kinds'
import { roleOf } from './puzzle'

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

/** An object keeps only the keys that the role names, however deep it lies. */
function namedIn(value: unknown, role: KeyRole<Puzzle>): unknown {
  if (!isObject(value)) return value
  if (Array.isArray(value))
    return value.some(isObject) ? value.map((item) => namedIn(item, role)) : value
  const named = role.shownKeys?.(value) ?? []
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => named.includes(key))
      .map(([key, inner]) => [key, namedIn(inner, role)]),
  )
}

function shownOf(puzzle: Puzzle, key: string): unknown {
  const role = roleOf(puzzle, key)
  if (!role) return COMMON_ROLES.get(key)?.shown?.(puzzle[key])
  return role.isPrivate ? undefined : namedIn(puzzle[key], role)
}

/** All of a puzzle that may leave the setter's hands. What no role names stays behind. */
export const forPlayers = memoizeWeakly((puzzle: Puzzle): Puzzle =>
  Object.fromEntries(
    Object.keys(puzzle)
      .map((key) => [key, shownOf(puzzle, key)])
      .filter(([, value]) => value !== undefined),
  ),
)
