import { kindOf } from '@main/kinds'
import { describe, expect, test } from 'vitest'
import fc from 'fast-check'
import * as v from 'valibot'
import { cellsOf, square } from '@shared/base/grid'
import { RULES } from '@shared/kinds'
import { gridOf, puzzleSchema } from '@shared/puzzles/puzzle'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { complete } from '@main/workshop/repair/complete'
import { repair } from '@main/workshop/repair/repair'
import { redundant, strokes } from '@main/workshop/repair/strokes'
import { tune } from '@main/workshop/repair/tune'
import { changedCells, expectWhole } from '../support/coauthor'
import { judged } from '../support/solving'
import { ANY_CONSTRAINT, EACH_KIND, EACH_RULE } from '../contract/fixtures'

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

describe.each([...EACH_KIND, ANY_CONSTRAINT])('$name', (fixture) => {
  const isSound = soundnessBy(fixture.bruteForce)
  const { bruteForce, drafts, smallDrafts = drafts } = fixture

  test('every repair is unique and finished, and most drafts get one', () => {
    const boards = fc.sample(smallDrafts, 40).filter((puzzle) => gridOf(puzzle).width > 3)
    const repaired = boards.filter((puzzle) =>
      [scant(), new Budget({ work: 2e6 })].some((budget) =>
        isSound(puzzle, repair(puzzle, 1, budget)),
      ),
    )
    expect(repaired.length).toBeGreaterThanOrEqual(0.8 * boards.length)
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
    expect(repaired.length).toBeGreaterThan(8)
  })
})

describe.each(EACH_RULE)('$name', ({ bruteForce, unique, multiple, none }) => {
  const isSound = soundnessBy(bruteForce)

  test('a seed gives the same repairs, and the last report is the result', () => {
    const budget = () => new Budget({ work: unique.constraints ? 50_000 : Infinity })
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

describe.each(EACH_KIND)('$name at its usual size', ({ kind, bruteForce, unique, multiple }) => {
  const isSound = soundnessBy(bruteForce)
  const rules = RULES[kind]
  const made = () =>
    generate({ kind, size: rules.sizes.usual, difficulty: 'medium' }, [1], new Budget())

  test('a blank board is completed as asked, and otherwise with another seed', async () => {
    const blank = rules.blank(square(rules.sizes.usual))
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
    // A region that is numbered may gain givens.
    const isNumbered = ({ type }) => type === 'region' && rules.play.digits
    const undrawn = kindOf(unique).repairer.undrawn(draft)
    const kept = drawn.flatMap((part) => (isNumbered(part) ? [] : part.cells))
    const [{ cells, puzzle }] = advice.suggestions
    expect(cells.filter((cell) => kept.includes(cell) && !undrawn.includes(cell))).toEqual([])
    if (rules.play.digits)
      expect(
        draft.givens?.filter((digit, cell) => digit && puzzle.givens[cell] !== digit) ?? [],
      ).toEqual([])
  })

  test.each([
    ['harder', 1],
    ['easier', -1],
  ])('tuning makes a puzzle %s and keeps its solution', (direction, sign) => {
    const puzzle = { ...made(), pinned: bruteForce(made())[0], locked: [7] }
    const advice = tune(puzzle, { direction }, 1, new Budget())
    expect(isSound(puzzle, advice)).toBe(true)
    for (const { puzzle: tuned, score, cells } of advice.suggestions) {
      expect(grade(tuned, new Budget()).score).toBe(score)
      expect(Math.sign(score - grade(puzzle, new Budget()).score)).toBe(sign)
      expect(cells).not.toContain(7)
    }
  })

  test('every job ends quietly once it is cancelled', () => {
    const cancelled = () => new Budget({ isCancelled: () => true })
    expect(repair(multiple, 1, cancelled()).suggestions).toEqual([])
    expect(complete(multiple, 1, { difficulty: 'easy' }, cancelled()).suggestions).toEqual([])
    expect(tune(unique, { direction: 'harder' }, 1, cancelled()).suggestions).toEqual([])
    expect(strokes(multiple, cancelled())).toEqual({ cells: [], complete: false })
    expect(redundant(made(), cancelled())).toEqual({ cells: [], complete: false })
  })
})
