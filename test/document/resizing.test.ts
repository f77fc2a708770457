import { expect, test } from 'vitest'
import { withRuleToggled } from '@renderer/constraints/edits'
import { ANCHORS, resizedEntry, type Anchor } from '@renderer/features/edit/resizing'
import { square } from '@shared/base/grid'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { board, stripes } from '../kinds/queens/fixture'

const resize = (id, puzzle, size, anchor: Anchor = 'top left') =>
  resizedEntry({ id, puzzle }, square(size), anchor)

test('cells come back after a retitling, and after a visit to another puzzle', () => {
  const small = resize(1, stripes(8), 5)
  resize(2, stripes(6), 5)
  expect(resize(1, { ...small, title: 'New' }, 8)).toEqual(stripes(8, { title: 'New' }))
})

test.each([
  { memo: 'Try a larger corner' },
  { chapter: 'One', date: '2027-01-01' },
  { tags: ['draft'], id: 'a1' },
  { colours: { 0: '#112233' } },
  { houseRules: 'No queen on a diagonal.' },
  { stars: 2 },
  { symmetry: 'rotational', kept: [0] },
  { shelf: 3 },
])('cells come back after %j, which stays', (change) => {
  const id = Object.keys(change).join()
  const small = resize(id, stripes(8), 5)
  expect(resize(id, resize(id, { ...small, ...change }, 6), 8)).toEqual(stripes(8, change))
})

test('a lock made on the smaller board moves with its cell, and a deleted memo stays deleted', () => {
  const { memo, ...small } = resize(7, stripes(8, { memo: 'Old' }), 6, 'centre')
  expect(resize(7, { ...small, locked: [0] }, 8, 'centre')).toEqual(stripes(8, { locked: [9] }))
})

test('a stroke made on the smaller board is kept', () => {
  const small = resize(3, stripes(8), 5)
  expect(resize(3, { ...small, regions: small.regions.with(0, 4) }, 8).regions[0]).toBe(4)
})

test('the centre keeps a picture centred, in one step or in two', () => {
  const [dot, grown] = [board('.../.A./...'), board('...../...../..A../...../.....')]
  expect(resize(4, dot, 5, 'centre')).toEqual(grown)
  expect(resize(5, resize(5, dot, 4, 'centre'), 5, 'centre')).toEqual(grown)
  expect(resize(6, board('AB/CD'), 3, 'bottom left')).toEqual(board('.../AB./CD.'))
})

test.each(Object.keys(ANCHORS) as Anchor[])('shrinking to the %s loses nothing', (anchor) => {
  const puzzle = stripes(9, { givens: [0], locked: [80], title: anchor })
  const id = 10 + Object.keys(ANCHORS).indexOf(anchor)
  expect([6, 5, 8, 9].reduce((each, size) => resize(id, each, size, anchor), puzzle)).toEqual(
    puzzle,
  )
})

test('a Sudoku that comes back to its size by another anchor has its boxes in place', () => {
  const sudoku = { kind: 'sudoku', size: 6, givens: Array(36).fill(0).with(0, 3) }
  const shifted = resize(20, resize(20, sudoku, 4), 6, 'bottom right')
  expect(shifted).toEqual({ ...sudoku, givens: Array(36).fill(0).with(14, 3) })
})

test('a quadruple loses the digits that a smaller board lacks, and gets them back', () => {
  const quad = { type: 'quad', cells: [0, 1, 9, 10], digits: [2, 6, 7, 9] }
  const sudoku = { ...blankPuzzle('sudoku'), constraints: [quad] }
  const small = resize(22, sudoku, 6)
  expect(small.constraints).toEqual([{ type: 'quad', cells: [0, 1, 6, 7], digits: [2, 6] }])
  expect(resize(22, small, 9)).toEqual(sudoku)
})

test('cells and lines come back after a rule of the whole board is switched on or off', () => {
  const [near, far] = [
    { type: 'thermo', cells: [0, 1] },
    { type: 'thermo', cells: [79, 80] },
  ]
  const sudoku = (...constraints) => ({
    ...blankPuzzle('sudoku'),
    givens: Array(81).fill(0).with(80, 9),
    ...(constraints.length > 0 && { constraints }),
  })
  const [king, knight] = [{ type: 'anti-king' }, { type: 'anti-knight' }]
  const toggled = (id, puzzle, ...rules) =>
    resize(
      id,
      rules.reduce((each, { type }) => withRuleToggled(each, type), resize(id, puzzle, 6)),
      9,
    )
  expect(toggled(30, sudoku(), king)).toEqual(sudoku(king))
  expect(toggled(31, sudoku(king), king)).toEqual(sudoku())
  expect(toggled(32, sudoku(king, far), king)).toEqual(sudoku(far))
  expect(toggled(33, sudoku(king, near, far), king, knight)).toEqual(sudoku(near, far, knight))
})

test('the ends of a pipe stay on their edges', () => {
  const ends = { source: { cell: 1, side: 'N' }, drain: { cell: 8, side: 'W' } }
  expect(resize(21, { ...blankPuzzle('pipes', square(4)), ...ends }, 6, 'centre')).toMatchObject({
    source: { cell: 2, side: 'N' },
    drain: { cell: 18, side: 'W' },
  })
})
