import * as v from 'valibot'
import { cellAt, square } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { constraintRules, type Constraint } from '@shared/constraints'
import { isInMargin } from '@shared/constraints/lists'
import { rayFrom } from '@shared/constraints/margin'
import { isInUse } from '@shared/puzzles/house-rules'
import { quoted } from '../format'
import { parsedAs, Unreadable, unsupported } from './code'
import { ALL_DOTS, DIRECTIONS, LISTS, NEGATIVES, SWITCHES } from './fpuzzles-keys'
import { cellNamed, label, list, placeNamed, shape } from './fpuzzles-schema'

const text = v.string('must be text')

const entrySchema = shape({
  cell: v.optional(text),
  cells: v.optional(list(text), []),
  lines: v.optional(list(list(text)), []),
  values: v.optional(list(v.union([v.string(), v.number()], 'must be a digit')), []),
  value: label,
  direction: v.optional(
    v.picklist(Object.keys(DIRECTIONS) as (keyof typeof DIRECTIONS)[], 'must be UL, UR, DL or DR'),
  ),
})

type Entry = v.InferOutput<typeof entrySchema>
type Key = keyof typeof LISTS

function valueOf(key: Key, { value }: Entry): { value?: number } {
  const written = String(value ?? '').trim()
  if (written && !/^\d{1,4}$/.test(written))
    throw unsupported(`the label ${quoted(written)} in “${key}”`)
  return written ? { value: Number(written) } : {}
}

/** The row, column or diagonal that a clue in the margin looks along. */
function cellsInSight(size: number, key: Key, { cell = '', direction }: Entry): number[] {
  const { row, column } = placeNamed(cell)
  const inwards = (at: number) => (at < 0 ? 1 : at >= size ? -1 : 0)
  const step =
    key === 'littlekillersum' && direction
      ? DIRECTIONS[direction]
      : ([inwards(row), inwards(column)] as const)
  const isInMargin = inwards(row) !== 0 || inwards(column) !== 0
  const first = isInMargin ? cellAt(square(size), row + step[0], column + step[1]) : null
  if (first !== null) return rayFrom(square(size), first, step)
  throw new Unreadable(`“${key}” at ${quoted(cell)} does not look into the board from its margin`)
}

function readEntry(size: number, key: Key, entry: Entry): object[] {
  const type = LISTS[key]
  const cellsOf = (names: string[]) => names.map((name) => cellNamed(size, name, `“${key}”`))
  const { shape } = constraintRules({ type })
  if (shape === 'row' || shape === 'diagonal') {
    const clue = valueOf(key, entry)
    return 'value' in clue ? [{ type, cells: cellsInSight(size, key, entry), ...clue }] : []
  }
  const cells = distinct(cellsOf(entry.cell ? [entry.cell] : entry.cells))
  const lines = entry.lines.map(cellsOf).filter(({ length }) => length > 1)
  if (key === 'arrow' && cells.length === 0) throw new Unreadable('an “arrow” has no circle')
  if (key === 'arrow')
    return lines.map((line) => ({
      type,
      cells: [...cells, ...line.slice(1)],
      ...(cells.length > 1 && { pill: cells.length }),
    }))
  if (key === 'quadruple')
    return entry.values.length > 0 ? [{ type, cells, digits: entry.values.map(Number) }] : []
  if (key === 'xv') {
    const letter = String(entry.value ?? '').trim()
    if (!/^[xv]?$/i.test(letter)) throw unsupported(`the label ${quoted(letter)} in “xv”`)
    return letter ? [{ type: letter.toLowerCase(), cells }] : []
  }
  const clue = valueOf(key, entry)
  return (shape === 'line' ? lines : [cells]).map((each) => ({ type, cells: each, ...clue }))
}

function readSwitches(keys: Record<string, unknown>): string[] {
  const negatives = [keys.negative ?? []].flat().map(String)
  const unknown = negatives.find((name) => !Object.hasOwn(NEGATIVES, name))
  if (unknown) throw unsupported(`the negative constraint ${quoted(unknown)}`)
  const types: string[] = [
    ...Object.entries(SWITCHES).filter(([key]) => isInUse(keys[key]) && keys[key] !== 'false'),
    ...Object.entries(NEGATIVES).filter(([name]) => negatives.includes(name)),
  ].map(([, type]) => type)
  const hasAllDots = ALL_DOTS.every((type) => types.includes(type))
  return hasAllDots
    ? [...types.filter((type) => !ALL_DOTS.some((each) => each === type)), 'all-dots']
    : types
}

export const CONSTRAINT_KEYS = [...Object.keys({ ...SWITCHES, ...LISTS }), 'negative']

/** The constraints, which are checked later with the rest of the puzzle, and the entries that make none. */
export function readConstraints(size: number, keys: Record<string, unknown>) {
  const entries = (Object.keys(LISTS) as Key[]).flatMap((key) => {
    const schema = v.object({ [key]: list(entrySchema) })
    const parsed = parsedAs('f-puzzles', schema, { [key]: keys[key] || [] })
    return parsed[key].map((entry) => ({ key, entry, read: readEntry(size, key, entry) }))
  })
  const drawn = entries.flatMap(({ read }) => read)
  const idle = entries
    .filter(({ key, read }) => read.length === 0 && !isInMargin({ type: LISTS[key] }))
    .map(({ entry }) => entry)
    .filter(({ cells, lines }) => cells.length + lines.flat().length > 0)
  const constraints = [...readSwitches(keys).map((type) => ({ type })), ...drawn] as Constraint[]
  const ratio = unusualNegativeRatio(constraints)
  if (ratio) throw unsupported(`a negative constraint on the ratio 1 to ${ratio}`)
  return { constraints, idle }
}

/** There, the negative rule covers every ratio that a dot has. Here it covers only 2. */
export function unusualNegativeRatio(constraints: readonly Constraint[]): number | undefined {
  if (!constraints.some(({ type }) => type === 'all-black-dots' || type === 'all-dots'))
    return undefined
  return constraints
    .map((each) => (each.type === 'black-dot' && each.value) || 2)
    .find((ratio) => ratio !== 2)
}
