import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { mayBeObeyed } from '@main/regions/generate/contradiction'
import { Budget } from '@main/solving/budget'
import { explain } from '@main/workshop/explain/explain'
import { generate } from '@main/workshop/generate/generate'
import { genreFindings, ruleFindings } from '@main/workshop/rules/findings'
import { generatedExample, sampleOf } from '@main/workshop/rules/samples'
import { square } from '@shared/base/grid'
import { GENRES } from '@shared/genres'
import { RULES } from '@shared/kinds'
import { blankOf, blankPuzzle } from '@shared/puzzles/puzzle'
import { asCustom } from '@shared/puzzles/rule-changes'
import { formsFor } from '@shared/rules'
import { rulesFault } from '@shared/rules/schema'
import { outlinesOf } from '@shared/stamps/outline'
import { SHAPE_NAMES, stampOf } from '@shared/stamps/shapes'
import { bruteForce, draftsOf } from '../regions/fixture'
import { samples } from '../support/samples'

const count = (per, min, max) => ({ type: 'count', per, min, max })
const apart = (by) => ({ type: 'apart', by })
const shading = (...rules) => ({ fill: 'shading', rules })
const QUEENS = asCustom(blankPuzzle('queens')).rules
const KNIGHTS = { ...shading(...QUEENS, apart('knight')), mark: 'crown' }

const findingsOn = (set, side = 8) => genreFindings(blankOf(set, square(side)), new Budget())

describe('a contradiction', () => {
  test.each([
    [
      [count('row', 2, 2), apart('knight'), count('column', 1, 1)],
      [0, 2],
    ],
    [
      [count('region', 2, 2), { type: 'dominoes' }, apart('corner'), apart('side')],
      [0, 1, 3],
    ],
    [
      [count('region', 3), apart('side'), count('region', 0, 2)],
      [0, 2],
    ],
    [
      [count('region', 3, 3), { type: 'connected-in-region' }, { type: 'dominoes' }],
      [0, 1, 2],
    ],
    // Leaving rules out from the first would stop at the last three.
    [
      [count('row', 0, 0), count('column', 1), { type: 'dominoes' }, apart('side')],
      [0, 1],
    ],
  ])('in %j is the rules %j, on any board', (rules, fewest) =>
    expect(findingsOn(shading(...rules)).contradiction).toEqual({
      rules: fewest,
      text: expect.stringMatching(/^No board can obey/),
    }),
  )

  test('at one size names another that has room', () => {
    const thirds = shading(count('row', 1, 1), count('region', 3, 3))
    expect(findingsOn(thirds).contradiction.text).toMatch(/this size and shape.*9×9 one may/)
    expect(findingsOn(thirds, 9).contradiction).toBeUndefined()
  })

  test.each(Object.entries(GENRES))('is not found in %s', (_, { fill, rules }) =>
    expect(findingsOn({ fill, rules })).toEqual({}),
  )
})

describe('freedom', () => {
  test.each([
    [shading(count('row', 1, 1), apart('side'))],
    [shading({ type: 'region-clues' }, { type: 'connected', cells: 'shaded' })],
    [{ fill: 'numbers', rules: [{ type: 'latin' }, apart('knight')] }],
  ])('is proved of %j', (set) => expect(findingsOn(set).freedom).toMatch(/regions alone can never/))

  test('is not claimed of an outline that leaves one solution', () => {
    const notched = {
      ...blankOf(shading(...QUEENS.filter(({ per }) => per !== 'region')), square(4)),
      holes: [1],
    }
    expect(bruteForce(notched)).toHaveLength(1)
    expect(genreFindings(notched, new Budget())).toEqual({
      narrowness: expect.stringContaining('only one possible answer'),
    })
  })

  test('that is only found by trial says so', () =>
    expect(findingsOn(shading({ type: 'whole-regions' })).freedom).toMatch(/that Regent tried/))

  test.each([[KNIGHTS], [shading(count('region', 2, 2), { type: 'dominoes' }, apart('knight'))]])(
    'is not claimed of %j',
    (set) => expect(findingsOn(set)).toEqual({}),
  )
})

const heads = fc
  .uniqueArray(fc.constantFrom(...formsFor('shading')), { minLength: 2, maxLength: 4 })
  .filter((rules) => !rulesFault('shading', rules))
  .map((rules) => ({ kind: 'custom', ...shading(...rules) }))

