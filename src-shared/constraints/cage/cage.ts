import * as v from 'valibot'
import { moveCells, type CellMap } from '@shared/base/cell-map'
import { cellName, piecesOf, square } from '@shared/base/grid'
import { filled, sum } from '@shared/base/lists'
import { capitalized, plural } from '@shared/base/words'
import { cellsFault, numbers, wholeNumber } from '@shared/board/fields'
import type { Cells, Finding } from '@shared/board/values'

export const ARITHMETIC = ['+', '-', '*', '/'] as const
export const OPERATORS = [...ARITHMETIC, '=', '?'] as const
export type Operator = (typeof OPERATORS)[number]

export const OPERATOR_SIGNS: Record<Operator, string> = {
  '+': '+',
  '-': '−',
  '*': '×',
  '/': '÷',
  '=': '',
  '?': '',
}

const SPELLINGS: Record<Operator, string> = {
  '+': '+',
  '-': '-−–',
  '*': '*xX×·',
  '/': '/÷:',
  '=': '=',
  '?': '?',
}

/** The operator that a sign stands for, as people type them. */
export const operatorFor = (sign: string): Operator | undefined =>
  OPERATORS.find((op) => sign.length === 1 && SPELLINGS[op].includes(sign))

export interface Cage {
  cells: number[]
  target: number | null
}

/** A cage that has its clue, and so constrains the board. */
export interface CluedCage {
  cells: Cells
  op: Operator
  target: number
  /** True in a killer Sudoku, where no digit repeats in a cage. */
  distinct: boolean
}

export const cageFields = { cells: numbers, target: v.nullable(wholeNumber(0)) }

/** What the digits come to, or null if that is no whole number that a clue could show. */
export function resultOf(op: Exclude<Operator, '?'>, digits: readonly number[]): number | null {
  if (op === '=') return digits.length === 1 ? digits[0] : null
  const largest = Math.max(...digits)
  const product = digits.reduce((a, b) => a * b, 1)
  const result = {
    '+': sum(digits),
    '-': 2 * largest - sum(digits),
    '*': product,
    '/': (largest * largest) / product,
  }[op]
  return Number.isSafeInteger(result) && result >= 0 ? result : null
}

export const meetsTarget = (op: Operator, target: number, digits: readonly number[]): boolean =>
  (op === '?' ? ARITHMETIC : [op]).some((each) => resultOf(each, digits) === target)

/** For each cell, the index of its cage. */
export function cageIndexes(size: number, cages: readonly Cage[]): (number | null)[] {
  const indexes = filled<number | null>(size * size, null)
  cages.forEach(({ cells }, index) => cells.forEach((cell) => (indexes[cell] = index)))
  return indexes
}

export const cageAt = <C extends Cage>(cages: readonly C[], cell: number): C | undefined =>
  cages.find(({ cells }) => cells.includes(cell))

/** The cell that shows the clue. */
export const clueCell = ({ cells }: { cells: readonly number[] }): number => Math.min(...cells)

export const cageName = (size: number, cage: { cells: readonly number[] }): string =>
  `the cage at ${cellName(square(size), clueCell(cage))}`

/** Such as "the 12× cage at r1c2". */
export function clueName(size: number, { cells, op, target, distinct }: CluedCage): string {
  const sign = distinct || cells.length === 1 ? '' : OPERATOR_SIGNS[op]
  return cageName(size, { cells }).replace('cage', `${target}${sign} cage`)
}

/** A line such as "12× r1c1 r1c2" for each cage. */
export function cagesText<C extends Cage>(
  size: number,
  cages: readonly C[],
  clueOf: (cage: C) => string,
): string[] {
  return cages.map((cage) =>
    [clueOf(cage), ...cage.cells.map((cell) => cellName(square(size), cell))].join(' '),
  )
}

export function cagesFault(size: number, cages: readonly Cage[] = []): string | undefined {
  const caged = new Set<number>()
  for (const [index, { cells }] of cages.entries()) {
    const key = `cages.${index}.cells`
    const fault = cells.length === 0 ? `"${key}" is empty` : cellsFault(key, cells, size * size)
    if (fault) return fault
    for (const cell of cells) {
      if (caged.has(cell)) return `"${key}" names cell ${cell}, which is already in a cage`
      caged.add(cell)
    }
  }
}

export function cluelessCages(cages: readonly Cage[]): Finding[] {
  const clueless = cages.filter(({ target }) => target === null)
  if (clueless.length === 0) return []
  const text = `${plural(clueless.length, 'cage has', 'cages have')} no clue`
  return [{ text, cells: clueless.flatMap(({ cells }) => cells) }]
}

export const splitCages = (size: number, cages: readonly Cage[]): Finding[] =>
  cages
    .filter(({ cells }) => cells.length > 1 && piecesOf(square(size), cells).length > 1)
    .map(({ cells }) => ({ text: `${capitalized(cageName(size, { cells }))} is in pieces`, cells }))

/** A cage that loses cells loses its clue too, since that was for the whole cage. */
export const moveCages = <C extends Cage>(map: CellMap, cages: readonly C[]): C[] =>
  cages
    .map((cage) => {
      const cells = moveCells(map, cage.cells)
      return { ...cage, cells, target: cells.length === cage.cells.length ? cage.target : null }
    })
    .filter(({ cells }) => cells.length > 0)
    .sort((a, b) => a.cells[0] - b.cells[0])
