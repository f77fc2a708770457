import { range, sum } from '@shared/base/lists'
import { resultOf } from '@shared/constraints/cage/cage'
import { usualBoxes } from '@shared/board/boxes'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import { searchDigits } from '@main/families/digits/search/search'
import { Budget } from '@main/solving/budget'

/** Boards drawn around a planted answer, so each has a solution unless `error` spoils a target. */

export const seeded = (seed) => () => {
  seed = (Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + 0x9e3779b9) >>> 0
  return seed / 2 ** 32
}

const pick = (random, items) => items[Math.floor(random() * items.length)]

const neighbours = (size, cell) =>
  [cell - size, cell + size, cell % size ? cell - 1 : -1, (cell + 1) % size ? cell + 1 : -1].filter(
    (other) => other >= 0 && other < size * size,
  )

export function answerOf(random, size) {
  let answer
  const board = sudokuBoard({ kind: 'sudoku', size, givens: Array(size * size).fill(0) })
  searchDigits(board, new Budget(), (solution) => !(answer = solution), { random })
  return answer
}

function tiling(random, size, big) {
  const free = new Set(range(size * size))
  const groups = []
  while (free.size > 0) {
    const cells = [pick(random, [...free])]
    free.delete(cells[0])
    const wanted = (groups.length === 0 && big) || 2 + Math.floor(random() * 4)
    while (cells.length < wanted) {
      const next = cells.flatMap((cell) => neighbours(size, cell)).filter((c) => free.has(c))
      if (next.length === 0) break
      cells.push(pick(random, next))
      free.delete(cells.at(-1))
    }
    groups.push(cells)
  }
  return groups
}

/** `big`, `op` and `error` are about the first cage, which is never dropped. */
export function kenkenOf(
  random,
  size,
  { big = 0, op = '', error = 0, hidden = false, dropped = 0 },
) {
  const answer = answerOf(random, size)
  const cages = tiling(random, size, big).map((cells, i) => {
    const digits = cells.map((cell) => answer[cell])
    const wanted = (i === 0 && op) || pick(random, [...'+-*/*'])
    const used = resultOf(wanted, digits) === null ? '+' : wanted
    return { cells, op: hidden ? '?' : used, target: resultOf(used, digits) + (i ? 0 : error) }
  })
  return { kind: 'kenken', size, cages: cages.filter((_, i) => i === 0 || random() >= dropped) }
}

/** Cells with the same digit trade regions, each joining one that it touches. */
function jigsawOf(random, size, answer) {
  const regions = [...usualBoxes(size)]
  const touches = (a, b) => neighbours(size, a).some((cell) => regions[cell] === regions[b])
  for (let tries = 0; tries < 2 * size * size; tries++) {
    const a = Math.floor(random() * size * size)
    const twins = range(size * size).filter((cell) => answer[cell] === answer[a])
    const b = pick(random, twins)
    if (touches(a, b) && touches(b, a)) [regions[a], regions[b]] = [regions[b], regions[a]]
  }
  return regions
}

export function sudokuOf(
  random,
  size,
  { givens = 0, jigsaw = false, killer = false, big = 0, dropped = 0, error = 0 },
) {
  const answer = answerOf(random, size)
  const cages = (killer ? tiling(random, size, big) : []).flatMap((group, i) => {
    const isFirstOfDigit = (cell) => group.find((other) => answer[other] === answer[cell]) === cell
    const parts = [
      group.filter(isFirstOfDigit),
      ...group.filter((c) => !isFirstOfDigit(c)).map((c) => [c]),
    ]
    return parts.map((cells, j) => ({
      cells,
      target: sum(cells.map((cell) => answer[cell])) + (i + j ? 0 : error),
    }))
  })
  return {
    kind: 'sudoku',
    size,
    givens: answer.map((digit) => (random() < givens ? digit : 0)),
    cages: cages.filter((_, i) => i === 0 || random() >= dropped),
    ...(jigsaw && { regions: jigsawOf(random, size, answer) }),
  }
}
