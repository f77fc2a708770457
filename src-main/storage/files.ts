import { readFile, stat, writeFile as writeInPlace } from 'node:fs/promises'
import { getSystemErrorMap } from 'node:util'

import { messageOf } from '@shared/words'

/** "no such file or directory" rather than "ENOENT: no such file or directory, open '…'". */
export function causeOf(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error)
}

const utf8 = () => new TextDecoder('utf-8', { fatal: true })

/** With `stream`, a character may be split between this call and the next. */
export function decodeText(bytes?: Uint8Array, decoder = utf8(), stream = false): string {
  try {
    return decoder.decode(bytes, { stream })
  } catch {
    throw new Error('it is not UTF-8 text; save it again as UTF-8')
  }
}

export async function* decodePieces(source: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = utf8()
  for await (const bytes of source) yield decodeText(bytes, decoder, true)
  yield decodeText(undefined, decoder)
}

export const tooLarge = (maxBytes: number): Error =>
  new Error(`it is larger than the limit of ${maxBytes / 2 ** 20} MB`)

export async function readBytes(path: string, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  if ((await stat(path)).size > maxBytes) throw tooLarge(maxBytes)
  return readFile(path)
}

/** The file ends up with either all of its old content or all of the new. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  try {
    // Loaded late, because most commands only read.
    const { writeFile } = await import('atomically')
    // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
    const existing = await stat(path).catch(() => null)
    if (existing && !existing.isFile()) await writeInPlace(path, data)
    else await writeFile(path, data, { timeout: 1000 })
  } catch (error) {
    throw new Error(`Could not write ${path}: ${causeOf(error)}`, { cause: error })
  }
}
