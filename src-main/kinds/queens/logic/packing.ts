import { lowestBit } from '@shared/base/bits'
import { listed } from '@shared/base/words'
import { MAX_QUEENS_SIZE } from '@shared/kinds/queens/schema'
import type { Budget } from '@main/solving/budget'
import { eachUnit, type Change, type Deduced } from './finding'
import { COLUMN, REGION, ROW, unitAt, widened } from './layout'
import type { Position } from './position'
import { fitting, owed } from './words'

type Cells = readonly number[]

/** Whether a queen on `cell` could stand with the `chosen` ones. */
function canJoin(position: Position, chosen: Cells, cell: number): boolean {
  const { rowOf, columnOf, regionOf } = position.layout
  let inRow = position.need(rowOf[cell])
  let inColumn = position.need(unitAt(COLUMN, columnOf[cell]))
  let inRegion = position.need(unitAt(REGION, regionOf[cell]))
  for (const other of chosen) {
    const down = Math.abs(rowOf[other] - rowOf[cell])
    const across = Math.abs(columnOf[other] - columnOf[cell])
    if (down < 2 && across < 2) return false
    if (down === 0) inRow--
    if (across === 0) inColumn--
    if (regionOf[other] === regionOf[cell]) inRegion--
  }
  return inRow > 0 && inColumn > 0 && inRegion > 0
}

/** Adds `count` of the cells to `chosen`, if that many can hold queens beside those in it. */
export function fits(
  position: Position,
  cells: Cells,
  count: number,
  budget: Budget,
  chosen: number[] = [],
  from = 0,
): boolean {
  if (count === 0) return true
  budget.spend(0.125)
  for (let i = from; i + count <= cells.length; i++) {
    if (!canJoin(position, chosen, cells[i])) continue
    chosen.push(cells[i])
    if (fits(position, cells, count - 1, budget, chosen, i + 1)) return true
    chosen.pop()
  }
  return false
}

/** The open cells that every arrangement tried so far rules out, as a mask for each row. */
const suspects = new Int32Array(MAX_QUEENS_SIZE)

/** Keeps the suspects that these queens rule out. Returns which of `rows` still have some. */
function narrow(position: Position, queens: Cells, rows: number): number {
  const { layout } = position
  const { rowOf, columnOf, regionOf } = layout
  let fullRows = 0
  let fullColumns = 0
  let fullRegions = 0
  for (const cell of queens) {
    let inRow = position.need(rowOf[cell])
    let inColumn = position.need(unitAt(COLUMN, columnOf[cell]))
    let inRegion = position.need(unitAt(REGION, regionOf[cell]))
    for (const other of queens) {
      if (rowOf[other] === rowOf[cell] && --inRow === 0) fullRows |= 1 << rowOf[cell]
      if (columnOf[other] === columnOf[cell] && --inColumn === 0) fullColumns |= 1 << columnOf[cell]
      if (regionOf[other] === regionOf[cell] && --inRegion === 0) fullRegions |= 1 << regionOf[cell]
    }
  }
  for (let left = rows; left; left &= left - 1) {
    const row = lowestBit(left)
    let lost = (fullRows >> row) & 1 ? -1 : fullColumns
    let own = 0
    for (const cell of queens) {
      if ((fullRegions >> regionOf[cell]) & 1) lost |= layout.shape(regionOf[cell], ROW, row)
      if (Math.abs(rowOf[cell] - row) < 2) lost |= widened(1 << columnOf[cell])
      if (rowOf[cell] === row) own |= 1 << columnOf[cell]
    }
    if ((suspects[row] &= lost & ~own) === 0) rows &= ~(1 << row)
  }
  return rows
}

/** `narrow` for a single queen, which is most of the work on a one-star board. */
function narrowByOne(position: Position, cell: number, rows: number): number {
  const { layout } = position
  const ownRow = layout.rowOf[cell]
  const column = layout.columnOf[cell]
  const region = layout.regionOf[cell]
  const inColumn = position.need(unitAt(COLUMN, column)) === 1 ? 1 << column : 0
  const fillsRegion = position.need(unitAt(REGION, region)) === 1
  for (let left = rows; left; left &= left - 1) {
    const row = lowestBit(left)
    if (row === ownRow && position.need(row) === 1) continue
    let lost = fillsRegion ? inColumn | layout.shape(region, ROW, row) : inColumn
    if (Math.abs(ownRow - row) < 2) lost |= widened(1 << column)
    if ((suspects[row] &= lost) === 0) rows &= ~(1 << row)
  }
  return rows
}

