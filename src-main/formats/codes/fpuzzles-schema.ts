import * as v from 'valibot'
import { MISSING } from '@shared/board/fields'
import { quoted } from '../format'
import { Unreadable } from './code'

/** The pieces of f-puzzles' JSON. */

export type Keys = Record<string, unknown>

export const list = <T extends v.GenericSchema>(item: T) => v.array(item, 'must be a list')
export const words = v.nullish(v.string('must be text'))
export const label = v.nullish(v.union([v.string(), v.number()], 'must be text or a number'))
export const shape = <T extends v.ObjectEntries>(entries: T) =>
  v.looseObject(entries, (issue) => (issue.path ? MISSING : 'must be an object'))

/** From 0, so the margin is at -1 and at the size. */
export function placeNamed(name: string): { row: number; column: number } {
  const [row = NaN, column = NaN] =
    /^R(-?[\d.]+)C(-?[\d.]+)$/i.exec(name)?.slice(1).map(Number) ?? []
  return { row: row - 1, column: column - 1 }
}

export const nameOfPlace = ({ row, column }: { row: number; column: number }): string =>
  `R${row + 1}C${column + 1}`

export const nameOfCell = (size: number, cell: number): string =>
  nameOfPlace({ row: Math.floor(cell / size), column: cell % size })

/** `owner` is what names it: "a cage". */
export function cellNamed(size: number, name: string, owner: string): number {
  const { row, column } = placeNamed(name)
  const isOnBoard = (at: number) => Number.isInteger(at) && at >= 0 && at < size
  if (isOnBoard(row) && isOnBoard(column)) return row * size + column
  throw new Unreadable(`${owner} names ${quoted(name)}, which is not a cell of the board`)
}
