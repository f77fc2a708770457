import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Random } from '@shared/base/random'
import { renumbered } from '@shared/board/regions'
import { usualBoxes } from '@shared/board/boxes'
import { starChoiceNote } from '@shared/puzzles/screenshot'
import { readScreenshot } from '@main/formats/screenshot'
import { runInline } from '@main/jobs/inline'
import { Budget } from '@main/solving/budget'
import { chooseStars } from '@main/workshop/check/choose-stars'
import { board } from '../kinds/queens/fixture'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'
import { grownRegions } from '../formats/boards'
import { PASTELS, pictureOf, STYLES, tilesOf, TWO_STARS } from '../formats/pictures'

const queens = (size, count = size) => ({
  size,
  regions: grownRegions(new Random(size), size, count),
})
const picture = (puzzle, options = {}) => pictureOf(puzzle, new Random(1), options).bytes
const read = (puzzle, options = {}) => readScreenshot(picture(puzzle, options))
const whole = ({ regions }, isCutOff = false) => ({ regions: renumbered(regions), isCutOff })
const boxes = (size) => ({ size, regions: usualBoxes(size) })

describe('a board that is cut off', () => {
  test.each(Object.keys(STYLES))(
    'is read whole, with a warning, in the %s style',
    async (style) => {
      expect(await read(queens(8), { style, cut: [0.3, 0.5, 0.4, 0.3] })).toMatchObject(
        whole(queens(8), true),
      )
    },
  )

  test.each([
    [9, [0, 0, 0.7, 0]],
    [7, [0, 0.5, 0, 0.5]],
    [5, [0.5, 0.5, 0.5, 0.5]],
  ])('is read at size %i with %j cut', async (size, cut) => {
    expect(await read(queens(size), { cut, crossed: 0.3 })).toMatchObject(whole(queens(size), true))
  })

  test.each([[[0, 0, 1, 0]], [[0, 0, 2.5, 0]], [[1.5, 1.5, 0, 0]]])(
    'is noticed when whole rows are gone: %j',
    async (cut) => {
      const outcome = await read(queens(9), { cut }).then(
        ({ isCutOff }) => (isCutOff ? 'cut off' : 'whole'),
        ({ message }) => message,
      )
      expect(outcome).toMatch(/cut off/)
    },
  )
})

test.each([5, 6, 7, 9])('a board of %i whose lines vanish on dark cells is read', async (size) => {
  expect(await read(queens(size), { style: 'faint', page: 'phone', pitch: 70 })).toMatchObject(
    whole(queens(size)),
  )
})

describe('a board shaped like something else', () => {
  const labels = ({ regions }) => ({ textOf: (cell) => 'ABCDEFGHI'[regions[cell]] })
  const scattered = board('ABABAB/CDCDCD/EFEFEF/BABABA/DCDCDC/FFFFEE')

  test.each([
    ['quadrants', boxes(4), { style: 'lined' }],
    ['solved quadrants', boxes(4), { crossed: 1 }],
    ['labelled boxes', boxes(9), { written: labels(boxes(9)) }],
    ['stripes', board('AAAA/BBBB/CCCC/DDDD'), {}],
    ['scattered regions', scattered, { style: 'lined', crossed: 0.5, quality: 70 }],
    [
      'scattered labels',
      scattered,
      { crossed: 0.5, written: { ...labels(scattered), inCorner: true } },
    ],
  ])('is read: %s', async (_, puzzle, options) => {
    expect(await read(puzzle, options)).toMatchObject(whole(puzzle))
  })

  test('is read in black and white only if it is said to be Queens', async () => {
    const bytes = picture(boxes(4), { style: 'newsprint' })
    await expect(readScreenshot(bytes)).rejects.toThrow(/a Sudoku/)
    expect(await readScreenshot(bytes, 'queens')).toMatchObject(whole(boxes(4)))
  })
})

function kenken(size, cages, fill) {
  const { regions } = queens(size, cages)
  const textOf = (cell) =>
    regions.indexOf(regions[cell]) === cell ? `${cell + 3}${'+×'[cell % 2]}` : ''
  return picture({ size, regions }, { pitch: 70, fill, written: { textOf, inCorner: true } })
}

