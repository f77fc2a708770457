import { expect, test } from 'vitest'
import { bitsOf, countBits, lowestBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import { allDigits } from '@shared/families/digits/board'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import { KillerCandidates, suitsKiller } from '@main/families/digits/search/killer'
import { digitModel } from '@main/families/digits/search/model'
import { Budget } from '@main/solving/budget'
import { enumerate } from '@main/solving/enumerate'
import { Learner } from '@main/solving/learner/learner'
import { sorted } from '../../support/solving'
import { seeded, sudokuOf } from './boards'

const LIMIT = 60

/** Every solution up to the limit, by plain guessing over the killer rules alone. */
function guessed(board) {
  const masks = new Int32Array(board.size ** 2).fill(allDigits(board.size))
  const rules = new KillerCandidates(board, masks)
  const found = []
  function search() {
    if (found.length === LIMIT || !rules.settle()) return
    const open = range(masks.length).filter((cell) => countBits(masks[cell]) > 1)
    if (open.length === 0) return found.push(Array.from(masks, lowestBit))
    const [cell] = open.sort((a, b) => countBits(masks[a]) - countBits(masks[b]))
    const before = masks.slice()
    for (const digit of bitsOf(before[cell])) {
      masks.set(before)
      rules.keep(cell, 1 << digit)
      search()
    }
  }
  if (board.givens.every((digit, cell) => !digit || rules.keep(cell, 1 << digit))) search()
  return found
}

function learned(board) {
  const found = []
  const model = digitModel(board)
  enumerate(model, new Learner(model), new Budget(), (solution) => found.push(solution) < LIMIT)
  return found
}

test.each([
  ['a full 9×9', 9, { big: 7 }],
  ['a 9×9 with gaps', 9, { big: 9, dropped: 0.3, givens: 0.1 }],
  ['a wrong sum', 9, { big: 6, error: 1, dropped: 0.2, givens: 0.1 }],
  ['an 8×8', 8, { dropped: 0.1 }],
  ['a jigsaw', 6, { jigsaw: true, dropped: 0.3 }],
])('the rules for long killer proofs agree with clause learning on %s', (_, size, options) => {
  let exhausted = 0
  for (const seed of range(8, 1)) {
    const board = sudokuBoard(sudokuOf(seeded(seed), size, { killer: true, ...options }))
    expect(suitsKiller(board)).toBe(true)
    const [ours, theirs] = [guessed(board), learned(board)]
    expect(ours).toHaveLength(theirs.length)
    if (theirs.length === LIMIT) continue
    expect(sorted(ours)).toEqual(sorted(theirs))
    exhausted++
  }
  expect(exhausted).toBeGreaterThan(3)
})
