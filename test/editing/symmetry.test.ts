import fc from 'fast-check'
import { expect, test } from 'vitest'
import { imagesOn, symmetricStroke } from '@renderer/features/edit/symmetric-stroke'
import { cellsLackingGivens } from '@renderer/features/edit/symmetry-overlays'
import { cellsBetween, square } from '@shared/base/grid'
import { isPartitionSymmetric, SYMMETRY_NAMES } from '@shared/board/symmetry'
import { cageIndexes, cagesFault } from '@shared/constraints/cage/cage'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { board } from '../kinds/queens/fixture'
import { kenken, queens, sudoku } from './editors'

function draw(editor, toolId, puzzle, cells, region = 0, secondary = false) {
  const tool = editor.tools.find(({ id }) => id === toolId)
  const stroke = symmetricStroke(
    editor,
    tool,
    puzzle,
    { cell: cells[0], secondary },
    { region, typed: null },
  )
  return cells.reduce((edited, cell) => stroke(edited, cell), puzzle)
}

const mirrored = (picture) => board(picture, { symmetry: 'mirror' })

test('a region has a partner until it crosses the axis', () => {
  const pair = draw(queens, 'brush', mirrored('..../..../..../....'), [0, 1])
  expect(pair).toEqual(mirrored('AABB/..../..../....'))
  expect(draw(queens, 'brush', pair, [7], 1)).toEqual(mirrored('AABB/A..B/..../....'))
  expect(draw(queens, 'brush', pair, [1, 2])).toEqual(mirrored('AAAA/..../..../....'))
  expect(draw(queens, 'fill', pair, [0], 2)).toEqual(mirrored('CCBB/..../..../....'))
  expect(draw(queens, 'eraser', pair, [0])).toEqual(mirrored('.AB./..../..../....'))
})

test('on a lopsided board, a stroke changes only its own cells and their images', () => {
  expect(draw(queens, 'brush', mirrored('AAAB/AABB/CCCC/CCCD'), [8, 9, 10], 0)).toEqual(
    mirrored('AAAB/AABB/AAAA/CCCD'),
  )
})

test.each([
  ['queens', queens, ['brush', 'brush', 'fill', 'eraser'], (puzzle) => puzzle.regions],
  ['kenken', kenken, ['cage', 'new-cage'], (puzzle) => cageIndexes(puzzle.size, puzzle.cages)],
] as const)('any strokes leave the walls of %s symmetric', (kind, editor, toolIds, labelsOf) => {
  const stroke = fc.tuple(fc.constantFrom(...toolIds), fc.nat(35), fc.nat(35), fc.nat(5), fc.nat(5))
  fc.assert(
    fc.property(
      fc.constantFrom(...SYMMETRY_NAMES),
      fc.constantFrom(5, 6),
      fc.array(stroke, { maxLength: 8 }),
      (symmetry, size, strokes) => {
        let puzzle = { ...blankPuzzle(kind, square(size)), symmetry }
        for (const [toolId, a, b, region, button] of strokes) {
          const [from, to] = [a % size ** 2, b % size ** 2]
          const path = [from, ...cellsBetween(square(size), from, to)]
          puzzle = draw(editor, toolId, puzzle, path, region, button === 5)
          expect(isPartitionSymmetric(imagesOn(puzzle), labelsOf(puzzle))).toBe(true)
          expect(cagesFault(size, puzzle.cages)).toBeUndefined()
        }
      },
    ),
  )
})

test('growing a cage grows its partner, and each keeps its own clue', () => {
  const cages = [
    { cells: [0, 1], op: '+', target: 5 },
    { cells: [14, 15], op: '*', target: 6 },
  ]
  const puzzle = { kind: 'kenken', size: 4, cages, symmetry: 'rotational' }
  expect(draw(kenken, 'cage', puzzle, [1, 2]).cages).toEqual([
    { ...cages[0], cells: [0, 1, 2] },
    { ...cages[1], cells: [13, 14, 15] },
  ])
})

test('a line is repeated, and so is its lengthening', () => {
  const puzzle = { ...blankPuzzle('sudoku', square(4)), symmetry: 'rotational' }
  const longer = draw(sudoku, 'constraints', draw(sudoku, 'constraints', puzzle, [0, 1]), [1, 2])
  expect(longer.constraints.map(({ cells }) => cells)).toEqual([
    [0, 1, 2],
    [15, 14, 13],
  ])
})

test('the partners of a given are shown until they have one', () => {
  const givens = Array(16).fill(0).with(0, 1).with(15, 2)
  expect(
    cellsLackingGivens(sudoku, { kind: 'sudoku', size: 4, givens, symmetry: 'quarter' }),
  ).toEqual([3, 12])
})
