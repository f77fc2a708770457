import { square, touchTable } from '@shared/base/grid'
import { ascending, groupBy, sameList } from '@shared/base/lists'
import {
  constraintRules,
  isDrawn,
  isOwn,
  type Constraint,
  type DrawnConstraint,
} from '@shared/constraints'
import { describeConstraint, isDraft } from '@shared/constraints/lists'
import { marginPlace, stepOf } from '@shared/constraints/margin'
import { CannotCarry } from '../writer'
import { ALL_DOTS, DIRECTIONS, LISTS, NEGATIVES, SWITCHES } from './fpuzzles-keys'
import { unusualNegativeRatio } from './fpuzzles-reading'
import { nameOfCell, nameOfPlace } from './fpuzzles-schema'

export type Entry = [key: string, item: object]

/** Words that show a constraint to a program that does not know it. */
const textEntry = (
  cells: string[],
  value: string,
  size: number,
  fromConstraint = 'Label',
): Entry => ['text', { cells, value, fontC: '#000000', size, fromConstraint }]

/** SudokuPad draws these only if it is told how. */
const LINE_LOOKS: Partial<Record<string, object>> = {
  renban: { outlineC: '#F067F0', width: 0.25, fromConstraint: 'Renban' },
  whisper: { outlineC: '#67F067', width: 0.1875, fromConstraint: 'Whispers' },
  'region-sum': { outlineC: '#2ECBFF', width: 0.25, fromConstraint: 'Region Sum Line' },
  'slow-thermo': { outlineC: '#CFCED6', width: 0.3, fromConstraint: 'Slow Thermometer' },
  entropic: { outlineC: '#FFCCAA', width: 0.25, fromConstraint: 'Entropic Line' },
  modular: { outlineC: '#33BBAA', width: 0.25, fromConstraint: 'Modular Line' },
  zipper: { outlineC: '#DCC8FF', width: 0.25, fromConstraint: 'Zipper Line' },
  nabner: { outlineC: '#E8C54A', width: 0.25, fromConstraint: 'Nabner' },
}
const MARGIN_LOOKS: Partial<Record<string, { frame: string; fromConstraint: string }>> = {
  'x-sum': { frame: '◯', fromConstraint: 'X Sum' },
  skyscraper: { frame: '▢', fromConstraint: 'Skyscraper' },
}

const keysFor = (table: Record<string, string>, types: string[]) =>
  Object.keys(table).filter((key) => types.includes(table[key]))

export const CARRIED_TYPES = [SWITCHES, NEGATIVES, LISTS]
  .flatMap(Object.values)
  .concat('v', 'all-dots', 'parity-line', 'own-line', 'own-dot')

/** f-puzzles has no key for these. */
export const goesAsDrawing = (constraint: Constraint): constraint is DrawnConstraint =>
  isOwn(constraint) || constraint.type === 'parity-line'

function marginEntries(size: number, key: string, constraint: DrawnConstraint): Entry[] {
  const { type, cells, value } = constraint
  const grid = square(size)
  const clue = { cell: nameOfPlace(marginPlace(grid, cells)), value: String(value) }
  const [direction] =
    Object.entries(DIRECTIONS).find(([, step]) => sameList(step, stepOf(grid, cells))) ?? []
  if (direction)
    return [[key, { ...clue, direction, cells: cells.map((cell) => nameOfCell(size, cell)) }]]
  const look = MARGIN_LOOKS[type]
  const text = (shown: string, size: number) =>
    textEntry([clue.cell], shown, size, look?.fromConstraint)
  return [[key, clue], ...(look ? [text(look.frame, 1.2), text(clue.value, 0.7)] : [])]
}

/** Other programs take an extra region of k cells to hold 1 to k, so a small one goes as a cage. */
export const asLinked = (constraint: Constraint, size: number): Constraint =>
  constraint.type === 'extra-region' && constraint.cells.length < size
    ? { ...constraint, type: 'plain-cage' }
    : constraint

const POINTERS = ['↖↑↗', '← →', '↙↓↘']

