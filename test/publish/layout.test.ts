import { describe, expect, test } from 'vitest'
import { createCanvas } from 'canvas'
import fc from 'fast-check'
import { penOf } from '@main/publish/canvas'
import { range } from '@shared/base/lists'
import { routeShapes, shownShape, withShapes } from '@shared/kinds/pipes/shapes'
import { layOutBook } from '@shared/publish/book'
import { posed } from '@shared/publish/edition'
import { measure } from '@shared/publish/measure'
import { PER_PAGE } from '@shared/publish/options'
import { printFlaws } from '@shared/publish/print-flaws'
import { drawPage, printedOf } from '@shared/publish/printed'
import { trimOf } from '@shared/publish/trim'
import { blankPuzzle, fingerprintOf } from '@shared/puzzles/puzzle'
import { EACH_KIND, FIXTURES } from '../contract/fixtures'
import { regent } from '../support/cli'
import { editionOf, generated } from './support'

test.each([
  ['A4', { width: 595, height: 842 }],
  ['letter', { width: 612, height: 792 }],
  ['6 × 9 in', { width: 432, height: 648 }],
  ['14.8x21cm', { width: 420, height: 595 }],
  ...['', '6', '1x1', '6x900', '6..x9', 'constructor'].map((text) => [text, undefined] as const),
])('the trim "%s"', (text, size) => expect(trimOf(text)).toEqual(size))

const side = (min, max) => fc.integer({ min, max })
const anyPuzzle = fc.oneof(
  side(4, 30).map((width) => blankPuzzle('queens', { width, height: width })),
  side(4, 16).map((width) => blankPuzzle('sudoku', { width, height: width })),
  fc
    .record({ width: side(2, 150), height: side(2, 150) })
    .map((grid) => blankPuzzle('pipes', grid)),
)

test('every puzzle and answer is placed once, in order, inside the margins and clear of the rest', () => {
  const options = fc.record({
    trim: fc.tuple(side(4, 20), side(4, 20)).map((sides) => sides.join('x')),
    perPage: fc.constantFrom(...PER_PAGE),
    chapters: fc.constantFrom('none', 'kind', 'size'),
  })
  fc.assert(
    fc.property(
      fc.array(anyPuzzle, { minLength: 1, maxLength: 14 }),
      options,
      (puzzles, chosen) => {
        const { pages, metrics } = layOutBook(editionOf(puzzles, chosen))
        const numbers = { puzzles: [], answers: [] }
        for (const page of pages.filter((page) => page.boards)) {
          page.boards.forEach(({ item, x, y, width, height }, i) => {
            numbers[page.section].push(item.number)
            expect(Math.min(x + 0.01, y, width, height)).toBeGreaterThan(0)
            expect(x + width).toBeLessThan(metrics.area.width + 1)
            expect(y + height).toBeLessThan(metrics.area.height)
            for (const other of page.boards.slice(0, i)) {
              expect(other.x + other.width < x || other.y + other.height < y).toBe(true)
            }
          })
        }
        const all = puzzles.map((_, i) => i + 1)
        expect(numbers).toEqual({ puzzles: all, answers: all })
      },
    ),
  )
})

