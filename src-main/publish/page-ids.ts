import { createHash } from 'node:crypto'
import { SYMMETRIES } from '@shared/base/cell-map'
import { range } from '@shared/base/lists'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { fingerprintOf, transformed } from '@shared/puzzles/puzzle'

const hashOf = (text: string) => createHash('sha256').update(text).digest()

/** Follows from the rules alone: not from colours, details, or the numbering of regions or cages. */
function boardId(puzzle: Puzzle): string {
  const sorted = transformed(puzzle, SYMMETRIES[0])
  // A fingerprint may overlook which digit is which, and a player's answers cannot.
  const givens = rulesOf(puzzle).play.digits?.givens(puzzle)
  return hashOf(`${puzzle.kind} ${fingerprintOf(sorted)} ${givens ?? ''}`).toString('hex', 0, 6)
}

/** A board that comes again in the same pack is numbered. */
export function pageIds(puzzles: Puzzle[]): string[] {
  const counts = new Map<string, number>()
  return puzzles.map(boardId).map((id) => {
    const count = (counts.get(id) ?? 0) + 1
    counts.set(id, count)
    return count > 1 ? `${id}-${count}` : id
  })
}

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
