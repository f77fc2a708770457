import { hash } from 'node:crypto'
import { MAX_FILE_BYTES, type Pack } from '@shared/puzzles/pack'
import { packWriter } from '@main/formats/json'

/** The file that a pack is saved in, and what that file held when it was last read or written. */
export interface Origin {
  path: string
  stamp: string
}

export const originOf = (path: string, content: string | Uint8Array): Origin => ({
  path,
  stamp: hash('sha256', content),
})

export function packBytes(pack: Pack): Buffer {
  const bytes = Buffer.from(packWriter.write(pack))
  if (bytes.length > MAX_FILE_BYTES) {
    throw new Error(
      `This pack would take more than ${MAX_FILE_BYTES / 2 ** 20} MB, and so would not open again. Export some of its puzzles as a pack of their own, and delete them here.`,
    )
  }
  return bytes
}