describe('print rules', () => {
  const plain = { perPage: 1, titlePage: false, rules: false, answers: false }
  const cream = { paper: 'cream', monochrome: true }
  const ofLength = (pages, options = {}) =>
    editionOf(Array(pages).fill(FIXTURES.queens.unique), { ...plain, ...options })
  const textsOf = (edition) => printFlaws(edition).map(({ text }) => text)
  const ofBoards = (edition) => printFlaws(edition).filter(({ index }) => index !== undefined)

  test.each([
    [150, 0.375],
    [151, 0.5],
    [301, 0.625],
    [501, 0.75],
    [701, 0.875],
  ])('%i pages have a gutter of %f in', (pages, inches) => {
    const { inner, outer } = layOutBook(ofLength(pages)).metrics
    expect(outer).toBeGreaterThanOrEqual(18)
    expect(inner - outer).toBeCloseTo(72 * (inches - 0.25))
  })

  test.each([
    [22, {}, /22 pages.*at least 24/],
    [829, {}, /830 pages.*at most 828/],
    [591, { trim: '8.5x11' }, /at most 590/],
    [781, { trim: 'a4' }, /at most 780/],
    [591, { trim: '8.5x8.5' }, /at most 590/],
    [777, cream, /on cream paper has at most 776/],
    [551, { ...cream, trim: 'letter' }, /at most 550/],
    [731, { ...cream, trim: 'a4' }, /at most 730/],
    [591, { paper: 'colour', trim: 'a4' }, /at most 590/],
    [24, { paper: 'cream' }, /cream paper takes only black ink/],
    [24, { trim: '4x5.9' }, /trim is too small/],
    [24, { trim: '9x11' }, /trim is too large/],
    [24, { isbn: '978-0-306-40615-8' }, /not a valid ISBN/],
    [24, { part: 'cover', blurb: 'Many words. '.repeat(900) }, /blurb is too long/],
  ])('%i pages with %j get a warning', (pages, options, warning) => {
    expect(textsOf(ofLength(pages, options))).toEqual([expect.stringMatching(warning)])
  })

  test('a book ends on a left-hand page', () =>
    expect([23, 24].map((pages) => layOutBook(ofLength(pages)).pages.length)).toEqual([24, 24]))

  test.each([
    ['white', 80, 'Jolly (gap)', false],
    ['white', 98, 'Jolly (gap)', false],
    ['white', 100, 'Jolly (gap)', true],
    ['cream', 90, 'Jolly (gap)', true],
    ['white', 100, 'Égypte Å', false],
    ['white', 118, 'Égypte Å', true],
    ['white', 300, 'Égypte Å', true],
  ])(
    'on %s paper, a spine of %i pages keeps “%s” off its folds',
    (paper, pages, title, hasText) => {
      const edition = ofLength(pages, { part: 'cover', paper, author: 'Ada Quay' })
      edition.pack.title = title
      const { cover, width, height } = printedOf(edition)
      const scale = 10
      const pen = createCanvas(Math.floor(scale * cover.spine), scale * height).getContext('2d')
      pen.scale(scale, scale)
      pen.translate((cover.spine - width) / 2, 0)
      cover.draw(penOf(pen))
      const isPlain = (from, across) =>
        new Set(new Uint32Array(pen.getImageData(from, 0, across, pen.canvas.height).data.buffer))
          .size === 1
      // The last pixel is shared with the text's soft edge.
      const [margin, spine] = [scale * 0.0625 * 72 - 1, pen.canvas.width]
      expect([isPlain(0, margin), isPlain(spine - margin, margin)]).toEqual([true, true])
      expect(isPlain(0, spine)).toBe(!hasText)
    },
  )

  test('a book within them gets none, unless it was never named', () => {
    for (const pages of [24, 828]) expect(textsOf(ofLength(pages))).toEqual([])
    expect(textsOf(ofLength(550, { ...cream, trim: 'letter' }))).toEqual([])
    const edition = ofLength(24, { isbn: 'ISBN 0-306-40615-2' })
    edition.pack.title = 'Untitled pack'
    expect(textsOf(edition)).toEqual(['The title is still “Untitled pack”'])
  })

  test.each(EACH_KIND)('$kind in large print has no type under 16 pt', ({ unique, bruteForce }) => {
    const proof = {
      verdict: 'unique',
      difficulty: 'easy',
      solution: bruteForce(unique)[0],
      keySteps: [{ text: 'Look.' }],
    }
    const words = { subtitle: 'A', copyright: 'B', introduction: 'C', closing: 'D' }
    const options = {
      ...words,
      largePrint: true,
      trim: 'letter',
      perPage: 6,
      chapters: 'kind',
      examples: true,
      hints: true,
    }
    for (const [layout, part] of [
      ['book', 'pages'],
      ['book', 'cover'],
      ['worksheet', 'pages'],
      ['worksheet', 'answers'],
    ]) {
      const { count, draw } = printedOf(
        editionOf(Array(6).fill(unique), { ...options, layout, part }, Array(6).fill(proof)),
      )
      expect(
        measure((pen) => range(count, 1).forEach((page) => draw(pen, page))).smallestType,
      ).toBeGreaterThanOrEqual(15.99)
    }
  })

  test.each(EACH_KIND)('$kind keeps them on every page', ({ unique, bruteForce }) => {
    const proof = { verdict: 'unique', difficulty: 'easy', solution: bruteForce(unique)[0] }
    for (const perPage of PER_PAGE) {
      const edition = editionOf([unique], { perPage, examples: true }, [proof])
      const book = layOutBook(edition)
      const reading = measure((pen) => book.pages.forEach((_, i) => drawPage(pen, book, i + 1)))
      expect(reading.smallestType).toBeGreaterThanOrEqual(7)
      expect(reading.thinnestLine).toBeGreaterThanOrEqual(0.75 - 1e-9)
      expect(ofBoards(edition)).toEqual([])
    }
  })

  test('a layout that breaks one says so', () => {
    const killer = generated('sudoku', '--size=9', '--variant=killer')
    const flawsOf = (puzzles, perPage) =>
      ofBoards(editionOf(puzzles, { perPage }))
        .map(({ text }) => text)
        .join()
    expect(flawsOf(killer, 2)).toBe('')
    expect(flawsOf(killer, 6)).toMatch(/type is as small as [56]\.?\d? pt/)
    const vast = { ...blankPuzzle('pipes', { width: 150, height: 150 }), tiles: 'I'.repeat(22_500) }
    expect(flawsOf([vast], 4)).toMatch(/lines are as thin as 0\.3\d pt/)
    expect(flawsOf([blankPuzzle('queens', { width: 30, height: 30 })], 6)).toMatch(/too small/)
  })
})

test('a Pipes board that shows its route, or nearly, is scrambled, and no other', () => {
  const [puzzle] = generated('pipes', '--size=10')
  const [solution] = regent(['check', '-', '--json'], [puzzle]).json()[0].solutions
  const shapes = routeShapes(puzzle, solution)
  expect(posed({ puzzle, solution })).toBe(puzzle)
  for (const laid of [solution, solution.slice(2)]) {
    const shown = withShapes(
      puzzle,
      laid.map((cell) => [cell, shapes[cell]]),
    )
    const printed = posed({ puzzle: shown, solution }) as typeof shown
    const inPlace = solution.filter((cell) => shownShape(printed, cell) === shapes[cell])
    expect(inPlace.length / solution.length).toBeLessThanOrEqual(2 / 3)
    expect(fingerprintOf(printed)).toBe(fingerprintOf(puzzle))
    expect(posed({ puzzle: shown, solution })).toEqual(printed)
  }
})
