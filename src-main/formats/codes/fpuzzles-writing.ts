import { square, touchTable } from '@shared/base/grid'
import { ascending, groupBy, sameList } from '@shared/base/lists'
import {
  constraintRules,
  isDrawn,
  type Constraint,
  type DrawnConstraint,
} from '@shared/constraints'
import { describeConstraint, isDraft } from '@shared/constraints/lists'
import { marginPlace, stepOf } from '@shared/constraints/margin'
import { CannotCarry } from '../writer'
import { goesAsDrawing } from './fpuzzles-drawings'
import { ALL_DOTS, DIRECTIONS, LISTS, NEGATIVES, SWITCHES } from './fpuzzles-keys'
import { unusualNegativeRatio } from './fpuzzles-reading'
import { nameOfCell, nameOfPlace } from './fpuzzles-schema'

type Entry = [key: string, item: object]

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

function marginEntries(
  size: number,
  key: string,
  { type, cells, value }: DrawnConstraint,
): Entry[] {
  const grid = square(size)
  const clue = { cell: nameOfPlace(marginPlace(grid, cells)), value: String(value) }
  const [direction] =
    Object.entries(DIRECTIONS).find(([, step]) => sameList(step, stepOf(grid, cells))) ?? []
  if (direction)
    return [[key, { ...clue, direction, cells: cells.map((cell) => nameOfCell(size, cell)) }]]
  const look = MARGIN_LOOKS[type]
  const text = (shown: string, height: number): Entry => [
    'text',
    {
      cells: [clue.cell],
      value: shown,
      fontC: '#000000',
      size: height,
      fromConstraint: look?.fromConstraint,
    },
  ]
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
    const value = POINTERS[down + 1][across + 1]
    return ['text', { cells, value, fontC: '#000000', size: 0.6, fromConstraint: 'Label' }]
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
    const root = Math.max(
      constraint.cells.slice(0, pill).findLastIndex((cell) => touched.includes(cell)),
      0,
    )
    return [
      [key, { cells: cells.slice(0, pill), lines: [[cells[root], ...cells.slice(pill)]] }],
      ...pillMarks(size, constraint.cells.slice(0, pill)),
    ]
  }
  const said = clue && value !== undefined && { value: String(value) }
  if (shape !== 'line') return [[key, { cells, ...said }]]
  const look = LINE_LOOKS[type]
  const spot = spotOn(type, cells)
  return [
    [key, { lines: [cells], ...said }],
    ...(look ? [['line', { lines: [cells], ...look }] satisfies Entry] : []),
    ...(spot ? [['circle', { ...spot, fromConstraint: 'Label' }] satisfies Entry] : []),
    ...(look && said
      ? [
          [
            'text',
            {
              cells: cells.slice(0, 2),
              ...said,
              fontC: '#000000',
              size: 0.35,
              fromConstraint: 'Label',
            },
          ] satisfies Entry,
        ]
      : []),
  ]
}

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
    ...[...groupBy(entries, ([key]) => key)].map(([key, alike]) => [
      key,
      alike.map(([, item]) => item),
    ]),
  ])
}
