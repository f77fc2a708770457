import { expect } from 'vitest'
import { rulesOf } from '@shared/kinds'
import { judged } from './solving'

export const cellsIn = ({ regions }, region) =>
  regions.flatMap((each, cell) => (each === region ? [cell] : []))

export async function expectUnique(puzzle) {
  expect([
    (await judged(puzzle, { engine: 'sat' })).verdict,
    rulesOf(puzzle).problems(puzzle),
  ]).toEqual(['unique', []])
}

const MOVES = {
  rotational: (row, column, last) => [last - row, last - column],
  quarter: (row, column, last) => [column, last - row],
  mirror: (row, column, last) => [row, last - column],
  diagonal: (row, column) => [column, row],
}

/** Whether the walls and the pattern of givens look the same after the move, found without the product's help. */
export function isSymmetric({ size, width = size, regions, cages, givens = [], symmetry, kind }) {
  const cells = [...Array(width * width).keys()]
  const moved = cells.map((cell) => {
    const [row, column] = MOVES[symmetry](Math.floor(cell / width), cell % width, width - 1)
    return row * width + column
  })
  const labelOf = (cell) =>
    cages ? cages.findIndex((cage) => cage.cells.includes(cell)) : regions?.[cell]
  if (kind === 'sudoku' && !cages)
    return cells.every((cell) => !givens[cell] === !givens[moved[cell]])
  return cells.every((a) =>
    cells.every((b) => (labelOf(a) === labelOf(b)) === (labelOf(moved[a]) === labelOf(moved[b]))),
  )
}
