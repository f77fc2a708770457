import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readStarter, writePuzzles } from '@main/formats'
import { queensAsp } from '@main/kinds/queens/search/asp'
import { ascending } from '@shared/base/lists'
import { blankPuzzle, transformed } from '@shared/puzzles/puzzle'
import { renumbered } from '@shared/board/regions'
import { queensFixture, stripes } from '../kinds/queens/fixture'
import { classic, listedPipes, read, solved } from './support'

const write = (format, ...puzzles) => writePuzzles(format, { title: 'Pack', puzzles })
const exactly = (item, length) =>
  fc.noBias(fc.array(item, { minLength: length, maxLength: length }))

/** Bands of rows, with some cells repainted. */
const queens = fc.integer({ min: 1, max: 30 }).chain((size) =>
  exactly(fc.nat(4 * size), size * size).map((rolls) => {
    const paint = (region, cell) => (cell % size > 1 && rolls[cell] < size ? rolls[cell] : region)
    return stripes(size, { regions: renumbered(stripes(size).regions.map(paint)) })
  }),
)

const sudokus = (sizes) =>
  fc
    .constantFrom(...sizes)
    .chain((size) =>
      exactly(fc.boolean(), size * size).map((kept) =>
        classic(solved(size).map((digit, cell) => (kept[cell] ? digit : 0))),
      ),
    )

const anySudoku = sudokus([4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 16])

const pipes = fc
  .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 }))
  .chain(([width, height]) =>
    exactly(fc.constantFrom(...'IL.'), width * height).map((tiles) =>
      listedPipes(width, tiles.join('')),
    ),
  )

test.each([
  ['line', fc.oneof(queens, anySudoku), 4],
  ['grid', fc.oneof(queens, anySudoku), 4],
  ['lp', queens, 1],
  ['pipelist', pipes, 1],
  ['sudoku-json', sudokus([4, 9, 16]), 3],
  ['starter', fc.integer({ min: 4, max: 16 }).map((size) => classic(solved(size))), 1],
  ['bank', sudokus([9]), 3],
  ['sdk', sudokus([9]), 1],
  ['sdm', sudokus([9]), 3],
  ['ss', sudokus([9]), 1],
])('%s reads back as it was written', (format, boards, maxLength) =>
  fc.assert(
    fc.property(fc.array(boards, { minLength: 1, maxLength }), (puzzles) => {
      expect(read(write(format, ...puzzles)).map(({ title, ...board }) => board)).toEqual(puzzles)
    }),
    { numRuns: 200, endOnFailure: true },
  ),
)

const nine = classic(solved(9).map((digit, cell) => (cell % 2 ? 0 : digit)))
const list = listedPipes(3, 'LL..I.')

test.each([
  [
    'line',
    [stripes(4), stripes(4, { stars: 2, title: 'Twins' })],
    /Puzzle 2 \(Twins\).*several stars/,
  ],
  ['grid', [blankPuzzle('queens')], /Queens 8×8.*unpainted cells/],
  ['lp', [stripes(4, { givens: [1], blocked: [2] })], /facts.*given queens or blocked cells/],
  ['lp', [nine], /facts.*a Sudoku puzzle/],
  ['lp', [stripes(4), stripes(5)], /more than one puzzle/],
  ['line', [blankPuzzle('kenken')], /a KenKen puzzle/],
  ['sdm', [{ ...nine, cages: [{ cells: [0, 1], target: 3 }] }], /killer cages/],
  ['ss', [{ ...nine, regions: nine.regions.with(0, 1) }], /jigsaw regions/],
  ['grid', [transformed(classic(solved(6)), { mirrored: false, turns: 1 })], /unusual shape/],
  ['sdk', [classic(solved(6))], /any size but 9×9/],
  ['sudoku-json', [classic(solved(6))], /any size but 4×4/],
  ['starter', [nine], /r1c2 is blank/],
  ['pipelist', [{ ...list, source: { cell: 1, side: 'N' } }], /source or drain elsewhere[^;]*$/],
  ['pipelist', [transformed(list, { mirrored: false, turns: 1 })], /clockwise three times/],
  ['pipelist', [transformed(list, { mirrored: true, turns: 0 })], /first: mirror it$/],
])('%s refuses what it cannot carry (%#)', (format, puzzles, message) => {
  expect(() => write(format, ...puzzles)).toThrow(message)
})

test('the exported Queens program opens again, drafts included', () => {
  const essence = ({ size, regions, stars = 1, givens = [], blocked = [] }) => [
    size,
    renumbered(regions),
    stars,
    ascending(givens),
    ascending(blocked),
  ]
  fc.assert(
    fc.property(queensFixture.drafts, (puzzle) => {
      expect(read(queensAsp(puzzle).program).map(essence)).toEqual([essence(puzzle)])
    }),
    { examples: [[blankPuzzle('queens')], [stripes(9, { stars: 2, givens: [3], blocked: [80] })]] },
  )
})

test('a title cannot add facts', () => {
  const [puzzle] = read(write('lp', stripes(4, { title: 'Two\nregion(a, (9,9)).' })))
  expect(puzzle).toEqual(stripes(4, { title: 'Two region(a, (9,9)).' }))
})

test('a starter is a solved grid, or a fault that names the place', () => {
  const text = write('starter', classic(solved(4)))
  expect(readStarter(`\uFEFF${text}`)).toEqual({ size: 4, digits: solved(4) })
  expect(readStarter(text.replace('3 4 1 2', '3 4 1 3'))).toEqual({
    error: expect.stringMatching(/row 2 repeats the digit 3 \(at r2c1 and r2c4/),
    line: 2,
  })
  expect(readStarter(text.replace('4', '0')).error).toMatch(/r1c4 is blank/)
  expect(readStarter(`${text}\n${text}`)).toMatchObject({ line: 6 })
})
