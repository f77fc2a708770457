import { createCanvas } from 'canvas'
import { beforeAll, expect, test } from 'vitest'
import { piecesOf, square } from '@shared/base/grid'
import { filled, range } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import { colourDifference } from '@shared/draw/region-colours'
import { colourGap } from '@shared/stamps/artwork'
import { motifOf } from '@shared/stamps/motif'
import { readArtwork } from '@main/formats/screenshot'
import { loadKinds } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { fitPicture } from '@main/workshop/picture/fit'
import { coloursOfArt, icon, PIXEL_ART, pixelArt } from './drawings'

beforeAll(() => loadKinds(['queens']))

const fit = (subject, size) => fitPicture({ kind: 'queens', size, subject, seed: 1 }, new Budget())

test.each([
  { scale: 1 },
  { scale: 3, ground: 'white' },
  { scale: 12.8 },
  { scale: 40, ground: '#102030' },
])('pixel art is recovered exactly from %o', async (options) => {
  const artwork = await readArtwork(pixelArt(PIXEL_ART.mushroom, options))
  expect(artwork).toMatchObject({ width: 8, height: 7, isPixelArt: true })
  expect(motifOf(artwork, 8).colours).toEqual(coloursOfArt(PIXEL_ART.mushroom))
})

test.each(['boat', 'flower', 'rocket'])('the %s survives JPEG', async (name) => {
  const options = { scale: 21, ground: 'white', format: 'jpeg' }
  const artwork = await readArtwork(pixelArt(PIXEL_ART[name], options))
  const wanted = coloursOfArt(PIXEL_ART[name])
  const { colours } = motifOf(artwork, Math.max(artwork.width, artwork.height))
  const numberOf = (colour) => (colour ? parseInt(colour.slice(1), 16) : -1)
  expect(new Set(colours).size).toBe(new Set(wanted).size)
  expect(colours.map((c, i) => colourGap(numberOf(c), numberOf(wanted[i])) < 12)).toEqual(
    wanted.map(() => true),
  )
})

test('a smooth icon keeps its own colours, and none from its blurred edges', async () => {
  const artwork = await readArtwork(icon('tree', 'white'))
  expect(artwork.isPixelArt).toBe(false)
  expect(new Set(motifOf(artwork, 9).colours)).toEqual(new Set([null, '#3aa655', '#9a6536']))
  expect(new Set(motifOf(artwork, 9, 1).colours)).toEqual(new Set([null, '#3aa655']))
})

test('a blank picture, and a word that is too long, are refused', async () => {
  await expect(readArtwork(createCanvas(9, 9).encodeSync('png'))).rejects.toThrow('is blank')
  expect(() => fit('PUZZLE', 8)).toThrow('does not fit on 8×8')
})

test('a shape too large for one queen is cut, and keeps every cell', () => {
  const block = { width: 5, height: 5, colours: filled(25, '#e03c4b') }
  const { draft, finished, cuts, repainted } = fit(block, 8)
  expect([finished?.regions.includes(null), repainted]).toEqual([false, 0])
  expect(cuts).toBeGreaterThanOrEqual(1)
  expect(draft.regions.filter((region) => region !== null)).toHaveLength(25)
})

test('a picture in many bits gives fewer regions than rows, each in one piece', () => {
  const colours = range(25).map((cell) => (cell % 2 ? '#e03c4b' : '#3f7fe0'))
  const { draft, finished } = fit({ width: 5, height: 5, colours }, 8)
  const shapes = regionCells(draft.regions)
  expect(finished).toBeDefined()
  expect(shapes.size).toBeLessThan(8)
  expect(new Set(draft.kept)).toEqual(new Set(shapes.keys()))
  for (const cells of shapes.values()) expect(piecesOf(square(8), cells)).toHaveLength(1)
})

test('an outline that meets only at corners becomes one region', () => {
  const colours = coloursOfArt('..n.. .nrn. nrrrn .nrn. ..n..')
  const { draft } = fit({ width: 5, height: 5, colours }, 10)
  expect(Object.values(draft.colours).sort()).toEqual(['#9a6536', '#e03c4b'])
})

test('two eyes in one row both survive, since one grows', () => {
  const colours = coloursOfArt('.yyyyy. yyyyyyy ybbybby yyyyyyy .yyyyy.')
  const { draft, repainted } = fit({ width: 7, height: 5, colours }, 10)
  const blues = Object.values(draft.colours).filter(
    (each) => colourDifference(each, '#3f7fe0') < 0.04,
  )
  expect(blues).toHaveLength(2)
  expect(blues[0]).not.toBe(blues[1])
  expect(repainted).toBe(1)
})
