import { expect, test } from 'vitest'
import { columnOf, piecesOf, rowOf, square } from '@shared/base/grid'
import { distinct, range } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import { glyphOf } from '@shared/stamps/letters'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { difficultyOf, judged } from '../../support/solving'
import { queensFixture } from './fixture'

const made = (options, seed = 0) => generate({ kind: 'queens', ...options }, [seed], new Budget())
const shapesOf = (puzzle) => [...regionCells(puzzle.regions).values()]
const hasSingle = (puzzle) => shapesOf(puzzle).some((cells) => cells.length === 1)

const GRID = square(8)
const spans = (cells) =>
  [rowOf, columnOf].map((along) => distinct(cells.map((cell) => along(GRID, cell))).length)
const isRectangle = (cells) => spans(cells)[0] * spans(cells)[1] === cells.length
const squaresIn = (cells) =>
  cells.filter((cell) => cell % 8 < 7 && [1, 8, 9].every((step) => cells.includes(cell + step)))
const diagonals = (cells, sign) =>
  distinct(cells.map((cell) => rowOf(GRID, cell) + sign * columnOf(GRID, cell))).length

const LOOKS = {
  blocks: (shapes) => shapes.filter(isRectangle).length >= 3,
  stripes: (shapes) => [1, -1].some((sign) => shapes.every((cells) => diagonals(cells, sign) <= 4)),
  bars: (shapes) =>
    [0, 1].some((i) => shapes.filter((cells) => spans(cells)[i] === 1).length === 7),
  rings: (shapes) => shapes.filter((cells) => squaresIn(cells).length > 0).length <= 1,
  spirals: (shapes) => shapes.some((cells) => cells.length >= 24 && squaresIn(cells).length === 0),
}

test.each(Object.entries(LOOKS))('%s are unique, as hard as asked and in style', (style, looks) => {
  const puzzle = made({ size: 8, style, difficulty: 'medium' })
  const shapes = shapesOf(puzzle)
  expect(queensFixture.bruteForce(puzzle)).toHaveLength(1)
  expect(difficultyOf(puzzle, new Budget())).toBe('medium')
  expect(shapes.map((cells) => piecesOf(GRID, cells).length)).toEqual(Array(8).fill(1))
  expect(hasSingle(puzzle)).toBe(false)
  expect(looks(shapes)).toBe(true)
  expect(looks(shapesOf(made({ size: 8, difficulty: 'hard' }, 1)))).toBe(false)
})

test('each letter of a text is one kept region, in a colour of its own', async () => {
  const puzzle = made({ size: 11, text: 'hi' })
  expect((await judged(puzzle, { engine: 'sat' })).verdict).toBe('unique')
  expect(puzzle.kept).toHaveLength(2)
  expect(distinct(puzzle.kept.map((region) => puzzle.colours[region]))).toHaveLength(2)
  ;['H', 'I'].forEach((letter, i) => {
    const cells = regionCells(puzzle.regions).get(puzzle.kept[i])
    const glyph = glyphOf(letter, distinct(cells.map((cell) => Math.floor(cell / 11))).length)
    const placed = glyph.cells.map((cell) => 11 * rowOf(glyph, cell) + columnOf(glyph, cell))
    expect(cells.map((cell) => cell - cells[0])).toEqual(placed)
  })
})

test('a 14×14 can have three stars', async () => {
  const puzzle = made({ size: 14, stars: 3 }, 1)
  const { verdict, solutions } = await judged(puzzle)
  expect([verdict, solutions[0].length]).toEqual(['unique', 42])
})

test('an easy board has one-cell regions unless they are turned off', () => {
  const batch = (options) =>
    range(8).map((i) => made({ size: 8, difficulty: 'easy', ...options }, i))
  expect(batch({}).some(hasSingle)).toBe(true)
  expect(batch({ oneCellRegions: false }).some(hasSingle)).toBe(false)
})

test.each([
  [{ size: 13, stars: 3 }, 'from 14×14 to 17×17'],
  [{ size: 5, style: 'rings' }, 'rings style is made from'],
  [{ size: 10, style: 'rings', stars: 2 }, 'one star only'],
  [{ size: 10, style: 'rings', method: 'mutate' }, 'mutate'],
  [{ size: 10, style: 'rings', symmetry: 'rotational' }, 'cannot be combined'],
  [{ size: 10, style: 'rings', text: 'A' }, 'either text or a style'],
  [{ size: 8, text: 'HELLO' }, 'does not fit on 8×8'],
  [{ size: 11, text: 'A!' }, 'no letter for “!”'],
  [{ size: 9, text: 'AP', oneCellRegions: false }, 'hole of one cell'],
])('%j is refused with the reason', (options, reason) => {
  expect(() => made(options)).toThrow(reason)
})
