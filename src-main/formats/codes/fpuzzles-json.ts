import * as v from 'valibot'
import { ascending, distinct } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { describeIssue, MISSING, wholeNumber } from '@shared/board/fields'
import { renumbered } from '@shared/board/regions'
import { rowsOf } from '@shared/board/units'
import { cageName } from '@shared/constraints/cage/cage'
import { usualBoxes } from '@shared/families/digits/boxes'
import { sudokuRules } from '@shared/kinds/sudoku'
import { hasUsualBoxes } from '@shared/kinds/sudoku/board'
import { regionsOf, SUDOKU_SIZES, type Sudoku } from '@shared/kinds/sudoku/schema'
import { quoted, type Warn } from '../format'
import { checkedGivens, placeOf, Unreadable, unsupported } from './code'
import { isInUse, rulesAmong, rulesInMetadata } from './fpuzzles-rules'
import { targetOf } from './walls'

const MOST_RULES_NAMED = 8

export const list = <T extends v.GenericSchema>(item: T) => v.array(item, 'must be a list')
export const words = v.nullish(v.string('must be text'))
export const label = v.nullish(v.union([v.string(), v.number()], 'must be text or a number'))
export const shape = <T extends v.ObjectEntries>(entries: T) =>
  v.looseObject(entries, (issue) => (issue.path ? MISSING : 'must be an object'))

const cellSchema = shape({
  value: label,
  given: v.optional(v.unknown()),
  region: v.nullish(wholeNumber(0)),
})
const cageSchema = shape({ cells: v.optional(list(v.string('must be text')), []), value: label })

const fileSchema = shape({
  size: wholeNumber(SUDOKU_SIZES.min, SUDOKU_SIZES.max),
  grid: list(list(cellSchema)),
  killercage: v.nullish(list(cageSchema), []),
  cage: v.nullish(list(cageSchema), []),
  title: words,
  author: words,
  ruleset: words,
  metadata: v.nullish(shape({}), {}),
})

type FileCage = v.InferOutput<typeof cageSchema>

/** Rules that need no drawing, and so may be stated nowhere but in words. */
const GLOBAL_RULE = /knight|\bking\b|diagonal|consecutive|disjoint/i

const textOf = (value: unknown) =>
  [value]
    .flat()
    .filter((part) => ['string', 'number'].includes(typeof part))
    .join('\n')

/** SudokuPad keeps settings in cages labelled `name: text`. */
const settingIn = ({ value }: FileCage) => /^(\w+): *(.*)/s.exec(String(value))?.slice(1)
const isShape = (cage: FileCage) => !settingIn(cage)

function cellNamed(size: number, name: string): number {
  const [row = 0, column = 0] = /^R(\d+)C(\d+)$/i.exec(name)?.slice(1).map(Number) ?? []
  if (Math.min(row, column) >= 1 && Math.max(row, column) <= size) {
    return (row - 1) * size + column - 1
  }
  throw new Unreadable(`a cage names ${quoted(name)}, which is not a cell of the board`)
}

function readCages(size: number, drawn: FileCage[]) {
  const caged = new Set<number>()
  const cages = drawn.map(({ cells: names, value }) => {
    const cells = ascending(distinct(names.map((name) => cellNamed(size, name))))
    if (cells.length === 0) throw new Unreadable('a killer cage has no cells')
    const shared = cells.find((cell) => caged.has(cell))
    if (shared !== undefined) throw unsupported(`cages that overlap (at ${placeOf(size, shared)})`)
    for (const cell of cells) caged.add(cell)
    // There such a cage still forbids repeats, and here it would constrain nothing.
    const sum = String(value ?? '').trim()
    const flaw = sum ? `the label ${quoted(sum)}` : 'no sum'
    if (/^\d{1,9}$/.test(sum)) return { cells, target: Number(sum) }
    throw unsupported(`a killer cage with ${flaw} (${cageName(size, { cells })})`)
  })
  return cages.sort((a, b) => a.cells[0] - b.cells[0])
}

