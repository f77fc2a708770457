import { MAX_PACK_PUZZLES, TOO_MANY_PUZZLES, type Collected } from '@shared/puzzles/pack'
import type { ReadOptions } from './format'
import { readPuzzles } from './index'

const MESSAGES_KEPT = 10

/** Reads a whole text, and sorts what it holds into puzzles and faults. */
export function collect(text: string, options: ReadOptions = {}): Collected {
  const { details, entries } = readPuzzles(text, options)
  const collected: Collected = { details, puzzles: [], faults: [], unread: 0, warnings: [] }
  /** The lines that each warning is about, so that one that repeats cannot hide the others. */
  const warned = new Map<string, number[]>()
  for (const entry of entries) {
    if ('puzzle' in entry) {
      collected.puzzles.push(entry.puzzle)
      for (const { text, line } of entry.warnings ?? []) {
        if (!warned.get(text)?.push(line)) warned.set(text, [line])
      }
    } else {
      if (++collected.unread <= MESSAGES_KEPT)
        collected.faults.push(`line ${entry.line}: ${entry.error}`)
      collected.kinds ??= entry.kinds
    }
    if (collected.puzzles.length + collected.unread > MAX_PACK_PUZZLES)
      throw new Error(TOO_MANY_PUZZLES)
  }
  for (const [text, [line, ...others]] of [...warned].slice(0, MESSAGES_KEPT)) {
    const more = others.length > 0 ? ` and ${others.length} more` : ''
    collected.warnings.push(`line ${line}${more}: ${text}`)
  }
  if (warned.size > MESSAGES_KEPT)
    collected.warnings.push(`and ${warned.size - MESSAGES_KEPT} more`)
  return collected
}
