import { listed, plural, spelled } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import type { UnitTable } from './layout'
import type { Position } from './position'

const MOST_NAMED = 8

/** The cells that a sentence draws its conclusion about. */
export interface Subject {
  names: string[]
  /** Whether the names are few enough, or needed enough, to give where they could go unsaid. */
  isWorthNaming: boolean
}

/** In a what-if, `firstNumber` is the number that the first of the cells is drawn with. */
export function subjectOf(layout: UnitTable, cells: Cells, firstNumber?: number): Subject {
  const numberOf = (i: number) => (firstNumber ? ` (${firstNumber + i})` : '')
  return {
    names: cells.map((cell, i) => layout.cellName(cell) + numberOf(i)),
    isWorthNaming: firstNumber !== undefined || cells.length <= MOST_NAMED,
  }
}

/** "one star", "two stars". */
export const pieces = ({ piece }: UnitTable, count: number): string =>
  plural(count, piece).replace(/^\d+/, spelled(count))

/** "its queen", "its two stars", "its last star". */
export function owed(position: Position, unit: number): string {
  const { layout } = position
  const need = position.need(unit)
  const last = need < layout.stars ? 'last ' : ''
  return `its ${last}${need === 1 ? layout.piece : pieces(layout, need)}`
}

/** "r1c2 and r1c3", or "its 12 free cells". */
export const freeCells = (layout: UnitTable, cells: Cells): string =>
  cells.length > MOST_NAMED
    ? `its ${spelled(cells.length)} free cells`
    : listed(subjectOf(layout, cells).names)

/** "a queen in either r1c2 or r1c3". */
export function pieceInAny({ piece }: UnitTable, { names }: Subject): string {
  const choice = names.length > 2 ? `any of ${listed(names)}` : listed(names, 'or')
  return `a ${piece} in ${names.length === 2 ? 'either ' : ''}${choice}`
}

export const soEmpty = ({ names }: Subject): string =>
  `so ${['that cell is', 'both are'][names.length - 1] ?? 'they are all'} empty`

/** Why cells are filled or empty, when `owner` has to fit `due` among `room`. */
export function fitting(
  layout: UnitTable,
  subject: Subject,
  isFilled: boolean,
  { owner, due, room }: { owner: string; due: string; room: Cells },
): string {
  if (isFilled && subject.names.length === room.length)
    return `${owner} has only ${listed(subject.names)} left for ${due}`
  const task = `fit ${due} ${room.length > 1 ? 'among' : 'in'} ${freeCells(layout, room)}`
  return isFilled
    ? `every way for ${owner} to ${task} uses ${listed(subject.names)}`
    : `${pieceInAny(layout, subject)} would leave ${owner} no way to ${task}, ${soEmpty(subject)}`
}
