import * as v from 'valibot'
import { plural } from '@shared/base/words'
import { wholeNumber } from '@shared/board/fields'
import { parsedAs, unsupported } from './code'
import { label, list, shape } from './fpuzzles-schema'

/** SudokuPad's own format, `scl` or `ctc`, restated as f-puzzles' JSON. */

const LONG_KEYS = new Map(
  Object.entries({
    a: 'arrows',
    c: 'color',
    c1: 'borderColor',
    c2: 'backgroundColor',
    ca: 'cages',
    ce: 'cells',
    cs: 'cellSize',
    ct: 'center',
    d: 'duration',
    fs: 'fontSize',
    h: 'height',
    hl: 'headLength',
    l: 'lines',
    o: 'overlays',
    r: 'rounded',
    re: 'regions',
    t: 'title',
    te: 'text',
    th: 'thickness',
    u: 'underlays',
    v: 'value',
    vd: 'videos',
    w: 'width',
    wp: 'wayPoints',
  }),
)

/** A string, a key, a bare value, or the place of an empty object in a list. */
const SHORTENED = /'((?:[^'\\]|\\.)*)'?|(\w+):|([#\w.+-]+)|(?<=[[,])(?=,)|(?<=,)(?=\])/gs

/** The shortened JSON in full. It has no double quotes, and JSON proper always has some. */
export function expanded(text: string): string {
  if (text.includes('"')) return text
  return text.replace(SHORTENED, (_, string?: string, key?: string, bare?: string) => {
    if (string !== undefined) return `"${string.replace(/\\(.)/gs, unescapedQuote)}"`
    if (key) return `"${LONG_KEYS.get(key) ?? key}":`
    if (!bare) return '{}'
    if (bare === 't' || bare === 'f') return String(bare === 't')
    return /^(?:#|[\da-f]{6}$)/i.test(bare) ? `"${bare}"` : bare
  })
}

const unescapedQuote = (escape: string, sign: string) => (sign === "'" ? sign : escape)

const places = list(v.tuple([wholeNumber(0), wholeNumber(0)], 'must be a row and a column'))

const sclSchema = shape({
  cells: list(list(shape({ value: label }))),
  regions: v.nullish(list(places), []),
  cages: v.nullish(list(shape({ cells: v.optional(places, []), value: label, sum: label })), []),
})

/** Those that are read here or as figures, and those that say nothing of the puzzle. */
const RESTATED =
  'cells regions cages lines arrows overlays underlays id cellSize duration videos settings'.split(
    ' ',
  )

const nameOf = ([row, column]: number[]) => `R${row + 1}C${column + 1}`

function regionsByCell(regions: number[][][]): Map<string, number> {
  const regionAt = new Map<string, number>()
  for (const [i, region] of regions.entries()) {
    for (const name of region.map(nameOf)) {
      if ((regionAt.get(name) ?? i) !== i)
        throw unsupported(`regions that overlap (at ${name.toLowerCase()})`)
      regionAt.set(name, i)
    }
  }
  return regionAt
}

export function sclAsFpuzzles(json: unknown): object {
  const file = parsedAs('SudokuPad', sclSchema, json)
  const { cells, regions, cages } = file
  const width = cells[0]?.length ?? 0
  if (width !== cells.length && cells.every((row) => row.length === width))
    throw unsupported(`a board of ${plural(cells.length, 'row')} and ${plural(width, 'column')}`)
  const regionAt = regionsByCell(regions)
  const drawn = (isKiller: boolean) =>
    cages
      .filter(({ cells, value }) => cells.length > 0 || value)
      .filter(({ unique, value, sum }) => Boolean(unique ?? (value || sum)) === isKiller)
      .map(({ cells, value, sum, hidden }) => ({
        cells: cells.map(nameOf),
        value: value ?? sum,
        hidden,
      }))
  return {
    ...Object.fromEntries(Object.entries(file).filter(([key]) => !RESTATED.includes(key))),
    size: cells.length,
    grid: cells.map((row, r) =>
      row.map((cell, c) => ({
        ...cell,
        given: true,
        region: regionAt.get(nameOf([r, c])) ?? null,
      })),
    ),
    killercage: drawn(true),
    cage: drawn(false),
  }
}
