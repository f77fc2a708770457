import LZString from 'lz-string'
import { isTooDeep, TOO_DEEP } from '../json-syntax'
import { percentDecoded, Unreadable } from './code'

/** A link may unpack to this many characters, and to this many times its own length. */
const MAX_UNPACKED_LENGTH = 200_000
const MAX_EXPANSION = 30

const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'

/** The first three codes bring in a narrow character, bring in a wide one, and end the text. */
const CHARACTER_BITS = [8, 16]
const END = 2

/**
 * How long the text would be, or undefined if the data is damaged. lz-string sets no limit, and its
 * output can grow with the square of its input, so this follows its codes and keeps only lengths.
 */
function unpackedLength(data: string): number | undefined {
  let position = 0
  const take = (bits: number) => {
    let value = 0
    for (let bit = 0; bit < bits; bit++, position++) {
      const sextet = BASE_64.indexOf(data.charAt(position / 6))
      value |= ((sextet >> (5 - (position % 6))) & 1) << bit
    }
    return value
  }
  const phrases = [0, 0, 0]
  let [total, previous] = [0, 0]
  while (position < data.length * 6) {
    const code = take(32 - Math.clz32(phrases.length))
    if (code === END) return position <= data.length * 6 ? total : undefined
    if (code > (previous > 0 ? phrases.length : END)) return undefined
    if (code < END) {
      take(CHARACTER_BITS[code])
      phrases.push(1)
    }
    const length = code < END ? 1 : (phrases[code] ?? previous + 1)
    if (previous > 0) phrases.push(previous + 1)
    total += previous = length
  }
}

export const isTooLong = (length: number, data: string): boolean =>
  length > Math.min(MAX_UNPACKED_LENGTH, MAX_EXPANSION * data.length)

export const packed = (text: string): string => LZString.compressToBase64(text)

export function unpacked(data: string): string {
  const [clean] = /^[A-Za-z\d+/]*/.exec(data) ?? ['']
  const length = unpackedLength(clean)
  if (length && isTooLong(length, clean)) {
    const limit = `${MAX_UNPACKED_LENGTH.toLocaleString('en')}, or ${MAX_EXPANSION} times its length`
    throw new Unreadable(
      `this link unpacks to ${length.toLocaleString('en')} characters, and the limit is ${limit}`,
    )
  }
  // The library wants one character more than it reads.
  const text = length && LZString.decompressFromBase64(`${clean}=`)
  if (!text) throw new Unreadable('the data in this link is damaged or cut short')
  return text
}

/** `restate` makes JSON of a text that is nearly so. */
export function unpackedJson(data: string, restate = (text: string) => text): unknown {
  const text = unpacked(percentDecoded(data).replaceAll(' ', '+'))
  let json: unknown
  try {
    json = JSON.parse(restate(text))
  } catch {
    throw new Unreadable('the data in this link is not valid JSON')
  }
  if (isTooDeep(json)) throw new Unreadable(TOO_DEEP)
  return json
}
