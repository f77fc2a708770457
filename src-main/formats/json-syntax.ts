import { createScanner, printParseErrorCode, visit } from 'jsonc-parser'
import { lineAt, type Fault } from './format'
import { TOO_DEEP } from './nesting'

/** `JSON.parse` rarely says where it failed, so a second parser goes over text that it refused. */
export function syntaxFault(text: string): Fault {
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
