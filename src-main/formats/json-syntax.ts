import { printParseErrorCode, visit } from 'jsonc-parser'
import { lineAt, type Fault } from './format'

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
    // Nested too deeply to follow.
  }
  return fault ?? { error: 'not valid JSON', line: 1 }
}

/** The line on which each item of the array at `path` starts. */
export function itemLines(text: string, path: string[]): number[] {
  const lines: number[] = []
  const note = (line: number, pathOf: () => (string | number)[]) => {
    const found = pathOf()
    const isItem = found.length === path.length + 1 && path.every((key, i) => key === found[i])
    if (isItem) lines.push(line + 1)
  }
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, pathOf) => note(line, pathOf),
    onArrayBegin: (_offset, _length, line, _column, pathOf) => note(line, pathOf),
    onLiteralValue: (_value, _offset, _length, line, _column, pathOf) => note(line, pathOf),
  })
  return lines
}
