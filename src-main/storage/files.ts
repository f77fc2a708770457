import { readFile, stat } from 'node:fs/promises'
import { getSystemErrorMap } from 'node:util'
import { messageOf } from '@shared/base/words'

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

export const isMissing = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException).code === 'ENOENT'

/** For `catch`: a missing file gives null, and any other failure stands. */
export function nullIfMissing(error: unknown): null {
  if (isMissing(error)) return null
  throw error
}
