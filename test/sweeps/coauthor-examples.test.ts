import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Budget } from '@main/solving/budget'
import { complete } from '@main/workshop/repair/finish'
import { explain } from '@main/workshop/explain/explain'
import { generate } from '@main/workshop/generate/generate'
import { repair } from '@main/workshop/repair/repair'
import { redundant, strokes } from '@main/workshop/repair/strokes'
import { cellsOf, square } from '@shared/base/grid'
import { rulesOf } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import { regionCells } from '@shared/board/regions'
import { FIXTURES } from '../contract/fixtures'
import { draftsUpTo, pipes } from '../kinds/pipes/fixture'
import { board, stripes } from '../kinds/queens/fixture'
import { sudoku } from '../kinds/sudoku/fixture'
import { changedCells, expectWhole } from '../support/coauthor'
import { judged } from '../support/solving'

const kenken = (size, ...cages) => ({
  kind: 'kenken',
  size,
  cages: cages.map(([target, op, ...cells]) => ({ cells, op, target })),
})

const isUnique = (puzzle) => FIXTURES[puzzle.kind].bruteForce(puzzle, 2).length === 1
const repairs = (puzzle) => repair(puzzle, 1, new Budget())
const made = (request) => generate({ difficulty: 'medium', ...request }, [3], new Budget())

async function best(puzzle, advice = repairs(puzzle)) {
  const [suggestion] = advice.suggestions
  expect((await judged(suggestion.puzzle, { engine: 'sat' })).verdict).toBe('unique')
  expectWhole(puzzle, suggestion.puzzle)
  return suggestion
}

test.each([
  [board('BC.../...../...../...../.....'), 'Orange and blue both lie entirely in row 1.'],
  [board('AAAAA/AAAAA/...../...../.....'), 'Purple fills rows 1 and 2, but holds only one queen.'],
  [stripes(3), 'A 3×3 board is too small to keep its queens apart.'],
  [stripes(5, { givens: [0, 6] }), 'The queen in r1c1 touches another.'],
  [kenken(4, [7, '*', 0, 1]), 'No two digits from 1 to 4 multiply to 7.'],
  [kenken(4, [8, '+', 0, 1]), 'No two different digits from 1 to 4 add up to 8.'],
  [kenken(4, [9, '=', 5]), 'No digit from 1 to 4 meets the 9 cage at r2c2.'],
  [sudoku('..12/..../3.../4...'), 'No digit fits r1c1.'],
  [sudoku('1..1/..../..../....'), 'Row 1 repeats the digit 1.'],
  [pipes('LI./I../I..'), 'The source has no tile.'],
])('a clash is put into words: %#', (puzzle, text) => {
  expect(explain(puzzle, new Budget()).text).toBe(text)
})

test('AAAA/BBBB/CCCC/DDDD has exactly 8 one-cell repairs', () => {
  const puzzle = stripes(4)
  const expected = cellsOf(square(4))
    .flatMap((cell) =>
      [0, 1, 2, 3].map((region) => ({ ...puzzle, regions: puzzle.regions.with(cell, region) })),
    )
    .filter((each) => isUnique(each) && rulesOf(each).warnings(each).length === 0)
  const found = repairs(puzzle).suggestions.map((suggestion) => suggestion.puzzle)
  expect(expected).toHaveLength(8)
  expect(found).toHaveLength(8)
  expect(found).toEqual(expect.arrayContaining(expected))
  expect(strokes(puzzle, new Budget())).toEqual({ cells: [4, 7, 8, 11], complete: true })
})

const classics = FIXTURES.sudoku.smallDrafts.map(({ regions, cages, ...puzzle }) => puzzle)

test.each([
  [
    'Sudoku',
    classics,
    (puzzle, cell) =>
      [0, 1, 2, 3, 4].map((digit) => ({ ...puzzle, givens: puzzle.givens.with(cell, digit) })),
  ],
  [
    'Pipes',
    draftsUpTo(6),
    (puzzle, cell) =>
      [...'IL.'].map((tile) => ({ ...puzzle, tiles: [...puzzle.tiles].with(cell, tile).join('') })),
  ],
])('the strokes in %s are those that the brute force finds', (_, drafts, edits) =>
  fc.assert(
    fc.property(drafts, (puzzle) => {
      if (isUnique(puzzle)) return
      const cells = cellsOf(gridOf(puzzle)).filter((cell) => edits(puzzle, cell).some(isUnique))
      expect(strokes(puzzle, new Budget())).toEqual({ cells, complete: true })
    }),
  ),
)

test('a given is redundant when the puzzle is unique without it', () => {
  const puzzle = sudoku('1234/3.../.1.3/4..1')
  const isSpare = (cell) =>
    puzzle.givens[cell] && isUnique({ ...puzzle, givens: puzzle.givens.with(cell, 0) })
  const cells = cellsOf(square(4)).filter(isSpare)
  expect(cells.length).toBeGreaterThan(0)
  const clues = cells.map((cell) => ({
    puzzle: { ...puzzle, givens: puzzle.givens.with(cell, 0) },
  }))
  expect(redundant(puzzle, new Budget())).toMatchObject({ cells, clues, complete: true })
})

