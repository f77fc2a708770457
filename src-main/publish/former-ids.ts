import { createHash } from 'node:crypto'
import { range } from '@shared/base/lists'
import { rulesOf, type Puzzle } from '@shared/kinds'

const hashOf = (text: string) => createHash('sha256').update(text).digest()

/** Past this many extra keys, their choices are too many to list. */
const MOST_COMBINED = 5

/** Every choice of a few keys. Of more, those that were there before the later ones were added. */
const choicesOf = (keys: string[]): string[][] =>
  keys.length > MOST_COMBINED
    ? range(keys.length + 1).map((count) => keys.slice(0, count))
    : range(2 ** keys.length).map((bits) => keys.filter((_, i) => (bits >> i) & 1))

/**
 * Version 1 hashed every key but five, known or not. Any that is no part of the board may have been
 * added since, so there is an id for each choice of those.
 */
export function formerIds(puzzle: Puzzle): string[] {
  const { title, author, notes, locked, pinned, ...hashed } = puzzle
  const isExtra = (key: string) => key !== 'kind' && !Object.hasOwn(rulesOf(puzzle).keys, key)
  return choicesOf(Object.keys(hashed).filter(isExtra)).map((chosen) => {
    const entries = Object.entries(hashed).filter(([key]) => !isExtra(key) || chosen.includes(key))
    return hashOf(JSON.stringify(Object.fromEntries(entries))).toString('base64url', 0, 12)
  })
}