test('no painting has a solution where the rules are said to contradict each other', () => {
  let seen = 0
  fc.assert(
    fc.property(draftsOf(heads), (puzzle) => {
      const isPainted = puzzle.regions.every(
        (region, cell) => region !== null || puzzle.holes?.includes(cell),
      )
      const blank = { ...blankOf(shading(...puzzle.rules), puzzle), holes: puzzle.holes }
      if (!isPainted || mayBeObeyed(blank, new Budget()) !== false) return
      expect(bruteForce({ ...blank, regions: puzzle.regions }, 1)).toEqual([])
      seen++
    }),
    { numRuns: samples(1000) },
  )
  expect(seen).toBeGreaterThan(2)
})

test('idle and clashing rules are those of a brute force', () => {
  const seen = { idle: 0, clashing: 0 }
  fc.assert(
    fc.property(draftsOf(heads), (puzzle) => {
      const { idle, clashing } = ruleFindings(puzzle, new Budget())
      const countWith = (isKept, limit) =>
        bruteForce({ ...puzzle, rules: puzzle.rules.filter((_, at) => isKept(at)) }, limit).length
      const all = countWith(() => true)
      if (all > 0) {
        const places = [...puzzle.rules.keys()]
        expect(idle).toEqual(
          places.filter((at) => countWith((each) => each !== at, all + 1) === all),
        )
      } else {
        expect(countWith((at) => clashing.includes(at), 1)).toBe(0)
        for (const spare of clashing)
          expect(countWith((at) => at !== spare && clashing.includes(at), 1)).toBe(1)
      }
      seen.idle += idle.length
      seen.clashing += clashing.length
    }),
    { numRuns: samples(300) },
  )
  expect(Math.min(seen.idle, seen.clashing)).toBeGreaterThan(5)
})

test('a clash names its rules with its regions', () => {
  const regions = [0, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 3, 3, 3, 3]
  const { clash } = explain(
    { ...blankOf(shading(count('region', 1), apart('side'), apart('knight')), square(4)), regions },
    new Budget(),
  )
  expect(clash.parts.map(({ cells }) => cells)).toEqual([[0], [6]])
  expect(clash.rules).toEqual([
    'Each region has at least one shaded cell.',
    'No two shaded cells are a chess knight’s move apart.',
  ])
})

describe.each([
  [KNIGHTS],
  [{ fill: 'numbers', rules: [{ type: 'one-to-size' }, apart('side'), apart('knight')] }],
])('%j', (set) => {
  test('has samples with one solution', () => {
    const made = [1, 2].map((seed) => sampleOf(set, seed, new Budget()))
    expect(made[0].puzzle).not.toEqual(made[1].puzzle)
    for (const { puzzle, solution } of made) expect(bruteForce(puzzle, 2)).toEqual([solution])
  })

  test('has a worked example with one solution, whose text names no colour', () => {
    const { puzzle, solution, text } = generatedExample(blankOf(set), new Budget())
    expect(bruteForce(puzzle, 2)).toEqual([solution])
    expect(text).toMatch(/r\dc\d/)
    expect(text).not.toMatch(/(purple|orange|blue|green|grey|red|yellow) region/)
  })
})

test('rules that have an example, or cannot have one, get none generated', () => {
  expect(generatedExample(asCustom(RULES.lits.examples[0].puzzle), new Budget())).toBeUndefined()
  expect(
    generatedExample(blankOf(shading(count('row', 2), count('column', 0, 1))), new Budget()),
  ).toBeUndefined()
})

describe('an outline', () => {
  test.each(SHAPE_NAMES)('of the %s uses every row and column', (name) => {
    for (const holes of outlinesOf(stampOf(name, 14), { width: 9, height: 11 })) {
      const cells = [...Array(99).keys()].filter((cell) => !holes.includes(cell))
      expect(new Set(cells.map((cell) => cell % 9)).size).toBe(9)
      expect(new Set(cells.map((cell) => Math.floor(cell / 9))).size).toBe(11)
    }
  })

  test.each([8, 9, 13])('of a heart is symmetric at %i', (side) => {
    const [holes] = outlinesOf(stampOf('heart', 14), square(side))
    expect(holes.map((cell) => cell + side - 1 - 2 * (cell % side)).sort((a, b) => a - b)).toEqual(
      holes,
    )
  })

  test('is kept by the generator, which refuses one that does not fit', () => {
    const make = (request) => generate({ size: 5, holes: [0, 4], ...request }, [1], new Budget())
    const puzzle = make({ kind: 'aqre' })
    expect([puzzle.holes, bruteForce(puzzle, 2).length]).toEqual([[0, 4], 1])
    expect(() => make({ kind: 'queens' })).toThrow('queens has no option "holes"')
    expect(() => make({ kind: 'aqre', holes: [25] })).toThrow('"holes" names cell 25')
  })
})