test.each([
  ['a region too many', board('AAAAA/BBBBB/CCCCC/DDDDD/EEEEH')],
  ['a region too few', board('AAAAA/BBBBB/CCCCC/HHHHH/HHHHH')],
  ['one region', board('HHHHH/HHHHH/HHHHH/HHHHH/HHHHH')],
  ['givens that touch', stripes(5, { givens: [0, 6] })],
  ['a blocked row', stripes(5, { blocked: [0, 1, 2, 3, 4] })],
  ['a drawing that cannot stand', board('AAAAA/AAAAA/...../...../.....')],
  ['two stars', stripes(9, { stars: 2 })],
])('Queens with %s is repaired', async (_, puzzle) => {
  const { puzzle: repaired, cells } = await best(puzzle)
  expect(cells).toEqual(changedCells(puzzle, repaired))
})

test('a wrong KenKen clue is the first thing to be changed, and a hidden operator stays hidden', async () => {
  const whole = made({ kind: 'kenken', size: 5, hideOperators: true })
  const at = whole.cages.findIndex(({ cells }) => cells.length === 2)
  const puzzle = { ...whole, cages: whole.cages.with(at, { ...whole.cages[at], target: 97 }) }
  const { puzzle: repaired, cells } = await best(puzzle)
  expect(cells).toEqual(whole.cages[at].cells)
  expect(repaired.cages.map(({ op }) => op)).toEqual(whole.cages.map(({ op }) => op))
})

test('an answer-first KenKen keeps its answer', async () => {
  const answer = [2, 3, 1, 1, 2, 3, 3, 1, 2]
  const { puzzle } = await best({ ...FIXTURES.kenken.multiple, answer })
  expect(FIXTURES.kenken.bruteForce(puzzle)).toEqual([answer])
})

test('a killer with a wrong total is repaired without givens', async () => {
  const whole = made({ kind: 'sudoku', size: 6, variant: 'killer' })
  const [first, ...rest] = whole.cages
  const { puzzle } = await best({
    ...whole,
    cages: [{ ...first, target: first.target + 1 }, ...rest],
  })
  expect(puzzle.givens).toEqual(whole.givens)
  expect(puzzle.cages.map(({ cells }) => cells)).toEqual(whole.cages.map(({ cells }) => cells))
})

test('a jigsaw with misshapen regions gets them back to size', async () => {
  const whole = made({ kind: 'sudoku', size: 7, variant: 'jigsaw' })
  const cell = whole.regions.findIndex((region, i) => i % 7 < 6 && region !== whole.regions[i + 1])
  const { cells } = await best({
    ...whole,
    regions: whole.regions.with(cell, whole.regions[cell + 1]),
  })
  expect(cells).toHaveLength(1)
})

test.each([
  ['a heart', board('......../.MM..MM./.MMMMMM./.MMMMMM./..MMMM../...MM.../......../........')],
  [
    'a jigsaw’s cross',
    { ...sudoku('.'.repeat(25)), regions: board('...../..M../.MMM./..M../.....').regions },
  ],
])('%s that is locked comes through a completion intact', async (_, shape) => {
  const locked = regionCells(shape.regions).get(12)
  const draft = { ...shape, locked }
  const { puzzle } = await best(draft, complete(draft, 1, {}, new Budget()))
  expect(regionCells(puzzle.regions).get(12)).toEqual(locked)
})

test('a locked cage with no clue is given one', async () => {
  const draft = { ...kenken(4, [null, '*', 0, 1, 5]), locked: [0, 1, 5] }
  const { puzzle } = await best(draft, complete(draft, 1, {}, new Budget()))
  expect(puzzle.cages[0]).toEqual({ cells: [0, 1, 5], op: '*', target: expect.any(Number) })
})

test('a drawn route gets decoys and stays the only one', async () => {
  const draft = pipes('....I/..LIL/..I../LIL../I....')
  const { puzzle, cells } = await best(draft, complete(draft, 1, {}, new Budget()))
  expect(cells.length).toBeGreaterThan(8)
  expect(FIXTURES.pipes.bruteForce(puzzle)).toEqual(FIXTURES.pipes.bruteForce(draft))
})

test.each([
  [stripes(3), /too small/],
  [stripes(4, { pinned: [0, 5, 10, 15] }), /pinned solution breaks the rules/],
  [board('AA../..../..../....', { locked: [3] }), /1 locked cell is blank/],
  [sudoku('1..1/..../..../....', { locked: [0, 3] }), /locked has no solution/],
  [stripes(4, { locked: [1, 2, 4, 7, 8, 11, 13, 14] }), /keeps the 8 locked cells/],
])('with no repair, the obstacle is named: %#', (puzzle, obstacle) => {
  expect(repairs(puzzle)).toEqual({ suggestions: [], obstacle: expect.stringMatching(obstacle) })
})
