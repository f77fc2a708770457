import { extname } from 'node:path'
import { messageOf } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import { MAX_FILE_BYTES, type Pack } from '@shared/puzzles/pack'
import { packText } from '@main/formats/json'
import { decodeText, readBytes } from '@main/storage/files'
import { writeWhole } from '@main/storage/writing'
import { warn } from './output'

/**
 * Writes new ids into the pack that was exported, and changes nothing else in it. `before` is its
 * puzzles as they were read, and `after` the same with their ids.
 */
export async function keepIds(
  [path, ...others]: string[],
  before: Puzzle[],
  after: Puzzle[],
): Promise<void> {
  const isPack = others.length === 0 && extname(path).toLowerCase() === '.regent'
  if (!isPack || after.every((puzzle, i) => puzzle === before[i])) return
  try {
    const stored = JSON.parse(decodeText(await readBytes(path, MAX_FILE_BYTES))) as Pack
    if (stored.puzzles?.length !== before.length)
      throw new Error('it is not the pack that was read')
    const puzzles = stored.puzzles.map((puzzle, i) =>
      after[i] === before[i] ? puzzle : { ...puzzle, id: after[i].id },
    )
    await writeWhole(path, packText({ ...stored, puzzles }))
  } catch (error) {
    warn(
      `the puzzles’ ids were not kept, so correcting one will change its link. ${messageOf(error)}`,
    )
  }
}
