import { createCanvas } from 'canvas'
import { beforeAll, expect, test } from 'vitest'
import { square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { lightnessOf } from '@shared/draw/inks'
import { alikeColours, sharedColours, touchingRegions } from '@shared/draw/alike-colours'
import { colourDifference } from '@shared/draw/region-colours'
import { regionGreys } from '@shared/draw/region-greys'
import { shaded } from '@shared/draw/shades'
import { withPictureOptionsRead } from '@shared/puzzles/picture'
import { colourGap } from '@shared/stamps/artwork'
import { coloursIn, hexOf, numberOf } from '@shared/stamps/artwork-colours'
import { naturalColourOf, SHAPE_NAMES } from '@shared/stamps/shapes'
import { wordArtwork } from '@shared/stamps/word-artwork'
import { readArtwork } from '@main/formats/screenshot'
import { loadKinds } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { fitPicture } from '@main/workshop/picture/fit'
import { framingOf } from '@main/workshop/picture/framing'
import { fillsPicture, inkingOf } from '@main/workshop/picture/inking'
import { likenessOf } from '@main/workshop/picture/likeness'
import { coloursOfArt, icon, PIXEL_ART, pixelArt } from '../stamps/drawings'
import { drawn, GALLERY } from '../stamps/gallery'

beforeAll(() => loadKinds(['queens']))

const coloursOf = ({ pixels }) => pixels.map((pixel) => (pixel < 0 ? null : hexOf(pixel)))

test.each([
  { scale: 1 },
  { scale: 3, ground: 'white' },
  { scale: 12.8 },
  { scale: 40, ground: '#102030' },
])('pixel art is recovered exactly from %o', async (options) => {
  const artwork = await readArtwork(pixelArt(PIXEL_ART.mushroom, options))
  expect(artwork).toMatchObject({ width: 8, height: 7, isPixelArt: true })
  expect(coloursOf(artwork)).toEqual(coloursOfArt(PIXEL_ART.mushroom))
})

test.each(['boat', 'flower', 'rocket'])('the %s survives JPEG', async (name) => {
  const options = { scale: 21, ground: 'white', format: 'jpeg' }
  const artwork = await readArtwork(pixelArt(PIXEL_ART[name], options))
  const wanted = coloursOfArt(PIXEL_ART[name]).map((colour) => (colour ? numberOf(colour) : -1))
  expect(coloursIn(artwork)).toHaveLength(new Set(wanted).size - 1)
  expect(artwork.pixels.map((pixel, i) => colourGap(pixel, wanted[i]) < 12)).toEqual(
    wanted.map(() => true),
  )
})

test('a smooth icon keeps its own colours, and none from its blurred edges', async () => {
  const artwork = await readArtwork(icon('tree', 'white'))
  expect([artwork.isPixelArt, ...coloursIn(artwork).map(hexOf)]).toEqual([
    false,
    '#3aa655',
    '#9a6536',
  ])
})

test.each(Object.keys(GALLERY))(
  '%s has a background unless it is a flag of bands',
  async (name) => {
    const isBanded = ['germany', 'norway', 'czechia'].includes(name)
    expect(fillsPicture(await readArtwork(drawn(GALLERY[name])))).toBe(isBanded)
  },
)

test('a dropped colour gives way to those round it, and an outline does by itself', async () => {
  const inksIn = async (name, drop?) => {
    const { colours, features } = inkingOf(await readArtwork(drawn(GALLERY[name])), drop)
    return features.map(({ ink }) => colours[ink])
  }
  expect(await inksIn('star')).toEqual(['#ffd21f'])
  expect(await inksIn('no entry', ['#fafafa'])).toEqual(['#e0262f'])
  await expect(inksIn('no entry', ['#fafafa', '#ff0000'])).rejects.toThrow('Every colour')
})

test('likeness is 1 for exact pixel art, and falls when an eye goes or ink is spilt', async () => {
  const framing = framingOf(inkingOf(await readArtwork(drawn(GALLERY.mushroom))), square(14), 0.85)
  const { inks, inking } = framing
  const eye = inks.indexOf(inking.colours.indexOf('#1b1b1f'))
  expect(framing.likeness).toEqual({ score: 1, lost: 0 })
  const blind = likenessOf(framing, inks.with(eye, inks[eye + 1]))
  expect(blind).toEqual({ score: expect.toSatisfy((score) => score < 0.95), lost: 1 })
  expect(
    likenessOf(
      framing,
      inks.map((ink) => ink || 1),
    ).score,
  ).toBeLessThan(0.5)
})

test('noise is said to be no good likeness', async () => {
  const [pen, random] = [createCanvas(200, 200).getContext('2d'), new Random(1)]
  for (let spot = 0; spot < 900; spot++) {
    pen.fillStyle = random.pick(['#d22', '#2a2', '#22d', '#fd2'])
    pen.fillRect(random.below(200) - 4, random.below(200) - 4, 13, 13)
  }
  const picture = await readArtwork(pen.canvas.encodeSync('png'))
  const { found } = fitPicture({ kind: 'queens', picture, size: 8 }, [1], 1, new Budget())
  expect(found[0].fault).toMatch(/lost|roughly/)
})

test('a blank picture, and a word that is too long, are refused', async () => {
  await expect(readArtwork(createCanvas(9, 9).encodeSync('png'))).rejects.toThrow('is blank')
  expect(() => wordArtwork('PUZZLE', 8)).toThrow('does not fit on 8×8')
})

test.each([
  [{ kind: 'kenken' }, 'but not KenKen'],
  [{ size: 21 }, 'from 5×5 to 20×20'],
  [{ stars: 2 }, 'cannot be combined with “Stars”'],
  [{ pictureAs: 'answer' }, 'Queens has no shading'],
  [{ style: 'dots' }, 'or horizon, not dots'],
])('a picture with %j is refused', (options, reason) => {
  const request = { kind: 'queens', picture: wordArtwork('A', 9), ...options }
  expect(() => withPictureOptionsRead(request)).toThrow(reason)
})

test.each(['#ffffff', '#000000', '#ffd21f', '#2a55d8'])(
  'a board all in shades of %s can be read, in greys too',
  (colour) => {
    const { regions } = generate({ kind: 'queens', size: 12 }, [colour], new Budget())
    const grid = square(12)
    const colours = shaded({ grid, regions }, new Map(range(12).map((region) => [region, colour])))
    const paint = { grid, regions, colours }
    const greys = regionGreys(grid, regions, paint)
    expect([...alikeColours(paint), ...sharedColours(paint)]).toEqual([])
    for (const [a, b] of touchingRegions(paint))
      expect(Math.abs(lightnessOf(greys.get(a)) - lightnessOf(greys.get(b)))).toBeGreaterThan(0.035)
    // Black has no darker shade, and the next that can be told from it is far off.
    const furthest = colour === '#000000' ? 0.45 : 0.2
    for (const shade of Object.values(colours))
      expect(colourDifference(shade, colour)).toBeLessThan(furthest)
  },
)

test('every shape has a natural colour', () => {
  expect(SHAPE_NAMES.filter((name) => !naturalColourOf(name))).toEqual([])
})
