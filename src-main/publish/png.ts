import { constants, crc32, deflateRawSync } from 'node:zlib'
import type { SKRSContext2D } from 'canvas'
import { memoize } from '@shared/base/lists'

/*
 * A board is flat colour, so most of its rows repeat the one above. The canvas's own encoder looks at
 * every byte regardless, and takes ten times as long as this, which compresses a run of repeats once.
 */

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')
const ZLIB_HEADER = Buffer.from([0x78, 0x01])
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0]
/** The filter that stores each byte less the one above it. */
const UP = 2
const ADLER_BASE = 65521
const STRIP_ROWS = 64

/** Pieces that are flushed like this can be joined into one stream. */
const deflated = (bytes: Uint8Array) =>
  deflateRawSync(bytes, {
    level: 1,
    finishFlush: constants.Z_SYNC_FLUSH,
    memLevel: 7,
  })

const repeatedRows = memoize((length: number) =>
  memoize((count: number) =>
    deflated(new Uint8Array(count * length).map((_, i) => (i % length ? 0 : UP))),
  ),
)

function bigEndian(...numbers: number[]): Buffer {
  const bytes = Buffer.alloc(4 * numbers.length)
  numbers.forEach((number, i) => bytes.writeUInt32BE(number, 4 * i))
  return bytes
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts])
  return Buffer.concat([bigEndian(body.length - type.length), body, bigEndian(crc32(body))])
}

/** Filters and compresses rows of opaque pixels. */
class Rows {
  private readonly pieces: Uint8Array[] = [ZLIB_HEADER]
  private readonly length: number
  private readonly changed: Uint8Array
  private above: Int32Array
  private changes = 0
  private repeats = 0
  /** The two halves of the stream's Adler checksum. */
  private low = 1
  private high = 0

  constructor(width: number) {
    this.length = 1 + 3 * width
    this.changed = new Uint8Array(STRIP_ROWS * this.length)
    this.above = new Int32Array(width)
  }

  add(row: Int32Array): void {
    const { above, length } = this
    const isRepeat = Buffer.compare(bytesOf(row), bytesOf(above)) === 0
    if (isRepeat ? this.changes > 0 : this.repeats > 0 || this.changes === STRIP_ROWS) this.flush()
    this.low += UP
    this.high += this.low * length
    if (isRepeat) this.repeats++
    else this.filter(row, this.changed.subarray(this.changes++ * length))
    this.low %= ADLER_BASE
    this.high %= ADLER_BASE
    this.above = row
  }

  end(): Uint8Array[] {
    this.flush()
    return [...this.pieces, deflateRawSync(''), bigEndian(this.high * 2 ** 16 + this.low)]
  }

  private filter(row: Int32Array, into: Uint8Array): void {
    const { above, length } = this
    let low = 0
    let high = 0
    into[0] = UP
    for (let x = 0; x < row.length; x++) {
      const pixel = row[x]
      const old = above[x]
      if (pixel === old) continue
      const at = 1 + 3 * x
      const red = (into[at] = (pixel - old) & 255)
      const green = (into[at + 1] = ((pixel >> 8) - (old >> 8)) & 255)
      const blue = (into[at + 2] = ((pixel >> 16) - (old >> 16)) & 255)
      low += red + green + blue
      high += (red + green + blue) * (length - at) - green - 2 * blue
    }
    this.low += low
    this.high += high
  }

  private flush(): void {
    const rows = this.changed.subarray(0, this.changes * this.length)
    if (rows.length > 0) this.pieces.push(deflated(rows))
    rows.fill(0)
    for (let run = STRIP_ROWS; run > 0; run >>= 1)
      for (; this.repeats >= run; this.repeats -= run)
        this.pieces.push(repeatedRows(this.length)(run))
    this.changes = 0
  }
}

const bytesOf = ({ buffer, byteOffset, byteLength }: Int32Array) =>
  new Uint8Array(buffer, byteOffset, byteLength)

/** The top left corner of an opaque canvas. */
export function pngOf(context: SKRSContext2D, width: number, height: number): Buffer {
  const rows = new Rows(width)
  // Small strips are read into memory that is already mapped, which a whole image is not.
  for (let top = 0; top < height; top += STRIP_ROWS) {
    const { data } = context.getImageData(0, top, width, Math.min(STRIP_ROWS, height - top))
    const pixels = new Int32Array(data.buffer, data.byteOffset, data.length / 4)
    for (let start = 0; start < pixels.length; start += width)
      rows.add(pixels.subarray(start, start + width))
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', bigEndian(width, height), Buffer.from(EIGHT_BIT_RGB)),
    chunk('IDAT', ...rows.end()),
    chunk('IEND'),
  ])
}