/** Players read a pill rightwards or downwards, unless it has these. */
function pillMarks(size: number, pill: number[]): Entry[] {
  if (sameList(pill, ascending(pill))) return []
  return pill.slice(1).map((cell, i) => {
    const [down, across] = stepOf(square(size), [pill[i], cell]).map(Math.sign)
    const cells = [pill[i], cell].map((each) => nameOfCell(size, each))
    return textEntry(cells, POINTERS[down + 1][across + 1], 0.6)
  })
}

/** The bulb of a slow thermometer, or the middle of a zipper. */
function spotOn(type: string, cells: string[]) {
  const middle = cells.slice((cells.length - 1) >> 1, (cells.length >> 1) + 1)
  if (type === 'zipper')
    return { cells: middle, baseC: '#DCC8FF', outlineC: '#DCC8FF', width: 0.44, height: 0.44 }
  if (type === 'slow-thermo')
    return { cells: [cells[0]], baseC: '#FFFFFF', outlineC: '#8B8997', width: 0.76, height: 0.76 }
}

function entriesOf(size: number, constraint: DrawnConstraint): Entry[] {
  const { type, value } = constraint
  const { shape, clue } = constraintRules(constraint)
  const [key] = keysFor(LISTS, [type])
  const cells = constraint.cells.map((cell) => nameOfCell(size, cell))
  if (shape === 'row' || shape === 'diagonal') return marginEntries(size, key, constraint)
  if (shape === 'cell') return cells.map((cell) => [key, { cell }])
  if (type === 'x' || type === 'v') return [['xv', { cells, value: type.toUpperCase() }]]
  if (asLinked(constraint, size) !== constraint)
    return [['killercage', { cells, extraregion: true }]]
  if (type === 'quad') return [[key, { cells, values: constraint.digits }]]
  if (type === 'arrow') {
    const { pill = 1 } = constraint
    const touched = touchTable(square(size))[constraint.cells[pill]]
    const circle = constraint.cells.slice(0, pill)
    const root = cells[circle.findLastIndex((cell) => touched.includes(cell))] ?? cells[0]
    const arrow = { cells: cells.slice(0, pill), lines: [[root, ...cells.slice(pill)]] }
    return [[key, arrow], ...pillMarks(size, circle)]
  }
  const said = clue && value !== undefined && { value: String(value) }
  if (shape !== 'line') return [[key, { cells, ...said }]]
  const look = LINE_LOOKS[type]
  const spot = spotOn(type, cells)
  const entries: Entry[] = [[key, { lines: [cells], ...said }]]
  if (look) entries.push(['line', { lines: [cells], ...look }])
  if (spot) entries.push(['circle', { ...spot, fromConstraint: 'Label' }])
  if (look && said) entries.push(textEntry(cells.slice(0, 2), said.value, 0.35))
  return entries
}

/** Each key once, with the list of its items. */
export const listsOf = (entries: Entry[]): [key: string, items: object[]][] =>
  [...groupBy(entries, ([key]) => key)].map(([key, alike]) => [key, alike.map(([, item]) => item)])

/** The keys of f-puzzles that hold these constraints, each of which is of a carried type. */
export function writeConstraints(
  size: number,
  constraints: readonly Constraint[],
): Record<string, unknown> {
  const draft = constraints.find((each) => isDraft(each, size))
  if (draft)
    throw new CannotCarry(
      `a clue that is not written yet: ${describeConstraint(square(size), draft).text}`,
    )
  if (unusualNegativeRatio(constraints))
    throw new CannotCarry('a dot of another ratio than 2, where all black dots are given')
  const types = constraints.flatMap(({ type }) => (type === 'all-dots' ? ALL_DOTS : type))
  const negative = keysFor(NEGATIVES, types)
  const entries = constraints
    .filter(isDrawn)
    .flatMap((each) => (goesAsDrawing(each as Constraint) ? [] : entriesOf(size, each)))
  return Object.fromEntries([
    ...keysFor(SWITCHES, types).map((key) => [key, true]),
    ...(negative.length > 0 ? [['negative', negative]] : []),
    ...listsOf(entries),
  ])
}
