import { withArticle } from '@shared/base/words'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { forPlayers } from '@shared/puzzles/for-players'
import type { TextFormat } from '@shared/puzzles/format-names'
import { unreadKeyFaults } from '@shared/puzzles/house-rules'
import { fingerprintOf } from '@shared/puzzles/puzzle'
import { tathamLink } from './codes/tatham'
import { readPuzzles, writePuzzles } from './registry'
import { CannotCarry, CannotCarryKind } from './writer'

/** One puzzle as something to paste into a message. Each list has the best format first. */

const LINK_FORMATS: TextFormat[] = ['sudokupad', 'keen', 'solo', 'puzzlink']

/** A pipe list is left out, since it loses the tiles' turns and is longer than JSON. */
const READABLE_FORMATS: TextFormat[] = ['grid', 'keen', 'solo', 'puzzlink']

function textIn(format: TextFormat, puzzle: Puzzle): string | CannotCarry {
  try {
    return writePuzzles(format, { title: '', puzzles: [puzzle] }).replace(/\n$/, '')
  } catch (error) {
    if (error instanceof Error && error.cause instanceof CannotCarry) return error.cause
    throw error
  }
}

/** A link that plays the puzzle in a browser. Throws the reason if there can be none. */
export function linkOf(puzzle: Puzzle): string {
  let obstacle: string | undefined
  for (const format of LINK_FORMATS) {
    const text = textIn(format, puzzle)
    if (text instanceof CannotCarryKind) continue
    if (typeof text !== 'string') obstacle ??= text.message
    else return format === 'keen' || format === 'solo' ? tathamLink(format, text) : text
  }
  throw new Error(`No link can carry ${obstacle ?? withArticle(`${rulesOf(puzzle).label} puzzle`)}`)
}

/** A draft's grid may be taken for another kind, or for none. */
function readsBackAs(text: string, puzzle: Puzzle): boolean {
  const [entry, ...others] = readPuzzles(text).entries
  if (others.length > 0 || 'error' in entry || entry.puzzle.kind !== puzzle.kind) return false
  return fingerprintOf(entry.puzzle) === fingerprintOf(puzzle)
}

/** The most readable text that reads back as the same board: a grid, a code, or else JSON. */
export function plainTextOf(puzzle: Puzzle): string {
  for (const format of READABLE_FORMATS) {
    const text = textIn(format, puzzle)
    if (typeof text === 'string' && readsBackAs(text, puzzle)) return text
  }
  const [unread] = unreadKeyFaults(puzzle)
  if (unread) throw new Error(`${unread}, so the text would be of another puzzle`)
  return JSON.stringify(forPlayers(puzzle))
}