/** The open cells that are empty however `count` queens are arranged among `cells`. */
function shutOut(position: Position, cells: Cells, count: number, budget: Budget): number[] {
  const { size, rowOf, columnOf } = position.layout
  budget.spend(0.5)
  for (let row = 0; row < size; row++) suspects[row] = position.openIn(row)
  if (count === 1) for (const cell of cells) suspects[rowOf[cell]] &= ~(1 << columnOf[cell])
  let rows = 0
  for (let row = 0; row < size; row++) if (suspects[row]) rows |= 1 << row
  if (count === 1) {
    // From the two ends inwards, since cells that lie far apart rule out little in common.
    for (let i = 0; i < cells.length && rows; i++) {
      rows = narrowByOne(position, cells[i & 1 ? cells.length - 1 - (i >> 1) : i >> 1], rows)
    }
  }
  const empty: number[] = []
  while (rows) {
    const row = lowestBit(rows)
    const cell = row * size + lowestBit(suspects[row])
    if (!(suspects[row] &= suspects[row] - 1)) rows &= rows - 1
    const chosen = [cell]
    const isInside = cells.includes(cell)
    if (count > 1 && fits(position, cells, count - Number(isInside), budget, chosen)) {
      rows = narrow(position, isInside ? chosen : chosen.slice(1), rows)
    } else empty.push(cell)
  }
  return empty
}

/** What follows for the cells themselves from holding `count` queens. */
function packed(position: Position, cells: Cells, count: number, budget: Budget) {
  const example: number[] = []
  if (!fits(position, cells, count, budget, example)) return { empty: cells }
  const without = (cell: number) => cells.filter((other) => other !== cell)
  const queens = example.filter((cell) => !fits(position, without(cell), count, budget))
  if (queens.length > 0) return { queens }
  const empty = cells.filter((cell) => !fits(position, cells, count - 1, budget, [cell]))
  return empty.length > 0 ? { empty } : null
}

/** What follows anywhere from `cells` holding exactly `count` queens. */
export function consequence(
  position: Position,
  cells: Cells,
  count: number,
  budget: Budget,
): Change | null {
  if (cells.length === 0) return null
  if (count === 0) return { empty: cells }
  const inside = packed(position, cells, count, budget)
  if (inside) return inside
  const empty = shutOut(position, cells, count, budget)
  return empty.length > 0 ? { empty } : null
}

const isFull = (position: Position, unit: number) => position.count(unit) === position.layout.stars

export const lastCells = eachUnit(isFull, (position, unit) => ({
  queens: position.openCells(unit),
  units: [unit],
  text: ({ names }, at) =>
    `${at.layout.name(unit)} has only ${listed(names)} left for ${owed(at, unit)}`,
}))

const toFit = (unit: number, effect: Change): Deduced => ({
  ...effect,
  units: [unit],
  heedsCrossings: true,
  text: (subject, at) =>
    fitting(at.layout, subject, effect.queens !== undefined, {
      owner: at.layout.name(unit),
      due: owed(at, unit),
      room: at.openCells(unit),
    }),
})

const needsSeveral = (position: Position, unit: number) => position.need(unit) > 1

export const tightFit = eachUnit(needsSeveral, (position, unit, budget) => {
  const effect = packed(position, position.openCells(unit), position.need(unit), budget)
  return effect && toFit(unit, effect)
})

/** With one star, what a unit rules out depends on its own cells alone. */
const mayCrowd = (position: Position, unit: number) =>
  position.layout.stars > 1 || !position.isCleared(unit)

export const crowdingOut = eachUnit(mayCrowd, (position, unit, budget) => {
  const empty = shutOut(position, position.openCells(unit), position.need(unit), budget)
  if (empty.length > 0) return toFit(unit, { empty })
  position.markCleared(unit)
  return null
})
