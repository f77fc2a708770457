import { describe, expect, test } from 'vitest'
import { Budget } from '@main/solving/budget'
import { explain } from '@main/workshop/explain/explain'
import { generate } from '@main/workshop/generate/generate'
import { complete } from '@main/workshop/repair/finish'
import { repair } from '@main/workshop/repair/repair'
import { tune } from '@main/workshop/repair/tune'
import { range } from '@shared/base/lists'
import { blankPuzzle, transformed } from '@shared/puzzles/puzzle'
import { board, stripes } from '../kinds/queens/fixture'
import { regent } from '../support/cli'
import { cellsIn, expectUnique, isSymmetric } from '../support/design'

const made = (request, seed = 1) => generate(request, [seed], new Budget())
const finished = (puzzle, difficulty = undefined) =>
  complete(puzzle, 1, { difficulty }, new Budget())
const tunings = (puzzle) =>
  ['easier', 'harder'].flatMap(
    (way) => tune(puzzle, { direction: way }, 1, new Budget({ work: 3e5 })).suggestions,
  )

describe('kept shapes', () => {
  const plus = board('......./......./...A.../..AAA../...A.../......./.......', { kept: [0] })

  test('stay as they are through Finish, Easier and Harder', async () => {
    const [{ puzzle }] = finished(plus).suggestions
    const results = [puzzle, ...tunings(puzzle).map((each) => each.puzzle)]
    expect(results.length).toBeGreaterThan(1)
    for (const result of results) expect(cellsIn(result, 0)).toEqual(cellsIn(plus, 0))
    await expectUnique(puzzle)
  })

  test('stay through a repair', () => {
    const puzzle = { ...stripes(6), kept: [0, 3] }
    const { suggestions } = repair(puzzle, 1, new Budget({ work: 1e6 }))
    expect(suggestions).not.toEqual([])
    for (const each of suggestions)
      for (const region of puzzle.kept)
        expect(cellsIn(each.puzzle, region)).toEqual(cellsIn(puzzle, region))
  })

  const column = board('..A..../..A..../......./......./..B..../..B..../.......')

  test('that clash are named, and the least change is a separate choice', async () => {
    const { suggestions, obstacle, compromise } = finished({ ...column, kept: [0, 1] })
    expect(suggestions).toEqual([])
    expect(obstacle).toMatch(/impossible as drawn: purple and orange both lie entirely in column 3/)
    expect(compromise.label).toMatch(/^Change the \w+ region by 1 cell$/)
    expect(compromise.suggestion.puzzle.kept).toEqual([0, 1])
    await expectUnique(compromise.suggestion.puzzle)
  })

  test('that wall in a space with no room for a queen say where', () => {
    const corner = board('.A..../AA..../....../....../....../......', { kept: [0] })
    expect(finished(corner).obstacle).toMatch(/wall in at r1c1/)
  })

  test('a drawing that is not kept grows, and the advice says why', () =>
    expect(finished(column).note).toMatch(
      /could not stay as it was: .*column 3\. This grows the \w+ region/,
    ))
})

describe('symmetry', () => {
  test.each([
    ['queens', 8, 'quarter'],
    ['norinori', 5, 'rotational'],
    ['sudoku', 6, 'quarter'],
  ])('a %s of %i is made with %s symmetry', async (kind, size, symmetry) => {
    const puzzle = { ...made({ kind, size, symmetry }), symmetry }
    await expectUnique(puzzle)
    for (const each of [{ puzzle }, ...tunings(puzzle)]) expect(isSymmetric(each.puzzle)).toBe(true)
  })

  test.each([
    ['queens', 7, 'rotational', undefined],
    ['queens', 7, 'diagonal', undefined],
    ['kenken', 5, 'mirror', undefined],
    ['aqre', 6, 'rotational', undefined],
    ['sudoku', 9, 'rotational', 'medium'],
  ])(
    'a %s of %i is made, and tuned, with %s symmetry',
    async (kind, size, symmetry, difficulty) => {
      const puzzle = { ...made({ kind, size, symmetry, difficulty }), symmetry }
      await expectUnique(puzzle)
      const tuned = tunings(puzzle)
      expect(tuned).not.toEqual([])
      for (const each of [{ puzzle }, ...tuned]) expect(isSymmetric(each.puzzle)).toBe(true)
    },
  )

  test.each([stripes(6), made({ kind: 'sudoku', size: 6 }), made({ kind: 'kenken', size: 4 })])(
    'every repair of a $kind has it',
    async (plain) => {
      const { suggestions } = repair(
        { ...plain, symmetry: 'rotational' },
        1,
        new Budget({ work: 1e6 }),
      )
      expect(suggestions).not.toEqual([])
      for (const { puzzle } of suggestions) expect(isSymmetric(puzzle)).toBe(true)
      await expectUnique(suggestions[0].puzzle)
    },
  )

  test('a killer is made with symmetric cages and no givens', async () => {
    const puzzle = made({ kind: 'sudoku', size: 6, variant: 'killer', symmetry: 'rotational' })
    await expectUnique(puzzle)
    expect([isSymmetric(puzzle), puzzle.givens.some(Boolean)]).toEqual([true, false])
  })

  test('a mirrored Queens board is refused with the reason, and gets a half turn instead', () => {
    const { obstacle, compromise } = finished({ ...blankPuzzle('queens'), symmetry: 'mirror' })
    expect(obstacle).toMatch(/mirror symmetry.*second solution/)
    expect(compromise.label).toBe('With the half-turn symmetry instead')
    expect(isSymmetric(compromise.suggestion.puzzle)).toBe(true)
    expect(() => made({ kind: 'queens', size: 6, symmetry: 'quarter' })).toThrow(
      /nearest.*rotational/,
    )
  })

  test('a turn keeps a symmetry, unless its axis then has no name', () => {
    const turned = (symmetry) =>
      transformed({ ...stripes(4), symmetry }, { mirrored: false, turns: 1 }).symmetry
    expect(['rotational', 'quarter', 'mirror'].map(turned)).toEqual([
      'rotational',
      'quarter',
      undefined,
    ])
  })
})

