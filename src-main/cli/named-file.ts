import { buffer } from 'node:stream/consumers'
import { MAX_FILE_BYTES } from '@shared/puzzles/pack'
import { causeOf, readBytes } from '@main/storage/files'

/** Reads a file that an option names. An error says which. */
export const readWith = <T>(
  path: string,
  read: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> =>
  (path === '-' ? buffer(process.stdin) : readBytes(path, MAX_FILE_BYTES))
    .then(read)
    .catch((error) => {
      throw new Error(`could not read ${path}: ${causeOf(error)}`)
    })
