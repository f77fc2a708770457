import { listed } from '@shared/base/words'
import { NEWEST_VERSION, PACK_FORMAT, versionFor, VERSIONS, type Pack } from '@shared/puzzles/pack'
import {
  filledLines,
  shifted,
  withWarnings,
  type Entry,
  type Reader,
  type Reading,
  type ReadOptions,
  type Writer,
} from './format'
import { isRows, jsonEntry } from './json-forms'
import { isTooDeep, itemLines, parsedJson, TOO_DEEP } from './json-syntax'
import { migrated } from './migration'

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
    const warnings = warning ? [{ text: warning, line: 1 }] : []
    const entry = withWarnings(jsonEntry(puzzle, 1, options), warnings)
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
    const json = parsedJson(text)
    if ('error' in json) return { entries: [json] }
    const { value } = json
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

function* readLines(source: string, options: ReadOptions): Generator<Entry> {
  for (const { text, line } of filledLines(source)) {
    const json = parsedJson(text)
    yield 'error' in json ? { ...json, line } : jsonEntry(json.value, line, options)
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
