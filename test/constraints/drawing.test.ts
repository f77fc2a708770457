import { expect, test } from 'vitest'
import { typeAtChosen, withRuleToggled } from '@renderer/constraints/edits'
import { constraintTool } from '@renderer/constraints/tools'
import { square } from '@shared/base/grid'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { stroke } from '../support/tools'

const tool = constraintTool()
const blank = blankPuzzle('sudoku', square(4))
const on = (type, cells, keys) => ({ type, cells, ...keys })
const thermo = (...cells) => on('thermo', cells)
const withRules = (...constraints) => ({ ...blank, constraints })

test.each([
  ['a drag draws a line', 'thermo', [], [0, 1, 6], [thermo(0, 1, 6)]],
  ['a click draws no line', 'thermo', [], [0], undefined],
  ['a thermometer never crosses itself', 'thermo', [], [0, 1, 5, 0], [thermo(0, 1, 5)]],
  ['a whisper may close', 'whisper', [], [0, 1, 5, 0], [on('whisper', [0, 1, 5, 0])]],
  ['a drag from its end carries it on', 'thermo', [thermo(0, 1)], [1, 2], [thermo(0, 1, 2)]],
  ['a drag back shortens it', 'thermo', [thermo(0, 1, 2)], [2, 1], [thermo(0, 1)]],
  ['a drag from its bulb adds one', 'thermo', [thermo(0, 1)], [0, 4], [thermo(0, 1), thermo(0, 4)]],
  [
    'a renban grows at either end',
    'renban',
    [on('renban', [1, 2])],
    [1, 0],
    [on('renban', [2, 1, 0])],
  ],
  ['a drag marks each edge', 'x', [], [0, 1, 5], [on('x', [0, 1]), on('x', [1, 5])]],
  ['a mark replaces another', 'v', [on('x', [1, 0])], [0, 1], [on('v', [0, 1])]],
  [
    'an area grows',
    'plain-cage',
    [on('plain-cage', [0, 1])],
    [1, 5],
    [on('plain-cage', [0, 1, 5])],
  ],
  ['a cell is odd or even', 'odd', [on('even', [0, 1])], [1], [on('even', [0]), on('odd', [1])]],
  ['a drag aims a margin clue', 'x-sum', [], [5, 1], [on('x-sum', [13, 9, 5, 1], { value: null })]],
])('%s', (_, constraintType, before, cells, after) => {
  const puzzle = before.length > 0 ? withRules(...before) : blank
  expect(stroke(tool, puzzle, cells, { constraintType }).constraints).toEqual(after)
})

const click = (puzzle, toolState, cell, x, y) =>
  tool.start(puzzle, { cell, at: { x, y }, secondary: false }, toolState)(puzzle, cell)

const typed = (puzzle, toolState, cell, keys) =>
  keys.reduce((board, key) => typeAtChosen(board, key, cell, toolState), puzzle)

test('a click on an edge draws a dot, and another removes it', () => {
  const toolState = { constraintType: 'white-dot' }
  const dotted = click(blank, toolState, 0, 0.95, 0.5)
  expect(dotted.constraints).toEqual([on('white-dot', [0, 1])])
  expect(click(dotted, toolState, 1, 1.05, 0.5)).toStrictEqual(blank)
})

test('a corner takes its digits from the keys', () => {
  const toolState = { constraintType: 'quad' }
  const quad = typed(click(blank, toolState, 5, 1.1, 1.1), toolState, 5, ['1', '3'])
  expect(quad.constraints).toEqual([on('quad', [0, 1, 4, 5], { digits: [1, 3] })])
  expect(typed(quad, toolState, 5, ['Delete'])).toStrictEqual(blank)
})

test('a clue in the margin takes its number from the keys, and 0 is a clue', () => {
  const toolState = { constraintType: 'sandwich' }
  const clued = typed(click(blank, toolState, 4, -0.4, 1.5), toolState, 4, ['0'])
  expect(clued.constraints).toEqual([on('sandwich', [4, 5, 6, 7], { value: 0 })])
})

test('a little killer takes its number, though the cursor is beside its diagonal', () => {
  const toolState = { constraintType: 'little-killer' }
  const clued = typed(click(blank, toolState, 0, -0.4, 0.5), toolState, 0, ['9'])
  expect(clued.constraints).toEqual([on('little-killer', [4, 9, 14], { value: 9 })])
})

test('taking away the last constraint leaves a classic Sudoku', () => {
  expect(stroke(tool, withRules(thermo(0, 1)), [1], {}, true)).toStrictEqual(blank)
  const toggled = withRuleToggled(blank, 'diagonal-up')
  expect(toggled.constraints).toEqual([{ type: 'diagonal-up' }])
  expect(withRuleToggled(toggled, 'diagonal-up')).toStrictEqual(blank)
})
