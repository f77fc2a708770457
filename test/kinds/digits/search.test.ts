import { describe, expect, test } from 'vitest'
import { square, touchTable } from '@shared/base/grid'
import { filled, range, sum } from '@shared/base/lists'
import { allDigits, digitClashes } from '@shared/families/digits/board'
import { usualBoxes } from '@shared/board/boxes'
import { kenkenBoard } from '@shared/kinds/kenken'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import { digitModel } from '@main/families/digits/search/model'
import { DigitRules } from '@main/families/digits/search/rules'
import { searchDigits } from '@main/families/digits/search/search'
import { Budget } from '@main/solving/budget'
import { enumerate } from '@main/solving/enumerate'
import { Learner } from '@main/solving/learner/learner'
import { sorted } from '../../support/solving'
import { answerOf, kenkenOf, seeded, sudokuOf } from './boards'

const LIMIT = 150
const boardOf = (puzzle) => (puzzle.kind === 'kenken' ? kenkenBoard : sudokuBoard)(puzzle)

function searched(puzzle, limit = LIMIT, options = {}) {
  const found = []
  const budget = new Budget({ work: 2_000_000 })
  searchDigits(boardOf(puzzle), budget, (solution) => found.push(solution) < limit, options)
  return found
}

function learned(puzzle) {
  const found = []
  const model = digitModel(boardOf(puzzle))
  enumerate(model, new Learner(model), new Budget(), (solution) => found.push(solution) < LIMIT)
  return found
}

function withWrongGiven(puzzle, random) {
  const cell = Math.floor(random() * 81)
  return { ...puzzle, givens: puzzle.givens.with(cell, 1 + Math.floor(random() * 9)) }
}

/** A Sudoku with arrows and little killers that its planted answer obeys. They overlap, and may repeat a digit. */
function withSums(random, size, options, count) {
  const seed = Math.floor(1e6 * random())
  const answer = answerOf(seeded(seed), size)
  const puzzle = sudokuOf(seeded(seed), size, options)
  const below = (n) => Math.floor(random() * n)
  const total = (cells) => sum(cells.map((cell) => answer[cell]))
  const touching = touchTable(square(size))
  const constraints = []
  while (constraints.length < count) {
    const cells = [below(size * size)]
    for (let step = 1 + below(7); step > 0; step--) {
      const next = touching[cells.at(-1)].filter((cell) => !cells.includes(cell))
      if (next.length > 0) cells.push(next[below(next.length)])
    }
    const [first, second] = cells
    if (answer[first] === total(cells.slice(1))) constraints.push({ type: 'arrow', cells })
    else if (second === first + 1 && 10 * answer[first] + answer[second] === total(cells.slice(2)))
      constraints.push({ type: 'arrow', cells, pill: 2 })
    else if (random() < 0.02) {
      const start = below(size - 1)
      const diagonal = range(size - start).map((i) => start + i * (size + 1))
      constraints.push({ type: 'little-killer', cells: diagonal, value: total(diagonal) })
    }
  }
  return { puzzle: { ...puzzle, constraints }, answer }
}

describe('the search agrees with clause learning', () => {
  test.each([
    ['KenKen', (random) => kenkenOf(random, 6, { dropped: 0.1 })],
    ['hidden operators', (random) => kenkenOf(random, 6, { hidden: true })],
    ['a large sum', (random) => kenkenOf(random, 6, { big: 14, op: '+' })],
    ['a large product', (random) => kenkenOf(random, 6, { big: 12, op: '*' })],
    ['a large hidden cage', (random) => kenkenOf(random, 5, { big: 8, hidden: true })],
    ['a wrong target', (random) => kenkenOf(random, 5, { big: 9, op: '+', error: 1 })],
    ['plain 9×9', (random) => sudokuOf(random, 9, { givens: 0.38 })],
    ['a wrong given', (random) => withWrongGiven(sudokuOf(random, 9, { givens: 0.35 }), random)],
    ['wide boxes', (random) => sudokuOf(random, 8, { givens: 0.38 })],
    ['jigsaw', (random) => sudokuOf(random, 9, { givens: 0.33, jigsaw: true })],
    ['killer', (random) => sudokuOf(random, 8, { killer: true, big: 8, givens: 0.05 })],
    [
      'a killer with gaps',
      (random) => sudokuOf(random, 9, { killer: true, big: 9, dropped: 0.3, givens: 0.1 }),
    ],
    [
      'a wrong sum',
      (random) =>
        sudokuOf(random, 9, { killer: true, big: 6, error: 1, dropped: 0.2, givens: 0.1 }),
    ],
    ['arrows', (random) => withSums(random, 6, { givens: 0.05 }, 7).puzzle],
    [
      'arrows among cages',
      (random) => withSums(random, 8, { killer: true, dropped: 0.5, givens: 0.1 }, 8).puzzle,
    ],
    [
      'sums of digits past 9',
      (random) => withSums(random, 12, { killer: true, dropped: 0.6, givens: 0.36 }, 10).puzzle,
    ],
    [
      'killer jigsaw',
      (random) => sudokuOf(random, 6, { killer: true, jigsaw: true, dropped: 0.2 }),
    ],
  ])('on %s', (_, puzzleOf) => {
    let exhausted = 0
    for (const seed of range(10, 1)) {
      const puzzle = puzzleOf(seeded(seed))
      const [ours, theirs] = [searched(puzzle), learned(puzzle)]
      expect(new Set(sorted(ours)).size).toBe(theirs.length)
      expect(ours.flatMap((solution) => digitClashes(boardOf(puzzle), solution))).toEqual([])
      if (theirs.length === LIMIT) continue
      expect(sorted(ours)).toEqual(sorted(theirs))
      exhausted++
    }
    expect(exhausted).toBeGreaterThan(2)
  })
})

