import { entryOf, filledLines, type Entry, type Reader, type Writer } from './format'
import { syntaxFault } from './json-syntax'

function* readLines(source: string): Generator<Entry> {
  for (const { text, line } of filledLines(source)) {
    let value: unknown
    try {
      value = JSON.parse(text)
    } catch {
      yield { ...syntaxFault(text), line }
      continue
    }
    yield entryOf(value, line)
  }
}

export const jsonlReader: Reader = {
  recognizes(text) {
    const [first, second] = filledLines(text)
    if (!second || !first.text.startsWith('{')) return false
    // In one JSON document, an object can only follow one of these three marks.
    if (second.text.startsWith('{')) return !/[,:[]$/.test(first.text)
    return first.text.endsWith('}') && !/^[,\]}]/.test(second.text)
  },
  read: (text) => ({ entries: readLines(text) }),
}

export const jsonlWriter: Writer = {
  write: ({ puzzles }) => puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(''),
}
