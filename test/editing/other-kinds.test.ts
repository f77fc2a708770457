import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseClue } from '@renderer/families/digits/clue-text'
import * as kenken from '@renderer/kinds/kenken/edits'
import * as pipeTools from '@renderer/kinds/pipes/tools'
import { typeGiven } from '@renderer/kinds/sudoku/edits'
import { square } from '@shared/base/grid'
import { randomLatinSquare, withDigitSwappedIn } from '@shared/families/digits/latin'
import { blankPuzzle, isSolved } from '@shared/puzzles/puzzle'
import { Random } from '@shared/base/random'
import { stroke } from '../support/tools'

function typing(type, puzzle, cell, keys) {
  const toolState = { region: 0, typed: null }
  return [...keys].reduce((edited, key) => type(edited, key, cell, toolState), puzzle)
}

const ANSWER = [1, 2, 3, 2, 3, 1, 3, 1, 2]
const blank = blankPuzzle('kenken', square(3))

test.each([
  ['12x', 12, '*'],
  ['12*', 12, '*'],
  ['12×', 12, '*'],
  ['3-', 3, '-'],
  ['2÷', 2, '/'],
  ['7', 7, '+'],
])('the clue %s is read from the board and from the field', (text, target, op) => {
  const caged = stroke(kenken.cage, blank, [0, 1])
  expect(typing(kenken.typeClue, caged, 1, text).cages).toEqual([{ cells: [0, 1], op, target }])
  expect(kenken.withClue(caged, 1, parseClue(` ${text} `)).cages).toEqual([
    { cells: [0, 1], op, target },
  ])
})

test.each(['12xx', 'x2x', '1.5', 'twelve'])('%s is no clue', (text) =>
  expect(parseClue(text)).toBeNull(),
)

test('a bare number in an uncaged cell makes a one-cell cage', () => {
  expect(typing(kenken.typeClue, blank, 4, '3').cages).toEqual([{ cells: [4], op: '=', target: 3 }])
})

test('in answer-first mode a target follows its cage and its operator', () => {
  const divided = typing(
    kenken.typeClue,
    stroke(kenken.cage, kenken.withAnswer(blank, ANSWER), [0, 1]),
    0,
    '/',
  )
  expect(divided.cages).toEqual([{ cells: [0, 1], op: '/', target: 2 }])
  expect(stroke(kenken.cage, divided, [1, 2]).cages).toEqual([
    { cells: [0, 1, 2], op: '+', target: 6 },
  ])
})

test('hiding operators forgets nothing', () => {
  const shown = typing(kenken.typeClue, stroke(kenken.cage, blank, [0, 1]), 0, '2/')
  const hidden = kenken.withOperatorsHidden(shown, true)
  expect(hidden.cages[0].op).toBe('?')
  expect(kenken.withOperatorsHidden(hidden, false)).toEqual(shown)
})

test('a cage cut in two becomes two cages', () => {
  const cut = stroke(kenken.newCage, stroke(kenken.cage, blank, [0, 1, 2]), [1, 4])
  expect(cut.cages.map(({ cells }) => cells)).toEqual([[0], [1, 4], [2]])
})

test('a shuffled answer is a Latin square, and stays one when a digit is fixed', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 12 }),
      fc.nat(),
      fc.nat(8),
      fc.nat(2),
      (size, seed, cell, digit) => {
        const fixed = withDigitSwappedIn(randomLatinSquare(size, new Random(seed)), cell, digit + 1)
        expect(fixed[cell]).toBe(digit + 1)
        expect(isSolved(blankPuzzle('kenken', square(size)), fixed)).toBe(true)
      },
    ),
  ))

test('two keys make one digit only where the board has it', () => {
  expect(typing(typeGiven, blankPuzzle('sudoku', square(16)), 0, '12').givens[0]).toBe(12)
  expect(typing(typeGiven, blankPuzzle('sudoku', square(16)), 0, '18').givens[0]).toBe(8)
  expect(typing(typeGiven, blankPuzzle('sudoku'), 0, '12').givens[0]).toBe(2)
})

test('a dragged route lays its tiles, and backing up takes them away', () => {
  const laid = stroke(pipeTools.route, blankPuzzle('pipes', square(3)), [2, 5, 8, 5, 4, 3, 6])
  expect(laid.tiles).toBe('..ILILI..')
})

test('the source goes to the nearest border, and a second click on a corner takes its other side', () => {
  const start = blankPuzzle('pipes', square(5))
  expect(stroke(pipeTools.source, start, [11]).source).toEqual({ cell: 10, side: 'W' })
  expect(stroke(pipeTools.source, start, [4]).source).toEqual({ cell: 4, side: 'E' })
})
