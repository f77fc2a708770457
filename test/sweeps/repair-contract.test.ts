import { kindOf } from '@main/kinds'
import { describe, expect, test } from 'vitest'
import fc from 'fast-check'
import * as v from 'valibot'
import { cellsOf, square } from '@shared/base/grid'
import { memoize } from '@shared/base/lists'
import { NAMED_KINDS, RULES, TUNED_KINDS } from '@shared/kinds'
import { gridOf, puzzleSchema } from '@shared/puzzles/puzzle'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { complete } from '@main/workshop/repair/finish'
import { repair } from '@main/workshop/repair/repair'
import { redundant, strokes } from '@main/workshop/repair/strokes'
import { tune } from '@main/workshop/repair/tune'
import { changedCells, expectWhole, overdrawnCells } from '../support/coauthor'
import { judged } from '../support/solving'
import { ANY_CONSTRAINT, ANY_GENRE, EACH_KIND, EACH_RULE, FIXTURES } from '../contract/fixtures'

const TUNED = EACH_KIND.filter(({ kind }) => TUNED_KINDS.includes(kind))

const scant = () => new Budget({ work: 100_000 })

/** Checks every suggestion, and says whether there was one. */
const soundnessBy = (bruteForce) =>
  function isSound(before, { suggestions, obstacle }) {
    expect(obstacle === undefined).toBe(suggestions.length > 0)
    for (const { puzzle, cells, text } of suggestions) {
      const solutions = bruteForce(v.parse(puzzleSchema, puzzle), 2)
      expect(solutions).toEqual([before.pinned ?? solutions[0]])
      expect(solutions).toHaveLength(1)
      expect(cells).toEqual(changedCells(before, puzzle))
      expect(text).toMatch(/^[A-Z]/)
      expect([puzzle.locked, puzzle.pinned]).toEqual([before.locked, before.pinned])
      expectWhole(before, puzzle)
    }
    return suggestions.length > 0
  }

/** Of 40 drafts, as measured. Most others are too small, or have a lock on a blank or on a clash. */
const REPAIRED_UNDER_LOCKS = {
  queens: 18,
  kenken: 26,
  sudoku: 25,
  pipes: 35,
  [ANY_GENRE.name]: 33,
  [ANY_CONSTRAINT.name]: 17,
}

describe.each([...TUNED, ANY_GENRE, ANY_CONSTRAINT])('$name', (fixture) => {
  const isSound = soundnessBy(fixture.bruteForce)
  const { bruteForce, drafts, smallDrafts = drafts } = fixture

  test('every repair is unique and finished, and nearly every draft gets one', () => {
    const boards = fc.sample(smallDrafts, 40).filter((puzzle) => gridOf(puzzle).width > 3)
    const repaired = boards.filter((puzzle) =>
      [scant(), new Budget({ work: 2e6 })].some((budget) =>
        isSound(puzzle, repair(puzzle, 1, budget)),
      ),
    )
    expect(boards.length).toBeGreaterThanOrEqual(10)
    expect(repaired.length).toBeGreaterThanOrEqual(0.95 * boards.length)
  })

  test('a repair keeps the locks and the pin', () => {
    const repaired = fc.sample(smallDrafts, 40).filter((draft, i) => {
      const pinned = repair(draft, 2, new Budget({ work: 20_000 })).suggestions.map(
        ({ puzzle }) => bruteForce(puzzle, 1)[0],
      )[0]
      const isClueless = (cell) =>
        draft.cages?.some(({ cells, target }) => target === null && cells.includes(cell))
      const locked = cellsOf(gridOf(draft)).filter(
        (cell) => (cell + i) % 7 === 0 && !isClueless(cell),
      )
      const puzzle = { ...draft, locked, ...(i % 2 && pinned && { pinned }) }
      const advice = repair(puzzle, 1, new Budget({ work: 200_000 }))
      for (const { cells } of advice.suggestions)
        expect(cells.filter((cell) => locked.includes(cell))).toEqual([])
      return isSound(puzzle, advice)
    })
    expect(repaired.length).toBeGreaterThanOrEqual(REPAIRED_UNDER_LOCKS[fixture.name] - 4)
  })
})

describe.each(EACH_RULE)('$name', ({ bruteForce, unique, multiple, none }) => {
  const isSound = soundnessBy(bruteForce)

  test('a seed gives the same repairs, and the last report is the result', () => {
    const budget = () =>
      new Budget({
        work: unique.constraints ? 50_000 : TUNED_KINDS.includes(unique.kind) ? Infinity : 200_000,
      })
    for (const puzzle of [multiple, none]) {
      const reports = []
      const advice = repair(puzzle, 7, budget(), (each) => reports.push(each))
      expect(isSound(puzzle, advice)).toBe(true)
      expect(reports.at(-1)).toEqual(advice)
      expect(repair(puzzle, 7, budget())).toEqual(advice)
    }
  })

  test('a unique puzzle is its own repair, and needs no stroke', () => {
    const { suggestions } = repair(unique, 1, new Budget())
    expect(suggestions.map(({ puzzle, cells }) => [puzzle, cells])).toEqual([[unique, []]])
    expect(strokes(unique, new Budget())).toEqual({ cells: [], complete: true })
  })

  test('locks are named when they are in the way', () => {
    const puzzle = { ...multiple, locked: cellsOf(gridOf(multiple)) }
    expect(repair(puzzle, 1, new Budget())).toEqual({
      suggestions: [],
      obstacle: expect.stringContaining('locked'),
    })
  })
})

