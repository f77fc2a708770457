import { existsSync, readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { cellsOf, piecesOf, square } from '@shared/base/grid'
import { cheapest, range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { nameOfColour } from '@shared/board/colour-names'
import { regionCells } from '@shared/board/regions'
import { alikeColours, apparentDifference, sharedColours } from '@shared/draw/alike-colours'
import { colourDifference } from '@shared/draw/region-colours'
import { GENRE_NAMES } from '@shared/genres'
import { readAnyPicture } from '@shared/jobs/picture'
import { KIND_NAMES, rulesOf } from '@shared/kinds'
import { GROUND_NAMES } from '@shared/puzzles/looks'
import { gridOf } from '@shared/puzzles/puzzle'
import { cellsUnder } from '@shared/stamps/bitmap'
import { stampOf } from '@shared/stamps/shapes'
import { wordArtwork } from '@shared/stamps/word-artwork'
import { readArtwork, readScreenshot } from '@main/formats/screenshot'
import { motifDraft } from '@main/kinds/queens/generate/motif'
import { loadKinds } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { fitPicture } from '@main/workshop/picture/fit'
import { complete } from '@main/workshop/repair/finish'
import { pictureOf, TWO_STARS } from '../formats/pictures'
import { drawn, GALLERY } from '../stamps/gallery'
import { corpusFile } from '../support/corpus'
import { judged } from '../support/solving'

beforeAll(() => loadKinds(KIND_NAMES))

const CASES = corpusFile('../cases/pictures')

const run = (job, bytes) => (job === 'readPicture' ? readScreenshot(bytes) : readArtwork(bytes))

async function fitted(picture, options = {}) {
  const [best] = fitPicture({ kind: 'queens', picture, ...options }, [1], 1, new Budget()).found
  const paint = rulesOf(best.puzzle).paint(best.puzzle)
  expect((await judged(best.puzzle, { engine: 'sat' })).verdict).toBe('unique')
  expect([...alikeColours(paint), ...sharedColours(paint)]).toEqual([])
  return best
}

/** Each cell as the index of the nearest of some colours, or -1 in the ground. */
const seen = ({ regions, colours, kept }, inks) =>
  regions.map((region) =>
    kept.includes(region)
      ? cheapest(range(inks.length), (i) => apparentDifference(inks[i], colours[region]))
      : -1,
  )

const mirrored = (cells, size) => cells.map((_, cell) => cells[cell + size - 1 - 2 * (cell % size)])

const piecesIn = (puzzle, cells, ink) =>
  piecesOf(
    gridOf(puzzle),
    range(cells.length).filter((cell) => cells[cell] === ink),
  )

const SYMMETRIC = [
  'japan',
  'sad face',
  'cat',
  'panda',
  'butterfly',
  'rocket',
  'no entry',
  'star',
  'snowman',
]

test.each(Object.keys(GALLERY))('%s is taken for a picture, and survives', async (name) => {
  const { artwork } = await readAnyPicture(run, name, drawn(GALLERY[name]))
  const { puzzle, likeness, fault } = await fitted(artwork)
  expect(fault).toBeUndefined()
  expect(likeness).toBeGreaterThan(artwork.isPixelArt && name !== 'norway' ? 0.95 : 0.72)
  const cells = seen(
    puzzle,
    GALLERY[name].parts.map(([colour]) => colour),
  )
  if (SYMMETRIC.includes(name)) expect(mirrored(cells, puzzle.size)).toEqual(cells)
})

describe.skipIf(!existsSync(CASES))('the pictures that were ruined', () => {
  async function boardOf(name) {
    const { artwork } = await readAnyPicture(run, name, readFileSync(`${CASES}/${name}.png`))
    return (await fitted(artwork)).puzzle
  }

  test('France is three equal bands, and Sweden has its blue', async () => {
    const [france, sweden] = [await boardOf('france'), await boardOf('sweden')]
    const { size } = france
    expect(seen(france, ['#0000aa', '#ffffff', '#ee3333'])).toEqual(
      cellsOf(square(size)).map((cell) => Math.floor((3 * (cell % size)) / size)),
    )
    const cells = seen(sweden, ['#0066aa', '#ffcc00'])
    expect([0, 1].map((ink) => piecesIn(sweden, cells, ink).length)).toEqual([4, 1])
  })

  test.each([
    ['smiley', []],
    ['pumpkin', ['#2a8c2a']],
  ])('the %s has two equal eyes', async (name, stalk) => {
    const puzzle = await boardOf(name)
    const cells = seen(puzzle, ['#2a1400', '#ffaa22', ...stalk])
    const [left, right] = piecesIn(puzzle, cells, 0)
    expect(left.length).toBe(right.length)
    expect(mirrored(cells, puzzle.size)).toEqual(cells)
  })
})

test.each(GENRE_NAMES)('%s shows a flag', async (kind) => {
  const picture = await readArtwork(drawn(GALLERY.germany))
  const { puzzle } = await fitted(picture, { kind })
  const cells = seen(puzzle, ['#000000', '#dd0000', '#ffce00'])
  const right = cells.filter((ink, cell) => ink === Math.floor((3 * cell) / cells.length))
  expect(right.length / cells.length).toBeGreaterThan(0.95)
})

test('in Tile Paint the answer is the picture, and elsewhere its colours are', async () => {
  const picture = await readArtwork(drawn(GALLERY.invader))
  const [tiles, aqre] = [
    await fitted(picture, { kind: 'tilepaint', pictureAs: 'answer' }),
    await fitted(picture, { kind: 'aqre', pictureAs: 'answer' }),
  ]
  const greenIn = ({ reveals }) =>
    range(reveals.colours.length).filter((cell) => reveals.colours[cell] === '#35b24a')
  expect([tiles, aqre].map(({ puzzle }) => puzzle.reveals.shading)).toEqual(['#35b24a', undefined])
  expect(tiles.answer).toEqual(greenIn(tiles.puzzle))
  expect(greenIn(aqre.puzzle)).toHaveLength(GALLERY.invader.parts.length)
  expect([tiles.note, tiles.puzzle.colours, aqre.note]).toEqual([
    undefined,
    undefined,
    expect.stringContaining('only in colour'),
  ])
})

test('the best board is the same however many are asked for, and has the difficulty asked', async () => {
  const request = {
    kind: 'queens',
    picture: await readArtwork(drawn(GALLERY.house)),
    difficulty: 'hard',
  }
  const [one, several] = [1, 3].map((most) => fitPicture(request, [2], most, new Budget()).found)
  expect(several.length).toBeGreaterThan(1)
  expect(several[0]).toEqual(one[0])
})

test.each(['HI', '42', 'LOVE'])('the word %s is kept exactly', async (word) => {
  expect((await fitted(wordArtwork(word, 20))).likeness).toBe(1)
})

test('a split region is clearly unlike every other, and no two blacks are the same to the eye', async () => {
  const { puzzle } = await fitted(await readArtwork(drawn(GALLERY.invader)))
  const regions = [...regionCells(puzzle.regions)]
  for (const [region, cells] of regions)
    for (const [other] of regions.filter(([each]) => each !== region))
      expect(apparentDifference(puzzle.colours[region], puzzle.colours[other])).toBeGreaterThan(
        piecesOf(gridOf(puzzle), cells).length > 1 ? 0.07 : 0.02,
      )
})

test('an emblem stays round on a flag with a margin, and a hairline is not lost', async () => {
  const parts = [
    ['#fcd116', 'M10 10h150v50H10z'],
    ['#006b3f', 'M10 60h150v50H10z'],
    ['#000000', 'M60 60a25 25 0 1 0 50 0a25 25 0 1 0-50 0z'],
  ]
  const { puzzle } = await fitted(
    await readArtwork(drawn({ size: [170, 120], ground: 'white', parts })),
  )
  const cells = seen(puzzle, ['#000000', '#fcd116', '#006b3f'])
  const [disc] = piecesIn(puzzle, cells, 0)
  const [rows, columns] = [
    (cell) => Math.floor(cell / puzzle.size),
    (cell) => cell % puzzle.size,
  ].map((of) => new Set(disc.map(of)).size)
  expect([cells.includes(-1), rows]).toEqual([false, columns])
  const line = await fitted(
    await readArtwork(drawn({ parts: [['#000000', 'M10 90 50 10 90 90z', 1]] })),
  )
  expect(seen(line.puzzle, ['#000000']).filter((ink) => ink === 0).length).toBeGreaterThan(
    2 * line.puzzle.size,
  )
})

test('a board with no lines is still a screenshot', async () => {
  const { bytes } = pictureOf(TWO_STARS, new Random(1), { style: 'flat' })
  expect(Object.keys(await readAnyPicture(run, '', bytes))).toEqual(['name', 'bytes', 'reading'])
})

describe('Finish lays a ground round a tree', () => {
  const tree = cellsUnder(square(11), stampOf('tree', 7), 2, 2)
  const draft = motifDraft(11, [tree], ['#2f9e4f'])
  const finished = (look) => complete(draft, 1, look, new Budget())
  const hueAt = ({ regions, colours }, cell) => nameOfColour(colours[regions[cell]])

  test.each(GROUND_NAMES)('in the style %s', async (style) => {
    const {
      suggestions: [{ puzzle }],
      note,
    } = finished({ style, palette: 'blues' })
    expect([(await judged(puzzle, { engine: 'sat' })).verdict, note]).toEqual(['unique', undefined])
    expect(cellsOf(square(11)).filter((cell) => puzzle.regions[cell] === 0)).toEqual(tree)
    expect(rulesOf(puzzle).warnings(puzzle)).toEqual([])
    for (const region of range(10, 1))
      expect(colourDifference(puzzle.colours[region], '#a2cdf0')).toBeLessThan(0.2)
  })

  test('with sky over grass', () => {
    const { puzzle } = finished({ style: 'horizon' }).suggestions[0]
    expect(range(11, 110).map((cell) => hueAt(puzzle, cell))).toEqual(
      range(11).map(() => expect.stringMatching(/green|sage|emerald|mint|sand|gold|olive/)),
    )
    expect(
      puzzle.regions
        .slice(0, 77)
        .filter((region) => region > 0 && puzzle.regions.slice(99).includes(region)),
    ).toEqual([])
  })
})
