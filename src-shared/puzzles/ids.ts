import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { SYMMETRIES } from '@shared/base/cell-map'
import { today } from '@shared/base/days'
import { dateOf, idOf } from '@shared/board/schedule'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { boardKey, fingerprintOf, transformed } from './puzzle'

/** Follows from the rules alone: not from colours, details, or the numbering of regions or cages. */
function boardId(puzzle: Puzzle): string {
  const sorted = transformed(puzzle, SYMMETRIES[0])
  // A fingerprint may overlook which digit is which, and a player's answers cannot.
  const givens = rulesOf(puzzle).play.digits?.givens(puzzle)
  const text = `${puzzle.kind} ${fingerprintOf(sorted)} ${givens ?? ''}`
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 6))
}

/** Numbers each name that has come before, or is taken. */
function numbered(names: string[], taken = new Set<string>()): string[] {
  const counts = new Map<string, number>()
  return names.map((name) => {
    let [count, free] = [counts.get(name) ?? 1, name]
    while (taken.has(free)) free = `${name}-${++count}`
    counts.set(name, count)
    taken.add(free)
    return free
  })
}

/** What a page of version 2 called each puzzle, and what a new `id` starts from. */
export const boardIds = (puzzles: readonly Puzzle[]): string[] => numbered(puzzles.map(boardId))

/** Each puzzle's own `id`, or else a new one. Of two with the same, the first keeps it. */
export function lastingIds(puzzles: readonly Puzzle[], boards = boardIds(puzzles)): string[] {
  const taken = new Set<string>()
  const own = puzzles
    .map(idOf)
    .map((id) => (id && !taken.has(id) && taken.add(id) ? id : undefined))
  return own.map((id, i) => id ?? numbered([boards[i]], taken)[0])
}

/** The same object if it has that id, or uses the key for something else. */
export const withId = (puzzle: Puzzle, id: string): Puzzle =>
  idOf(puzzle) === id || (puzzle.id !== undefined && !idOf(puzzle)) ? puzzle : { ...puzzle, id }

/** A daily that is out may be on a page that was made before it had an id, and keeps that link. */
export function withLinkKept(before: Puzzle, after: Puzzle, idInPack: () => string): Puzzle {
  const date = before.id === undefined && after.id === undefined && dateOf(before)
  const isOut = date && date <= today() && rulesOf(before).problems(before).length === 0
  return isOut && boardKey(before) !== boardKey(after) ? withId(after, idInPack()) : after
}

/** For puzzles that join a pack. A copy is another puzzle, and must not take the first one's link. */
export function withoutIdsIn(pack: readonly Puzzle[], added: Puzzle[]): Puzzle[] {
  const taken = new Set(added.some(idOf) ? pack.flatMap((each) => idOf(each) ?? []) : [])
  return added.map((puzzle) => {
    const { id, ...rest } = puzzle
    return taken.has(idOf(puzzle) ?? '') ? (rest as Puzzle) : puzzle
  })
}
