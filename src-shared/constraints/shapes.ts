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

/** Where the constraints of a shape may lie, and how such a place is named. */
interface Placing {
  shape: Shape
  order: 'fixed' | 'either way' | 'any'
  faultOf(cells: Cells, grid: Grid): Fault
  placeOf(cells: Cells, grid: Grid): string
}

function drawnRules<Type extends string>(type: Type, label: string, placing: Placing) {
  const { shape, order, faultOf, placeOf } = placing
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

const placed =
  (placing: Placing) =>
  <Type extends string>(type: Type, label: string) =>
    drawnRules(type, label, placing)

/** Each of its cells is marked. */
export const cellRules = placed({
  shape: 'cell',
  order: 'any',
  faultOf: repeatFault,
  placeOf: (cells, grid) => `at ${listed(namesOf(cells, grid))}`,
})

export const areaRules = placed({
  shape: 'area',
  order: 'any',
  faultOf: repeatFault,
  placeOf: (cells, grid) => `at ${cellName(grid, Math.min(...cells))}`,
})

export const edgeRules = placed({
  shape: 'edge',
  order: 'any',
  faultOf(cells, grid) {
    if (cells.length !== 2) return `needs two cells, and has ${cells.length}`
    const isBeside = neighbourTable(grid)[cells[0]].includes(cells[1])
    return !isBeside && `lies between ${listed(namesOf(cells, grid))}, which are not side by side`
  },
  placeOf: (cells, grid) => `between ${listed(namesOf(cells, grid))}`,
})

export const cornerRules = placed({
  shape: 'corner',
  order: 'any',
  faultOf: (cells, grid) =>
    !sameList(blockAt(grid, Math.min(...cells)) ?? [], ascending(cells)) &&
    'needs the four cells of a 2×2 block',
  placeOf: (cells, grid) => fromTo(ascending(cells), grid),
})

function lineFault(cells: Cells): Fault {
  const stay = cells.find((cell, i) => cell === cells[i - 1])
  if (stay !== undefined) return `names cell ${stay} twice running`
  return cells.length < 2 && 'needs at least two cells'
}

const LINE: Placing = { shape: 'line', order: 'either way', faultOf: lineFault, placeOf: fromTo }

/** A line that reads the same either way. It may come back to a cell, as a loop does. */
export const lineRules = placed(LINE)

/** A line with a start, which never comes back to a cell. */
export const directedLineRules = placed({
  ...LINE,
  order: 'fixed',
  faultOf: (cells) => lineFault(cells) || repeatFault(cells),
})

/** A number that a constraint has even when its `value` is left out. */
export const usualValue = <C extends Drawn>(
  label: string,
  usual: (size: number) => number,
): Clue<C> => ({
  label,
  text: ({ value }, size) => (value === null ? '' : String(value ?? usual(size))),
  typed: (figures) => ({ value: figures ? numberIn(figures) : undefined }) as Partial<C>,
})

/** A number outside the board. `valueOf` gives it for the digits that it looks at. */
const inMargin =
  (placing: Placing) =>
  <Type extends string>(
    type: Type,
    label: string,
    valueOf: (held: number[], size: number) => number,
  ) => ({
    ...drawnRules(type, label, placing),
    fields: { cells: numbers, value: v.nullable(wholeNumber(0, MOST_VALUE)) },
    clue: {
      label: 'Clue',
      text: ({ value }) => String(value ?? ''),
      typed: (figures) => ({ value: figures ? numberIn(figures) : null }),
      of: (held, size) => ({ value: valueOf(held, size) }),
    } satisfies Clue<Drawn<Type>>,
  })

export const rowRules = inMargin({
  shape: 'row',
  order: 'fixed',
  faultOf: (cells, { width }) =>
    !sightlinesOf(width).some((line) => sameList(line, cells)) &&
    'needs a whole row or column, in order from the clue',
  placeOf: marginName,
})

export const diagonalRules = inMargin({
  shape: 'diagonal',
  order: 'any',
  faultOf: (cells, { width }) =>
    !diagonalsOf(width).some((line) => sameList(line, cells)) &&
    'needs a whole diagonal, in order from the clue',
  placeOf: fromTo,
})

export const lineName = (pattern: string, colour: string, { lines }: Setting): string =>
  `${lines ? { pattern, colour }[lines] : `${pattern} ${colour}`} line`
