import { basename } from 'node:path'
import type { EarlierPack } from '@shared/puzzles/earlier'
import { MAX_FILE_BYTES } from '@shared/puzzles/pack'
import { readPuzzles } from '@main/formats'
import { causeOf, decodeText, readBytes } from './files'
import { standingKey } from '@main/workshop/grade/canonical'

/** A list with a puzzle to a line may be longer than a pack. */
const MOST_BYTES = 4 * MAX_FILE_BYTES

/** One puzzle that cannot be read makes the whole a fault, since it might be the repeat. */
export async function readEarlier(path: string): Promise<EarlierPack> {
  try {
    const { details, entries } = readPuzzles(decodeText(await readBytes(path, MOST_BYTES)), {})
    const keys = Array.from(entries, (entry) => {
      if ('error' in entry) throw new Error(`line ${entry.line}: ${entry.error}`)
      return standingKey(entry.puzzle)
    })
    const title = details?.title.trim()
    return { name: title ? `“${title}” (${basename(path)})` : basename(path), keys }
  } catch (error) {
    return { name: path, keys: [], fault: causeOf(error) }
  }
}