const digits = { textOf: (cell) => (cell % 5 < 2 ? 1 + (cell % 7) : '') }
const jigsaw = board('AAAABB/AACBBB/CCCCDB/ECDDDD/EEEFFD/EEFFFF')

test.each([
  ['a KenKen', () => kenken(6, 15, () => '#fff'), /6×6 grid has 15 regions/],
  ['a KenKen of few cages', () => kenken(4, 6, () => '#fff'), /a number puzzle/],
  ['a coloured KenKen', () => kenken(7, 20, (cage) => PASTELS[cage % 7]), /a number puzzle/],
  ['a coloured Sudoku', () => picture(boxes(9), { written: digits }), /a Sudoku/],
  ['a jigsaw Sudoku', () => picture(jigsaw, { style: 'newsprint', written: digits }), /a Sudoku/],
  [
    'a long level menu',
    () => tilesOf(4, 8, (i) => (i ? ['#ddd', '#'] : ['#f9f', 1]), { outlined: true }),
    /4 cells wide and 8 high/,
  ],
  [
    'a menu coloured by row',
    () => tilesOf(5, 5, (i) => [PASTELS[Math.floor(i / 5)], i + 1]),
    /menu/,
  ],
  ['a menu of locks', () => tilesOf(4, 4, (i) => [PASTELS[Math.sign(i - 2) + 1], '#']), /menu/],
  [
    'a calendar',
    () => tilesOf(7, 5, (i) => [i % 7 > 4 ? '#fdd' : '#fff', i + 1], { gap: 0, outlined: true }),
    /7 cells wide and 5 high/,
  ],
])('%s is refused', (_, bytes, cause) => expect(readScreenshot(bytes())).rejects.toThrow(cause))

describe('the number of stars', () => {
  const choose = (puzzle) => runInline('readPicture', new Uint8Array(picture(puzzle)))

  test('is the fewest that make the board unique', async () => {
    expect(await choose(TWO_STARS)).toMatchObject({ stars: 2, verdicts: ['multiple', 'unique'] })
  })

  test('stays one if no number does, once all that fit are tried', async () => {
    const rows = { size: 12, regions: Array.from({ length: 144 }, (_, i) => Math.floor(i / 12)) }
    expect(await choose(rows)).toMatchObject({
      stars: 1,
      verdicts: ['multiple', 'multiple', 'multiple'],
    })
  })

  test('comes with no verdict that was not proved', async () => {
    const spent = () => new Budget({ work: 0 })
    expect(starChoiceNote(await chooseStars(await read(TWO_STARS), spent))).toBe(
      'chose one star: the board has no verdict in the time allowed with one and no verdict in the time allowed with two',
    )
  })
})

test('the command line says what it chose, and that a board is cut off', () => {
  const file = scratch().write('board.png', picture(TWO_STARS, { cut: [0, 0, 0.4, 0] }))
  const run = regent(['convert', file, '--to', 'jsonl'])
  expect(run.json()).toMatchObject([{ stars: 2, regions: renumbered(TWO_STARS.regions) }])
  expect(run.stderr).toMatch(/may be cut off; check that it is 9×9\n.*chose two stars: /)
})

const cases = resolve(import.meta.dirname, '../../../shared/cases/import')

describe.skipIf(!existsSync(cases))('the shared cases', () => {
  const file = (name) => readFileSync(resolve(cases, name))
  const readCase = (name) => runInline('readPicture', new Uint8Array(file(`${name}.png`)))

  test.each(['edges-cut', 'faint-lines', 'quadrants'])('%s is read', async (name) => {
    const regions = String(file(`${name}.expected.txt`)).match(/\S/g)
    expect(await readCase(name)).toMatchObject(whole({ regions }, name === 'edges-cut'))
  })

  test('two-stars has two stars', async () => {
    const expected = JSON.parse(String(file('two-stars.expected.json')))
    expect(await readCase('two-stars')).toMatchObject({ ...whole(expected), stars: 2 })
  })

  test.each(['kenken', 'level-menu'])('%s is refused', (name) =>
    expect(readCase(name)).rejects.toThrow(/Queens board/),
  )
})
