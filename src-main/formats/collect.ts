import { MAX_PACK_PUZZLES, TOO_MANY_PUZZLES, type Collected } from '@shared/pack'
import { readPuzzles } from '.'
import type { ReadOptions } from './format'

const MESSAGES_KEPT = 10

/** Reads a whole text, and sorts what it holds into puzzles and faults. */
export function collect(text: string, options: ReadOptions = {}): Collected {
  const { details, entries } = readPuzzles(text, options)
  const collected: Collected = { details, puzzles: [], faults: [], unread: 0, warnings: [] }
  let warned = 0
  for (const entry of entries) {
    if ('puzzle' in entry) {
      collected.puzzles.push(entry.puzzle)
      for (const { text, line } of entry.warnings ?? []) {
        if (++warned <= MESSAGES_KEPT) collected.warnings.push(`line ${line}: ${text}`)
      }
    } else {
      if (++collected.unread <= MESSAGES_KEPT)
        collected.faults.push(`line ${entry.line}: ${entry.error}`)
      collected.kinds ??= entry.kinds
    }
    if (collected.puzzles.length + collected.unread > MAX_PACK_PUZZLES)
      throw new Error(TOO_MANY_PUZZLES)
  }
  if (warned > MESSAGES_KEPT) collected.warnings.push(`and ${warned - MESSAGES_KEPT} more`)
  return collected
}