const NAMED = EACH_KIND.filter(({ kind }) => NAMED_KINDS.includes(kind))

/** The brute force for genres is slow on any larger. */
const sizeOf = (kind) => (TUNED_KINDS.includes(kind) ? RULES[kind].sizes.usual : 6)
const mediumOf = memoize((kind) =>
  generate({ kind, size: sizeOf(kind), difficulty: 'medium' }, [1], new Budget()),
)

describe.each(NAMED)('$name at full size', ({ kind, bruteForce, unique, multiple }) => {
  const isSound = soundnessBy(bruteForce)
  const rules = RULES[kind]
  const made = () => mediumOf(kind)

  test('a blank board is completed as asked, and otherwise with another seed', async () => {
    const blank = rules.blank(square(sizeOf(kind)))
    const [first, second] = [1, 2].map(
      (seed) => complete(blank, seed, { difficulty: 'medium' }, new Budget()).suggestions[0],
    )
    expect(first.puzzle).not.toEqual(second.puzzle)
    expectWhole(blank, first.puzzle)
    expect((await judged(first.puzzle, { engine: 'sat' })).verdict).toBe('unique')
    expect([first.difficulty, grade(first.puzzle, new Budget()).difficulty]).toEqual([
      'medium',
      'medium',
    ])
  })

  test('a completion keeps all that was drawn', () => {
    const explainer = kindOf(unique).explainer
    const drawn = explainer
      .parts(made())
      .filter(({ text }, i) => i % 3 === 0 && !text.includes('gap'))
    const draft = explainer.cutTo(made(), drawn)
    const advice = complete(draft, 1, {}, new Budget())
    expect(isSound(draft, advice)).toBe(true)
    const undrawn = kindOf(unique).repairer.undrawn(draft)
    const overdrawn = overdrawnCells(draft, advice.suggestions[0].puzzle)
    const kept = drawn.flatMap(({ cells }) => cells).filter((cell) => !undrawn.includes(cell))
    expect(overdrawn.filter((cell) => kept.includes(cell))).toEqual([])
  })

  test('every job ends quietly once it is cancelled', () => {
    const cancelled = () => new Budget({ isCancelled: () => true })
    expect(repair(multiple, 1, cancelled()).suggestions).toEqual([])
    expect(complete(multiple, 1, { difficulty: 'easy' }, cancelled()).suggestions).toEqual([])
    expect(tune(unique, { direction: 'harder' }, 1, cancelled()).suggestions).toEqual([])
    expect(strokes(multiple, cancelled())).toEqual({ cells: [], complete: false })
    expect(redundant(made(), cancelled())).toEqual({ cells: [], clues: [], complete: false })
  })
})

describe.each([
  ['harder', 1],
  ['easier', -1],
])('tuning makes a puzzle %s and keeps its solution', (direction, sign) => {
  function isTuned({ kind, bruteForce }, budget) {
    const puzzle = { ...mediumOf(kind), pinned: bruteForce(mediumOf(kind))[0], locked: [7] }
    const advice = tune(puzzle, { direction }, 1, budget)
    for (const { puzzle: tuned, score, cells } of advice.suggestions) {
      expect(grade(tuned, new Budget()).score).toBe(score)
      expect(Math.sign(score - grade(puzzle, new Budget()).score)).toBe(sign)
      expect(cells).not.toContain(7)
    }
    return soundnessBy(bruteForce)(puzzle, advice)
  }

  test.each(TUNED)('$name', (fixture) => expect(isTuned(fixture, new Budget())).toBe(true))

  // Where the answer all but fixes the regions, a board may have no such neighbour.
  test('in most genres', () => {
    const genres = NAMED.filter((each) => !TUNED.includes(each))
    const tuned = genres.filter((each) => isTuned(each, new Budget({ work: 1e6 })))
    expect(tuned.length).toBeGreaterThanOrEqual(10)
  })
})

test('a board that no small edit makes easier is redrawn round its answer', () => {
  const puzzle = generate({ kind: 'chocona', size: 8, difficulty: 'medium' }, [1], new Budget())
  const [eased] = tune(puzzle, { direction: 'easier' }, 1, new Budget()).suggestions
  expect(eased.difficulty).toBe('easy')
  expect(FIXTURES.chocona.bruteForce(eased.puzzle, 2)).toEqual(
    FIXTURES.chocona.bruteForce(puzzle, 2),
  )
})
