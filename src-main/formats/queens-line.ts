import { entryOf, filledLines, type Entry, type Line, type Reader } from './format'

const tokensOf = (text: string) => text.split(/[\s,;"]+/).filter(Boolean)
const isNumber = (token: string) => /^\d+$/.test(token)
const hasNumbers = ({ text }: Line) => /\d[\s,;"]+\d+[\s,;"]+\d/.test(text)

function readLine({ text, line }: Line): Entry {
  const tokens = tokensOf(text)
  const stray = tokens.findIndex((token) => !isNumber(token))
  if (stray >= 0) {
    return { error: `entry ${stray + 1} is "${tokens[stray]}", not a region number`, line }
  }
  const size = Math.sqrt(tokens.length)
  if (!Number.isInteger(size)) {
    return { error: `${tokens.length} region numbers do not fill a square board`, line }
  }
  return entryOf({ kind: 'queens', size, regions: tokens.map(Number) }, line)
}

function* readLines(text: string): Generator<Entry> {
  let inHeading = true
  for (const line of filledLines(text)) {
    inHeading &&= !hasNumbers(line)
    if (!inHeading && tokensOf(line.text).length > 0) yield readLine(line)
  }
}

/** A board to a line, as region numbers in row order. */
export const queensLineReader: Reader = {
  recognizes(text) {
    for (const line of filledLines(text)) if (hasNumbers(line)) return true
    return false
  },
  read: (text) => ({ entries: readLines(text) }),
}
