import { createScanner, printParseErrorCode, visit } from 'jsonc-parser'
import { lineAt, type Fault } from './format'

/**
 * Electron hands the window nothing deeper than 1,000 levels, of which an object takes two. A few
 * wrap the puzzle.
 */
export const MAX_NESTING = 990

export const TOO_DEEP = `the data is nested more deeply than the limit of ${MAX_NESTING} levels, or half as many of objects`

/** `JSON.parse` takes any depth, but copying or writing the value would overflow the stack. */
export function isTooDeep(value: unknown, levels = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false
  const [items, left] = Array.isArray(value)
    ? [value, levels - 1]
    : [Object.values(value), levels - 2]
  return left < 0 || items.some((item) => isTooDeep(item, left))
}

/** `JSON.parse` rarely says where it failed, so a second parser goes over text that it refused. */
function syntaxFault(text: string): Fault {
  let fault: Fault | undefined
  const onError = (code: number, offset: number) => {
    const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&')
    fault ??= { error: `not valid JSON (${cause.toLowerCase()})`, line: lineAt(text, offset) }
  }
  try {
    visit(text, { onError }, { disallowComments: true })
  } catch {
    fault ??= { error: TOO_DEEP, line: 1 }
  }
  return fault ?? { error: 'not valid JSON', line: 1 }
}

export function parsedJson(text: string): { value: unknown } | Fault {
  try {
    return { value: JSON.parse(text) }
  } catch {
    return syntaxFault(text)
  }
}

/** The line on which each item of the array at `path` starts, however deeply the items nest. */
export function itemLines(text: string, path: string[]): number[] {
  const lines: number[] = []
  const scanner = createScanner(text, true)
  /** For each open bracket, the key that it is the value of. */
  const keys: string[] = []
  let [key, previous] = ['', '']
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const mark = text[scanner.getTokenOffset()]
    const isInList = keys.length === path.length + 1 && path.every((key, i) => key === keys[i + 1])
    if (isInList && '[,'.includes(previous)) lines.push(scanner.getTokenStartLine() + 1)
    if (mark === '"') key = scanner.getTokenValue()
    else if ('[{'.includes(mark)) keys.push(key)
    else if (']}'.includes(mark)) keys.pop()
    previous = mark
  }
  return lines
}