test('every rule that is derived holds in the planted answer', () => {
  let combined = 0
  for (const seed of range(30, 1)) {
    const answer = answerOf(seeded(seed), 9)
    const cases = [
      {
        answer,
        puzzle: kenkenOf(seeded(seed), 9, {
          big: seed,
          op: seed % 2 ? '+' : '*',
          hidden: seed % 3 === 0,
        }),
      },
      {
        answer,
        puzzle: sudokuOf(seeded(seed), 9, { killer: true, jigsaw: seed % 2 === 0, dropped: 0.1 }),
      },
      withSums(seeded(seed), seed % 3 ? 9 : 12, { killer: true, dropped: 0.5 }, 12),
    ]
    for (const { puzzle, answer } of cases) {
      const rules = new DigitRules(boardOf(puzzle), new Budget())
      const { candidates } = rules
      const tight = rules.combined()
      combined += tight.length
      candidates.add([...rules.needed(), ...rules.counted(), ...tight])
      for (const [cell, digit] of answer.entries())
        expect(candidates.settle() && candidates.keep(cell, 1 << digit)).toBe(true)
      expect(candidates.settle()).toBe(true)
    }
  }
  expect(combined).toBeGreaterThan(30)
})

test.each(['+', '*'])('a %s cage round the corner where its row and column cross', (op) => {
  for (const size of [4, 5, 6, 7, 9]) {
    const answer = range(size ** 2).map((cell) => ((cell + Math.floor(cell / size)) % size) + 1)
    const cells = [...range(size + 1, 1), ...range(size - 2, 2).map((row) => row * size)]
    const digits = cells.map((cell) => answer[cell])
    const target = op === '+' ? sum(digits) : digits.reduce((a, b) => a * b)
    const givens = answer.map((digit, cell) => (cells.includes(cell) ? 0 : digit))
    const puzzle = { kind: 'kenken', size, givens, cages: [{ cells, op, target }] }
    expect(sorted(searched(puzzle))).toEqual(sorted(learned(puzzle)))
    expect(searched(puzzle)).toContainEqual(answer)
  }
})

describe('boards that only counting settles', () => {
  const oneCage = (op, target) => ({
    kind: 'kenken',
    size: 12,
    cages: [{ cells: range(144), op, target }],
  })

  test.each([
    ['+', 936, 2],
    ['?', 936, 2],
    ['+', 935, 0],
    ['*', 2 ** 20 * 3 ** 10 * 5 ** 4, 0],
    ['-', 1, 0],
  ])('one cage over the board, %s %d', (op, target, count) => {
    expect(searched(oneCage(op, target), 2)).toHaveLength(count)
    expect(digitModel(boardOf(oneCage(op, target))).variables).toBeLessThan(5000)
  })

  test('a 16×16 killer with one sum off by one', () => {
    expect(searched(sudokuOf(seeded(1), 16, { killer: true, error: 1 }))).toEqual([])
  })

  test('a region with a cell too many', () => {
    const regions = usualBoxes(16).with(4, 0)
    expect(searched({ kind: 'sudoku', size: 16, givens: filled(256, 0), regions })).toEqual([])
  })
})

describe('options', () => {
  test('candidates narrow the search', () => {
    const blank = { kind: 'sudoku', size: 4, givens: filled(16, 0) }
    const candidates = filled(16, allDigits(4)).with(5, 0b01100)
    const all = searched(blank, 1000)
    expect(all).toHaveLength(288)
    expect(sorted(searched(blank, 1000, { candidates }))).toEqual(
      sorted(all.filter((digits) => digits[5] === 2 || digits[5] === 3)),
    )
  })

  test('a random order gives each seed its own valid jigsaw grid', () => {
    const puzzle = sudokuOf(seeded(1), 12, { jigsaw: true })
    const gridOf = (seed) => searched(puzzle, 1, { random: seeded(seed) })[0]
    expect(gridOf(1)).toEqual(gridOf(1))
    expect(gridOf(1)).not.toEqual(gridOf(2))
    expect(digitClashes(boardOf(puzzle), gridOf(1))).toEqual([])
  })
})
