import type { Pack } from '@shared/puzzles/pack'
import { listed } from '@shared/base/words'
import { NEWEST_VERSION, PACK_FORMAT, versionFor, VERSIONS } from '@shared/puzzles/pack'
import {
  shifted,
  withWarnings,
  type Entry,
  type Reader,
  type Reading,
  type ReadOptions,
  type Writer,
} from './format'
import { isRows, jsonEntry } from './json-forms'
import { itemLines, syntaxFault } from './json-syntax'
import { migrated } from './migration'
import { isTooDeep, TOO_DEEP } from './nesting'

const refusal = (error: string): Reading => ({ entries: [{ error, line: 1 }] })

function* readItems(
  text: string,
  path: string[],
  items: unknown[],
  options: ReadOptions,
  version?: unknown,
): Generator<Entry> {
  let lines: number[] | undefined
  for (const [index, item] of items.entries()) {
    const { puzzle, warning } = migrated(item, version)
    const entry = withWarnings(
      jsonEntry(puzzle, 1, options),
      warning ? [{ text: warning, line: 1 }] : [],
    )
    if ('puzzle' in entry && !entry.warnings) {
      yield entry
      continue
    }
    lines ??= itemLines(text, path)
    const named =
      'error' in entry ? { ...entry, error: `puzzle ${index + 1}: ${entry.error}` } : entry
    yield shifted(named, (lines[index] ?? 1) - 1)
  }
}

function readPack(text: string, pack: Record<string, unknown>): Reading {
  const { format, version, title = '', puzzles, ...unknownKeys } = pack
  if (format !== PACK_FORMAT) return refusal(`"format" must be "${PACK_FORMAT}"`)
  if (typeof version === 'number' && version > NEWEST_VERSION) {
    return refusal(
      `this pack has format version ${version}, and this Regent reads up to version ${NEWEST_VERSION}; update Regent to open it`,
    )
  }
  if (!VERSIONS.some((known) => known === version))
    return refusal(`"version" must be ${listed(VERSIONS, 'or')}`)
  if (typeof title !== 'string') return refusal('"title" must be text')
  if (!Array.isArray(puzzles)) return refusal('"puzzles" must be a list')
  if (isTooDeep(unknownKeys)) return refusal(TOO_DEEP)
  return {
    details: { title, ...unknownKeys },
    entries: readItems(text, ['puzzles'], puzzles, {}, version),
  }
}

/** A puzzle in any JSON form, an array of them or a pack. */
export const jsonReader: Reader = {
  // A word in brackets is a title, or a section of a SadMan Sudoku file.
  recognizes: (text) => /^\s*(?:\{|\[(?![a-z][\w ]*\]))/i.test(text),
  read(text, options) {
    let value: unknown
    try {
      value = JSON.parse(text)
    } catch {
      return { entries: [syntaxFault(text)] }
    }
    if (isRows(value)) return { entries: [jsonEntry(value, 1, options)] }
    if (Array.isArray(value)) return { entries: readItems(text, [], value, options) }
    const object = value as Record<string, unknown>
    const isPack = !('kind' in object) && ('format' in object || 'puzzles' in object)
    return isPack ? readPack(text, object) : { entries: [jsonEntry(object, 1, options)] }
  },
}

/** One puzzle to a line, which keeps a pack readable and its diffs small. */
export function packText({ puzzles, ...head }: Pack): string {
  const lines = puzzles.map((puzzle) => `\n    ${JSON.stringify(puzzle)}`)
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "puzzles": [${lines.join(',')}\n  ]\n}\n`
}

export const packWriter: Writer = {
  write: ({ format, version, ...pack }) =>
    packText({ format: PACK_FORMAT, version: versionFor(pack.puzzles), ...pack }),
}