describe('a pattern of givens', () => {
  const pattern = range(81).filter((cell) => cell % 10 === 0 || cell % 4 === 1)
  const blank = blankPuzzle('sudoku')

  test('is filled exactly, and stays through tuning', async () => {
    const [{ puzzle }] = finished({ ...blank, pattern }).suggestions
    await expectUnique(puzzle)
    const tuned = tunings(puzzle)
    expect(tuned.length).toBeGreaterThan(3)
    for (const each of [{ puzzle }, ...tuned])
      expect(range(81).filter((cell) => each.puzzle.givens[cell])).toEqual(pattern)
  })

  test('of sixteen cells is refused', () =>
    expect(finished({ ...blank, pattern: pattern.slice(0, 16) })).toMatchObject({
      obstacle: expect.stringMatching(/16 cells.*17/),
      compromise: { label: 'Without the pattern of givens' },
    }))
})

test('KenKen keeps to the operators in use, unless asked', () => {
  const draft = { kind: 'kenken', size: 6, cages: [{ cells: [0, 1], op: '+', target: 5 }] }
  const used = (puzzle) =>
    new Set(
      finished(puzzle)
        .suggestions[0].puzzle.cages.map(({ op }) => op)
        .filter((op) => op !== '='),
    )
  expect([...used(draft)]).toEqual(['+'])
  expect(used({ ...draft, operators: '+-*/' }).size).toBeGreaterThan(2)
})

test('a KenKen cage with no clue yet keeps its operator', () => {
  const cages = [
    { cells: [0, 1], op: '-', target: 1 },
    { cells: [2, 3, 7], op: '+', target: null },
  ]
  const [{ puzzle }] = finished({ kind: 'kenken', size: 4, cages, locked: [2] }).suggestions
  expect(puzzle.cages).toContainEqual({ ...cages[1], target: expect.any(Number) })
})

test('a design puts nothing on a locked cell', () => {
  const blank = blankPuzzle('sudoku', { width: 4, height: 4 })
  const killer = {
    ...blank,
    cages: [{ cells: [1, 2], target: 5 }],
    symmetry: 'rotational',
    locked: [13],
  }
  for (const puzzle of [killer, { ...blank, pattern: [0, 3, 5, 6, 9, 13], locked: [13] }]) {
    const touching = (board) =>
      repair(board, 1, new Budget({ work: 2e5 })).suggestions.filter(({ cells }) =>
        cells.includes(13),
      )
    expect(touching({ ...puzzle, locked: [] })).not.toEqual([])
    expect(touching(puzzle)).toEqual([])
  }
})

test('a blocked cell may break a mirror, so no fault is claimed', () => {
  const puzzle = board('.BBEE./BBBEEE/BCCFFE/BCCFFE/CCADFF/AAADDD', {
    blocked: [9],
    symmetry: 'mirror',
  })
  expect(repair(puzzle, 1, new Budget({ work: 2e5 })).obstacle ?? '').not.toMatch(
    /cannot be unique/,
  )
})

test('keys of another shape are kept, and ask for nothing', () => {
  const odd = { ...stripes(4), kept: 'safe', symmetry: { of: 'sorts' }, pattern: [-1] }
  const { status, json } = regent(['repair', '-'], [odd])
  expect([status, json()[0]]).toMatchObject([
    0,
    { kept: 'safe', symmetry: { of: 'sorts' }, pattern: [-1] },
  ])
})

test('repair finishes a draft at the difficulty asked', () => {
  const puzzles = regent(['repair', '-', '--difficulty', 'hard'], [blankPuzzle('queens')]).json()
  expect(regent(['grade', '-', '--json'], puzzles).json()[0].difficulty).toBe('hard')
})

test('how often a cell is used is exact for a few solutions, and a sample for many', () => {
  const usage = (size) => explain(stripes(size), new Budget()).ambiguity.usage
  expect(usage(4)).toEqual({
    of: 2,
    isSample: false,
    counts: [0, 1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 1, 0],
  })
  const { of, isSample, counts } = usage(9)
  expect([isSample, counts.reduce((a, b) => a + b)]).toEqual([true, 9 * of])
})