export function givenOf(size: number, cell: number, value: unknown): number {
  if (/^[1-9]\d?$/.test(String(value))) return Number(value)
  throw new Unreadable(`${placeOf(size, cell)} has ${quoted(String(value))}, which is not a digit`)
}

export function fromFpuzzles(json: unknown, warn: Warn): Sudoku {
  const parsed = v.safeParse(fileSchema, json, { abortEarly: true })
  if (!parsed.success) throw new Unreadable(`f-puzzles data: ${describeIssue(parsed.issues[0])}`)
  const { size, grid, killercage, cage, metadata, ...keys } = parsed.output
  if (grid.length !== size || grid.some((row) => row.length !== size)) {
    throw new Unreadable(`f-puzzles data: "grid" must be ${size} rows of ${size} cells`)
  }
  const settings = [...killercage, ...cage].map(settingIn).filter((pair) => pair !== undefined)
  const { title: ownTitle, author: ownAuthor, ruleset, rules, ...others } = keys
  // A setting may be spread over several cages, as rules in paragraphs are.
  const said = (name: string, own: unknown) =>
    textOf(settings.filter(([key]) => key === name).map(([, text]) => text)) ||
    textOf(own) ||
    textOf(metadata[name])
  const [title, author] = [said('title', ownTitle), said('author', ownAuthor)]
  const cells = grid.flat()
  const extras = distinct([
    ...rulesAmong({ ...others, cage: cage.filter(isShape) }),
    ...rulesInMetadata({ ...metadata, ...Object.fromEntries(settings) }),
    ...cells.flatMap(({ value, given, region, ...marks }) => rulesAmong(marks)),
  ])
  if (extras.length > 0) throw unsupported(listed(extras.slice(0, MOST_RULES_NAMED)))

  const givens = cells.map(({ value, given }, i) => (given && value ? givenOf(size, i, value) : 0))
  const boxes = usualBoxes(size)
  const cages = readCages(size, killercage.filter(isShape))
  const puzzle: Sudoku = {
    kind: 'sudoku',
    size,
    givens: checkedGivens(size, givens),
    regions: renumbered(cells.map(({ region }, i) => (region === undefined ? boxes[i] : region))),
    ...(cages.length > 0 && { cages }),
  }
  const notes = (textOf(ruleset) || said('rules', rules))
    // As the first release worded it.
    .replace('from 1 up to the grid’s size', `from 1 to ${size}`)
    .replace(sudokuRules.instructions(puzzle), '')
    .trim()
  const shaded = cells.filter(({ c, cArray }) => isInUse(c) || isInUse(cArray)).length
  if (shaded > 0) warn(`the shading of ${plural(shaded, 'cell')} is left out`)
  const [rule] = GLOBAL_RULE.exec(notes) ?? []
  if (rule) warn(`the written rules mention ${quoted(rule)}, and are kept only as notes`)
  return { ...puzzle, ...(title && { title }), ...(author && { author }), ...(notes && { notes }) }
}

export function toFpuzzles(puzzle: Sudoku): object {
  const { size, givens, cages = [], title, author, notes } = puzzle
  const regions = hasUsualBoxes(puzzle) ? undefined : renumbered(regionsOf(puzzle))
  const cellOf = (cell: number) => ({
    ...(givens[cell] > 0 && { value: givens[cell], given: true }),
    region: regions?.[cell],
  })
  const killercage = cages.map((cage) => ({
    cells: cage.cells.map((cell) => `R${Math.floor(cell / size) + 1}C${(cell % size) + 1}`),
    value: String(targetOf(size, cage)),
  }))
  return {
    size,
    title,
    author,
    ruleset: [sudokuRules.instructions(puzzle), notes].filter(Boolean).join('\n\n'),
    grid: rowsOf(size).map(({ cells }) => cells.map(cellOf)),
    ...(cages.length > 0 && { killercage }),
  }
}
