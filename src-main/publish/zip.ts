import { constants } from 'node:fs'
import { promisify } from 'node:util'
import { deflateRaw } from 'node:zlib'
// The build for Node declares its own `require`, which clashes with the bundler's.
import { Zip, ZipPassThrough } from 'fflate/browser'

const deflate = promisify(deflateRaw)

/** Compressed by zlib on another thread, while the next file is being drawn. */
class Entry extends ZipPassThrough {
  override compression = 8
  /** Info-ZIP's unzip reads a name from an archive made on DOS, the default, as a DOS code page. */
  override os = 3
  override attrs = (constants.S_IFREG | 0o644) << 16

  constructor(
    path: string,
    private readonly level: number,
  ) {
    super(path)
  }

  protected override process(bytes: Uint8Array<ArrayBuffer>): void {
    deflate(bytes, { level: this.level }).then(
      (packed) => this.ondata(null, packed, true),
      (error) => this.ondata(error, bytes, true),
    )
  }
}

export async function zipOf(
  files: AsyncIterable<[path: string, bytes: Uint8Array]>,
  level: number,
): Promise<Uint8Array> {
  const zip = new Zip()
  const pieces: Uint8Array[] = []
  const ended = new Promise((resolve, reject) => {
    zip.ondata = (error, piece, isLast) => {
      if (error) return reject(error)
      pieces.push(piece)
      if (isLast) resolve(undefined)
    }
  })
  async function addAll() {
    for await (const [path, bytes] of files) {
      const entry = new Entry(path, level)
      zip.add(entry)
      entry.push(bytes, true)
    }
    zip.end()
  }
  await Promise.all([addAll(), ended])
  return Buffer.concat(pieces)
}
