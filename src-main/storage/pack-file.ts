import { basename, parse } from 'node:path'
import type { Puzzle } from '@shared/kinds'
import { MAX_FILE_BYTES, MAX_PACK_PUZZLES, type Pack } from '@shared/pack'
import { readPuzzles } from '../formats'
import { causeOf, decodeText, readBytes } from './files'

export interface PackFile {
  pack: Pack
  /** False for an imported file, which a save must not write over. */
  isNative: boolean
}

async function readPack(path: string): Promise<PackFile> {
  const { details, entries } = readPuzzles(decodeText(await readBytes(path, MAX_FILE_BYTES)))
  const puzzles: Puzzle[] = []
  for (const entry of entries) {
    if ('error' in entry) throw new Error(`line ${entry.line}: ${entry.error}`)
    if (puzzles.push(entry.puzzle) > MAX_PACK_PUZZLES) {
      throw new Error(`it holds more than the limit of ${MAX_PACK_PUZZLES} puzzles`)
    }
  }
  return { pack: { title: parse(path).name, ...details, puzzles }, isNative: details !== undefined }
}

export const openPackFile = (path: string): Promise<PackFile> =>
  readPack(path).catch((error: unknown) => {
    throw new Error(`Could not open ${basename(path)}: ${causeOf(error)}`, { cause: error })
  })
