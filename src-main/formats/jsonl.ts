import { filledLines, type Entry, type Reader, type ReadOptions, type Writer } from './format'
import { jsonEntry } from './json-forms'
import { syntaxFault } from './json-syntax'

function* readLines(source: string, options: ReadOptions): Generator<Entry> {
  for (const { text, line } of filledLines(source)) {
    let value: unknown
    try {
      value = JSON.parse(text)
    } catch {
      yield { ...syntaxFault(text), line }
      continue
    }
    yield jsonEntry(value, line, options)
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
  read: (text, options) => ({ entries: readLines(text, options) }),
}

export const jsonlWriter: Writer = {
  write: ({ puzzles }) => puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(''),
}
