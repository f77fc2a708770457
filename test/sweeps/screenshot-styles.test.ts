import { describe, expect, test } from 'vitest'
import { readScreenshot } from '@main/formats/screenshot'
import { renumbered } from '@shared/board/regions'
import { board } from '../kinds/queens/fixture'
import { corpusCases, hasCorpus } from '../support/corpus'
import { PAGES, STYLES } from '../formats/pictures'

import { expectRead, painted, picture, queens } from '../formats/screenshots'

describe.each(Object.keys(STYLES))('a %s board', (style) => {
  test.each(Object.keys(PAGES).filter((page) => style !== 'flat' || page !== 'panelled'))(
    'is read with no doubt on a %s page',
    async (page) => {
      const { doubtful } = await expectRead(queens(8), { style, page, dark: page === 'phone' })
      expect(doubtful).toEqual([])
    },
  )

  test('is read half solved, scaled and compressed', () =>
    expectRead(queens(9), { style, page: 'phone', crossed: 0.6, scale: 0.77, quality: 60 }))
})

test.each([
  [4, { pitch: 120 }],
  [30, { style: 'newsprint', pitch: 24 }],
  [7, { page: 'phone', pitch: 260 }],
])('a board of %i is read at %j', (size, options) => expectRead(queens(size), options))

test.each(['bordered', 'lined'])('a split region stays one on a %s board', (style) =>
  expectRead(board('AABBA/ACCBB/DDCEB/DDCEE/ADCCE'), { style }),
)

test.each([{}, { monochrome: true }, { regionMarks: 'letters' }, { regionMarks: 'patterns' }])(
  'Regent’s own image is read with %j',
  async (style) => {
    const { regions } = await readScreenshot(
      painted({ ...queens(10), givens: [3], blocked: [5] }, style),
    )
    expect(regions).toEqual(queens(10).regions)
  },
)

test.skipIf(!hasCorpus)('boards that players drew are read', async () => {
  for (const { puzzle, line } of corpusCases('queens-community')) {
    if (line % 40 === 0) await expectRead(puzzle, { pitch: 36, crossed: 0.3, quality: 80 })
  }
})

test.each(['bordered', 'lined'])('a covered cell of a %s board is doubtful', async (style) => {
  const { doubtful } = await readScreenshot(picture(queens(8), { style, smudged: 27 }).bytes)
  // Without thick lines, the board's one-cell region is as suspect as the cover.
  expect(doubtful).toEqual(style === 'lined' ? [27, 43] : [27])
})

test('a board with no lines, which a panel disguises, is never misread in silence', async () => {
  const { size, colours, doubtful } = await readScreenshot(
    picture(queens(8), { style: 'flat', page: 'panelled' }).bytes,
  )
  expect(size === 8 || colours.length !== size || doubtful.length > 0).toBe(true)
})

test('a photograph’s stated orientation is followed', async () => {
  // An Exif segment that says "turn a quarter clockwise".
  const exif =
    'ffe10022457869660000' + '4d4d002a000000080001' + '011200030000000100060000' + '00000000'
  const { bytes } = picture(queens(6), { page: 'phone', quality: 90 })
  const { regions } = await readScreenshot(
    Buffer.concat([bytes.subarray(0, 2), Buffer.from(exif, 'hex'), bytes.subarray(2)]),
  )
  const turned = regions.map(
    (_, cell) => queens(6).regions[(5 - (cell % 6)) * 6 + Math.floor(cell / 6)],
  )
  expect(regions).toEqual(renumbered(turned))
})

test('a row striped in red is read', () => expectRead(queens(9), { striped: 4, crossed: 0.3 }))

test('dashed lines on white are not magnified by compression', () =>
  expectRead(queens(8), { style: 'newsprint', pitch: 35, crossed: 1, quality: 85 }))
