import {
  differenceEuclidean,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  wcagContrast,
} from 'culori'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { nameOfColour } from '@shared/board/colour-names'
import { coloursOf } from '@shared/board/design'
import { PALETTE } from '@shared/board/palette'
import { hueOf, regionCells } from '@shared/board/regions'
import { touchingRegions } from '@shared/draw/alike-colours'
import { differenceForAll } from '@shared/draw/colour-vision'
import { ANSWER_INK, INK, inkOn } from '@shared/draw/ink'
import { colourBlindColours, paletteColours } from '@shared/draw/palettes'
import { CLEAR_DIFFERENCE, colourDifference, regionColours } from '@shared/draw/region-colours'
import { rulesOf } from '@shared/kinds'
import { withDetailsOf } from '@shared/puzzles/puzzle'
import { warningsOf } from '@shared/puzzles/warnings'
import { SettingsStore } from '@main/storage/settings'
import { board, stripes } from '../kinds/queens/fixture'
import { scratch } from '../support/scratch'

const hexes = fc.nat(0xffffff).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`)
/** Swatches are the likeliest to collide with the regions that have no chosen colour. */
const anyColours = fc.dictionary(
  fc.nat(29).map(String),
  fc.oneof(hexes, fc.constantFrom(...PALETTE.map(({ colour }) => colour))),
  { maxKeys: 30 },
)
const texts = (findings) => findings.map(({ text }) => text)

/** Each cell goes to the nearest of `size` scattered seeds. */
const patchworks = (size) =>
  fc.uniqueArray(fc.nat(size * size - 1), { minLength: size, maxLength: size }).map((seeds) => {
    const away = (a, b) => Math.hypot((a % size) - (b % size), ~~(a / size) - ~~(b / size))
    const regions = range(size * size).map((cell) => {
      const distances = seeds.map((seed) => away(cell, seed))
      return distances.indexOf(Math.min(...distances))
    })
    return { grid: square(size), regions }
  })

test.each([
  ['red'],
  [['#ff0000']],
  [{ 0: 'red' }],
  [{ heart: '#ff0000' }],
  [{ 0: '#f00' }],
  [null],
])('colours of the shape %j count as absent', (colours) => {
  expect(coloursOf({ colours })).toEqual({})
  expect(hueOf(stripes(4, { colours }), 0).name).toBe('purple')
})

test('a suggestion takes on the colours chosen while it was worked out', () => {
  const suggestion = stripes(4, { colours: { 0: '#111111' } })
  const now = stripes(4, { colours: { 1: '#222222' } })
  expect(withDetailsOf(now, suggestion).colours).toEqual({ 1: '#222222' })
  expect(withDetailsOf(stripes(4), suggestion)).not.toHaveProperty('colours')
})

test('chosen colours are exact, and other regions stay clear of them', () => {
  fc.assert(
    fc.property(patchworks(12), anyColours, fc.boolean(), (paint, colours, pale) => {
      const drawn = regionColours(paint.grid, paint.regions, { colours, pale })
      for (const [region, colour] of drawn) expect(colour).toBe(colours[region] ?? colour)
      for (const [a, b] of touchingRegions(paint).filter(([a, b]) => !colours[a] !== !colours[b]))
        expect(colourDifference(drawn.get(a), drawn.get(b))).toBeGreaterThanOrEqual(
          CLEAR_DIFFERENCE,
        )
    }),
    { numRuns: 30 },
  )
})

test('givens and answers can be read on any colour, and told apart', () => {
  fc.assert(
    fc.property(hexes, (ground) => {
      expect(wcagContrast(ground, inkOn(ground, INK))).toBeGreaterThan(4)
      expect(wcagContrast(ground, inkOn(ground, ANSWER_INK))).toBeGreaterThan(3)
      expect(inkOn(ground, ANSWER_INK)).not.toBe(inkOn(ground, INK))
    }),
    { numRuns: 500 },
  )
})

test('colours have their everyday names', () => {
  const named = { red: '#d32f2f', green: '#2e7d32', blue: '#1565c0', black: '#111111' }
  const more = { pink: '#f48fb1', brown: '#795548', purple: '#9c27b0', orange: '#ff9800' }
  const swatches = PALETTE.map(({ name, colour }) => [name, colour])
  for (const [name, colour] of [...Object.entries({ ...named, ...more }), ...swatches])
    expect(nameOfColour(colour)).toBe(name)
})

test('no two regions share a name, whatever is chosen', () => {
  fc.assert(
    fc.property(anyColours, (colours) => {
      expect(new Set(range(30).map((region) => hueOf({ colours }, region).name)).size).toBe(30)
    }),
  )
})

test('a region whose colour is taken gets the one that was given up', () => {
  expect(hueOf({ colours: { 0: '#ff69b4' } }, 8)).toMatchObject({ name: 'purple' })
})

test('problems, clashes and a screen reader name the colour that is seen', () => {
  const colours = { 0: '#ff2a8a', 1: '#ffc0cb' }
  const queens = board('AAAA/BBBB/CCCC/DDDD', { colours, givens: [0, 2] })
  const jigsaw = { ...board('AAAB/ABBB/CCCC/DDDD'), kind: 'sudoku', givens: range(16).fill(0) }
  const norinori = { kind: 'norinori', width: 4, height: 4, regions: queens.regions, colours }
  const values = range(16).map((cell) => Number([2, 4, 5, 7].includes(cell)))
  expect(texts(rulesOf(queens).problems(queens))).toContain('The dark pink region has 2 queens')
  for (const puzzle of [queens, { ...jigsaw, colours }, norinori]) {
    expect(rulesOf(puzzle).describeCell(puzzle, 5)).toMatch(/light pink/)
    expect(texts(rulesOf(puzzle).clashes(puzzle, values)).join()).toMatch(/light pink region/)
  }
})

test('alike neighbours are a warning that the co-author does not weigh', () => {
  const alike = stripes(4, { colours: { 0: '#ff0000', 1: '#fa0505' } })
  expect(warningsOf(alike)).toEqual([
    { text: expect.stringMatching(/^The red A and red B regions touch/), cells: range(8) },
  ])
  expect(rulesOf(alike).warnings(alike)).toEqual([])
  expect(warningsOf(stripes(4, { colours: { 0: '#000000', 1: '#141414' } }))).toHaveLength(1)
  expect(warningsOf(stripes(4, { colours: { 0: '#ff0000', 2: '#ff0000' } }))).toEqual([])
  expect(warningsOf(stripes(30))).toEqual([])
})

test('a region in pieces must not look like any other', () => {
  const split = board('ABBA/BBBB/CCCC/DDDD', { colours: { 0: '#ff0000', 3: '#ff0000' } })
  expect(texts(warningsOf(split))).toContain(
    'The red A and red D regions look alike, and one of them is in pieces',
  )
})

test.each([5, 10, 16, 30])('the colour-blind palette parts neighbours among %i regions', (size) => {
  // Filtering the stored values, and not linear light, is a second opinion on the product's.
  const filters = [filterDeficiencyProt(1), filterDeficiencyDeuter(1), filterDeficiencyTrit(1)]
  const difference = differenceEuclidean('oklab')
  fc.assert(
    fc.property(patchworks(size), (paint) => {
      const colours = colourBlindColours(paint, [...regionCells(paint.regions).keys()])
      expect(new Set(Object.values(colours)).size).toBe(size)
      for (const [p, q] of touchingRegions(paint).map((pair) => pair.map((r) => colours[r]))) {
        expect(differenceForAll(p, q)).toBeGreaterThan(CLEAR_DIFFERENCE)
        for (const seen of filters)
          expect(difference(seen(p), seen(q))).toBeGreaterThan(CLEAR_DIFFERENCE)
      }
    }),
    { numRuns: 8 },
  )
})

test('a saved palette keeps its order, unless alike colours would touch', () => {
  const paint = { grid: square(4), regions: stripes(4).regions }
  const apply = (colours) => paletteColours(paint, range(4), { name: 'Mine', colours })
  expect(apply(['#ff0000', '#0000ff'])).toEqual({ 0: '#ff0000', 1: '#0000ff' })
  const colours = apply(['#ff0000', '#fa0505', '#0000ff', '#00ff00'])
  expect(warningsOf(stripes(4, { colours }))).toEqual([])
})

test('settings keep the palettes that are whole', async () => {
  const load = async (preferences) =>
    (await SettingsStore.load(scratch().write('settings.json', { version: 1, preferences })))
      .current.preferences
  const whole = { name: 'Sea', colours: ['#102a43'] }
  const palettes = [{ name: 'Bad', colours: ['blue'] }, whole, 7]
  expect((await load({ palettes })).palettes).toEqual([whole])
  expect(await load({ regionMarks: 'letters' })).toMatchObject({
    regionMarks: 'letters',
    palettes: [],
  })
})
