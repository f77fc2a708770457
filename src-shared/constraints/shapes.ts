import * as v from 'valibot'
import type { CellMap } from '@shared/base/cell-map'
import { blockAt, cellName, cellsOf, neighbourTable, type Grid } from '@shared/base/grid'
import { ascending, sameList } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { numbers, wholeNumber } from '@shared/board/fields'
import type { Cells } from '@shared/board/values'
import type { Clue, ConstraintRules, Drawn, Shape, Setting } from './constraint'
import { diagonalsOf, marginName, sightlinesOf } from './margin'

/** What the constraints of each shape have in common. */

type Fault = string | false | undefined

const MOST_VALUE = 9999

const numberIn = (figures: string) => Math.min(parseInt(figures), MOST_VALUE)

/** A rule that is switched on, and bears on the whole board. */
export const globalRules = <Type extends string>(type: Type, label: string, name: string) =>
  ({
    type,
    label,
    fields: {},
    shape: 'global',
    order: 'any',
    name: () => name,
    cells: (_, grid) => cellsOf(grid),
    moved: (constraint) => constraint,
  }) satisfies Partial<ConstraintRules<{ type: Type }>>

function repeatFault(cells: Cells): Fault {
  const repeated = cells.find((cell, i) => cells.indexOf(cell) < i)
  return repeated !== undefined && `passes through cell ${repeated} twice`
}

function drawnRules<Type extends string>(
  type: Type,
  label: string,
  shape: Shape,
  order: 'fixed' | 'either way' | 'any',
  faultOf: (cells: Cells, grid: Grid) => Fault,
  placeOf: (cells: Cells, grid: Grid) => string,
) {
  function fault({ cells }: Drawn, grid: Grid): Fault {
    const area = grid.width * grid.height
    const outside = cells.find((cell) => cell >= area)
    if (outside !== undefined) return `leaves the board at cell ${outside}`
    if (cells.length > 2 * area) return `has more than the limit of ${2 * area} cells`
    return cells.length === 0 ? 'has no cells' : faultOf(cells, grid)
  }
  // "X" and "V" stay capitals.
  const noun = label.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase())
  return {
    type,
    label,
    shape,
    order,
    fields: { cells: numbers, value: v.optional(v.nullable(wholeNumber(0, MOST_VALUE))) },
    fault,
    name: ({ cells }: Drawn, grid: Grid) => `the ${noun} ${placeOf(cells, grid)}`,
    cells: ({ cells }: Drawn) => cells,
    moved<C extends Drawn>(constraint: C, map: CellMap): C | null {
      const cells = constraint.cells.flatMap((cell) => map.cell(cell) ?? [])
      const isWhole =
        cells.length === constraint.cells.length || shape === 'cell' || shape === 'area'
      return isWhole ? { ...constraint, cells } : null
    },
  }
}

const namesOf = (cells: Cells, grid: Grid) => cells.map((cell) => cellName(grid, cell))
const fromTo = (cells: Cells, grid: Grid) =>
  `from ${cellName(grid, cells[0])} to ${cellName(grid, cells[cells.length - 1])}`

/** Each of its cells is marked. */
export const cellRules = <Type extends string>(type: Type, label: string) =>
  drawnRules(
    type,
    label,
    'cell',
    'any',
    repeatFault,
    (cells, grid) => `at ${listed(namesOf(cells, grid))}`,
  )

export const areaRules = <Type extends string>(type: Type, label: string) =>
  drawnRules(
    type,
    label,
    'area',
    'any',
    repeatFault,
    (cells, grid) => `at ${cellName(grid, Math.min(...cells))}`,
  )

function edgeFault(cells: Cells, grid: Grid): Fault {
  if (cells.length !== 2) return `needs two cells, and has ${cells.length}`
  const isBeside = neighbourTable(grid)[cells[0]].includes(cells[1])
  return !isBeside && `lies between ${listed(namesOf(cells, grid))}, which are not side by side`
}

export const edgeRules = <Type extends string>(type: Type, label: string, isDirected = false) =>
  drawnRules(
    type,
    label,
    'edge',
    isDirected ? 'fixed' : 'any',
    edgeFault,
    (cells, grid) => `between ${listed(namesOf(cells, grid))}`,
  )

const cornerFault = (cells: Cells, grid: Grid): Fault =>
  !sameList(blockAt(grid, Math.min(...cells)) ?? [], ascending(cells)) &&
  'needs the four cells of a 2×2 block'

export const cornerRules = <Type extends string>(type: Type, label: string) =>
  drawnRules(type, label, 'corner', 'any', cornerFault, (cells, grid) =>
    fromTo(ascending(cells), grid),
  )

function lineFault(cells: Cells): Fault {
  const stay = cells.find((cell, i) => cell === cells[i - 1])
  if (stay !== undefined) return `names cell ${stay} twice running`
  return cells.length < 2 && 'needs at least two cells'
}

/** A line that reads the same either way. It may come back to a cell, as a loop does. */
export const lineRules = <Type extends string>(type: Type, label: string) =>
  drawnRules(type, label, 'line', 'either way', lineFault, fromTo)

/** A line with a start, which may come back to a cell if it `mayCross`. */
export const directedLineRules = <Type extends string>(
  type: Type,
  label: string,
  mayCross = false,
) =>
  drawnRules(
    type,
    label,
    'line',
    'fixed',
    (cells) => lineFault(cells) || (!mayCross && repeatFault(cells)),
    fromTo,
  )

/** A number that a constraint has even when its `value` is left out. */
export const usualValue = <C extends Drawn>(
  label: string,
  usual: (size: number) => number,
): Clue<C> => ({
  label,
  text: ({ value }, size) => (value === null ? '' : String(value ?? usual(size))),
  typed: (figures) => ({ value: figures ? numberIn(figures) : undefined }) as Partial<C>,
})

function marginRules<Type extends string>(
  base: ReturnType<typeof drawnRules<Type>>,
  label: string,
  valueOf: (held: number[], size: number) => number,
) {
  const clue: Clue<Drawn<Type>> = {
    label,
    text: ({ value }) => String(value ?? ''),
    typed: (figures) => ({ value: figures ? numberIn(figures) : null }),
    of: (held, size) => ({ value: valueOf(held, size) }),
  }
  const fields = { cells: numbers, value: v.nullable(wholeNumber(0, MOST_VALUE)) }
  return { ...base, fields, clue }
}

const isAmong = (lists: readonly Cells[], cells: Cells) =>
  lists.some((each) => sameList(each, cells))

/** A number outside a row or column. `valueOf` gives it for the digits there. */
export function rowRules<Type extends string>(
  type: Type,
  label: string,
  valueOf: (held: number[], size: number) => number,
  order: 'fixed' | 'any' = 'fixed',
) {
  const fault = (cells: Cells, grid: Grid) =>
    !isAmong(sightlinesOf(grid.width), cells) &&
    'needs a whole row or column, in order from the clue'
  return marginRules(drawnRules(type, label, 'row', order, fault, marginName), 'Clue', valueOf)
}

export function diagonalRules<Type extends string>(
  type: Type,
  label: string,
  valueOf: (held: number[]) => number,
) {
  const fault = (cells: Cells, grid: Grid) =>
    !isAmong(diagonalsOf(grid.width), cells) && 'needs a whole diagonal, in order from the clue'
  return marginRules(drawnRules(type, label, 'diagonal', 'any', fault, fromTo), 'Clue', valueOf)
}

export const lineName = (pattern: string, colour: string, { lines }: Setting): string =>
  `${lines ? { pattern, colour }[lines] : `${pattern} ${colour}`} line`
