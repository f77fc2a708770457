import * as v from 'valibot'
import { expect, test } from 'vitest'
import { readCopied } from '@renderer/features/selection/clip'
import {
  copiedFrom,
  flattened,
  lifted,
  pasted,
  shifted,
  turned,
} from '@renderer/features/selection/floating'
import { cellsSelected } from '@renderer/features/selection/shapes'
import { puzzleSchema } from '@shared/puzzles/puzzle'
import { board, stripes } from '../kinds/queens/fixture'
import { kenken, queens, sudoku } from './editors'

const QUARTER = { mirrored: false, turns: 1 }
const blankSudoku = (size, extra = {}) => ({
  kind: 'sudoku',
  size,
  givens: Array(size * size).fill(0),
  ...extra,
})
const copy = (editor, puzzle, cells) =>
  readCopied(JSON.stringify(copiedFrom(lifted(editor, puzzle, cells))))
const paste = (editor, puzzle, copied) =>
  v.parse(puzzleSchema, flattened(editor, pasted(editor, puzzle, copied)))

test('a rectangle, a lasso and a region select their cells', () => {
  const puzzle = board('AABB/ABBB/CCCA/CCCC')
  expect(cellsSelected(queens, puzzle, 'rectangle', [6, 2, 1])).toEqual([1, 2, 5, 6])
  expect(cellsSelected(queens, puzzle, 'lasso', [4, 0, 1, 2, 6, 10, 9])).toContain(5)
  expect(cellsSelected(queens, puzzle, 'lasso', [0, 1, 2])).toEqual([0, 1, 2])
  expect(cellsSelected(queens, puzzle, 'region', [0])).toEqual([0, 1, 4, 11])
})

test('what a selection covers, or loses over the edge, comes back when it moves on', () => {
  const puzzle = board('AABB/CCBB/DDDD/DDDD', { givens: [0], blocked: [2], locked: [1], kept: [0] })
  const over = shifted(lifted(queens, puzzle, [0, 1]), 0, 2)
  expect(flattened(queens, over)).toEqual(
    board('..AA/CCBB/DDDD/DDDD', { givens: [2], locked: [3], kept: [0] }),
  )
  const hanging = shifted(over, 0, 1)
  expect(shifted(hanging, 0, 1)).toBeNull()
  expect(flattened(queens, shifted(hanging, 0, -3))).toEqual(puzzle)
})

test('a turn is about the middle, stays on the board, and four come home', () => {
  const puzzle = board('..../.AB./..../....')
  const once = turned(lifted(queens, puzzle, [5, 6]), QUARTER)
  expect(flattened(queens, once)).toEqual(board('.A../.B../..../....'))
  expect(flattened(queens, [QUARTER, QUARTER, QUARTER].reduce(turned, once))).toEqual(puzzle)
  const atEdge = lifted(queens, board('ABC./..../..../....'), [0, 1, 2])
  expect(flattened(queens, turned(atEdge, QUARTER))).toEqual(board('.A../.B../.C../....'))
})

test('a pasted region takes a number of its own, with its colour and its being kept', () => {
  const heart = board('BE../B.../..../....', { colours: { 1: '#ff88aa' }, kept: [1] })
  expect(
    paste(queens, stripes(4, { colours: { 1: '#112233' } }), copy(queens, heart, [0, 1, 4, 5])),
  ).toEqual(board('FEAA/FBBB/CCCC/DDDD', { colours: { 1: '#112233', 5: '#ff88aa' }, kept: [5] }))
})

test('whole cages and lines move, and a cage that is partly covered loses its clue', () => {
  const puzzle = blankSudoku(4, {
    cages: [
      { cells: [0, 1], target: 3 },
      { cells: [5, 6], target: 7 },
    ],
    constraints: [
      { type: 'diagonal-up' },
      { type: 'thermo', cells: [1, 0] },
      { type: 'thermo', cells: [1, 2] },
    ],
  })
  expect(flattened(sudoku, shifted(lifted(sudoku, puzzle, [0, 1]), 1, 0))).toEqual(
    blankSudoku(4, {
      cages: [
        { cells: [4, 5], target: 3 },
        { cells: [6], target: null },
      ],
      constraints: [
        { type: 'diagonal-up' },
        { type: 'thermo', cells: [1, 2] },
        { type: 'thermo', cells: [5, 4] },
      ],
    }),
  )
})

test('a quadruple is copied and moved with digits larger than its selection is wide', () => {
  const quadAt = (...cells) =>
    blankSudoku(9, { constraints: [{ type: 'quad', cells, digits: [1, 9] }] })
  const [puzzle, cells] = [quadAt(0, 1, 9, 10), [0, 1, 9, 10]]
  expect(paste(sudoku, blankSudoku(9), copy(sudoku, puzzle, cells))).toEqual(puzzle)
  expect(paste(sudoku, blankSudoku(6), copy(sudoku, puzzle, cells))).toEqual(blankSudoku(6))
  expect(flattened(sudoku, shifted(lifted(sudoku, puzzle, cells), 0, 1))).toEqual(
    quadAt(1, 2, 10, 11),
  )
})

test('a clue in the margin goes with its column or diagonal, and takes the place of one there', () => {
  const withClues = (...constraints) => blankSudoku(4, { constraints })
  const sandwich = (value, ...cells) => ({ type: 'sandwich', cells, value })
  const [first, second] = [sandwich(5, 0, 4, 8, 12), sandwich(2, 1, 5, 9, 13)]
  const column = lifted(sudoku, withClues(first, second), first.cells)
  expect(flattened(sudoku, column)).toEqual(withClues(second, first))
  expect(flattened(sudoku, shifted(column, 0, 2))).toEqual(
    withClues(second, sandwich(5, 2, 6, 10, 14)),
  )
  expect(flattened(sudoku, shifted(column, 0, 1))).toEqual(withClues({ ...second, value: 5 }))
  expect(flattened(sudoku, shifted(column, 1, 0))).toEqual(withClues(second))
  expect(flattened(sudoku, turned(column, QUARTER))).toEqual(
    withClues(second, sandwich(5, 7, 6, 5, 4)),
  )

  const diagonal = { type: 'little-killer', cells: [1, 4], value: 3 }
  const copied = copy(sudoku, withClues(first, diagonal), [0, 1, 4, 5, 8, 12])
  expect(paste(sudoku, blankSudoku(4), copied)).toEqual(withClues(first, diagonal))
  expect(paste(sudoku, blankSudoku(6), copied).constraints).toEqual([
    { ...diagonal, cells: [1, 6] },
  ])
})

test('another kind takes only what it can hold', () => {
  const cages = [
    { cells: [0, 1], op: '*', target: 6 },
    { cells: [2, 3], op: '+', target: 5 },
  ]
  const givens = Array(36).fill(0).with(0, 2).with(1, 6)
  const copied = copy(kenken, { kind: 'kenken', size: 6, cages, givens }, [0, 1, 2, 3])
  expect(paste(sudoku, blankSudoku(4), copied)).toEqual(
    blankSudoku(4, {
      givens: Array(16).fill(0).with(0, 2),
      cages: [
        { cells: [0, 1], target: null },
        { cells: [2, 3], target: 5 },
      ],
    }),
  )
  expect(pasted(queens, stripes(4), copied)).toBeNull()
})

test('damaged cells on the clipboard are refused', () => {
  const { clip } = copy(queens, stripes(4), [0, 1])
  for (const text of ['{', JSON.stringify({ clip: { ...clip, locked: [2] }, top: 0, left: 0 })])
    expect(() => readCopied(text)).toThrow('could not be read')
})
