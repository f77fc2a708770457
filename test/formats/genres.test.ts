import fc from 'fast-check'
import pzpr from 'pzpr'
import { describe, expect, test } from 'vitest'
import { writePuzzles } from '@main/formats'
import { TAILS } from '@main/formats/codes/puzzlink-genres'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { renumbered } from '@shared/board/regions'
import { GENRE_NAMES, GENRES } from '@shared/genres'
import { rulesOf } from '@shared/kinds'
import { FIXTURES } from '../contract/fixtures'
import { painted } from '../regions/drafts'
import { judged, sorted } from '../support/solving'
import { read } from './support'

const linkOf = (puzzle) => writePuzzles('puzzlink', { title: '', puzzles: [puzzle] }).trim()
const numbered = (puzzle) => ({ ...puzzle, regions: renumbered(puzzle.regions) })

const LINKED = GENRE_NAMES.filter((kind) => kind in TAILS)

/** A region's clue comes back in its first cell, so boards are compared by what they say. */
const said = (puzzle) => [
  renumbered(puzzle.regions),
  sorted(FIXTURES[puzzle.kind].bruteForce(puzzle)),
]

test.each(LINKED)('%s survives puzz.link, or is refused for what a link lacks', (kind) =>
  fc.assert(
    fc.property(
      FIXTURES[kind].drafts.filter((each) => rulesOf(each).warnings(each).length === 0),
      (draft) => {
        const isMarked = GENRES[kind].fill === 'numbers' ? kind !== 'factors' : kind === 'putteria'
        const { givens, blocked, ...unmarked } = draft
        const puzzle = isMarked ? draft : unmarked
        let link
        try {
          link = linkOf(puzzle)
        } catch ({ message }) {
          return void expect(message).toMatch(/cannot carry (unpainted cells|holes|two clues)/)
        }
        const [back] = read(link)
        expect(linkOf(back)).toBe(link)
        if (isMarked) expect(said(back)).toEqual(said(puzzle))
      },
    ),
    { numRuns: 20 },
  ),
)

test.each(LINKED)('a generated %s comes back from its link as it was', (kind) => {
  const puzzle = generate({ kind, size: 7, height: 5, difficulty: 'easy' }, [1], new Budget())
  expect(read(linkOf(puzzle))).toEqual([numbered(puzzle)])
})

test('a link may end in dots of its own, and in a full stop', () => {
  const puzzle = painted('tilepaint', '0011/0011/2233/2233', { rowClues: [2, 0, null, null] })
  for (const ending of ['', '.', ',']) expect(read(linkOf(puzzle) + ending)).toEqual([puzzle])
})

test('holes, and givens that a link has no place for', () => {
  const holed = painted('cojun', '.011/0011/22.3/2233', {
    holes: [0, 10],
    givens: Array(16).fill(0),
  })
  expect(read(linkOf(holed))).toEqual([holed])
  expect(() =>
    linkOf(painted('factors', '0011/0011/2233/2233', { givens: Array(16).fill(0).with(0, 1) })),
  ).toThrow(/givens/)
  expect(() => linkOf({ ...FIXTURES.lits.unique, blocked: [3] })).toThrow(/blocked cells/)
})

test.each([0, 15, 16, 255, 256, 4095, 4096, 8191, 8192, 12239, 12240, 77775, 77776, 1126351])(
  'the clue %i survives a link',
  (clue) => {
    const puzzle = painted('factors', '0011/0011/2233/2233', {
      clues: Array(16).fill(null).with(0, clue),
      givens: Array(16).fill(0),
    })
    expect(read(linkOf(puzzle))).toEqual([puzzle])
  },
)

/** The package is older than Suguru, Aqre and Putteria. */
describe.each(LINKED.filter((kind) => pzpr.variety(kind).valid))('pzpr, for %s', (kind) => {
  test('reads our link, accepts our answer, and writes a link that we read', async () => {
    const puzzle = generate({ kind, size: 7, difficulty: 'easy' }, [1], new Budget())
    const theirs = await new Promise((resolve) => new pzpr.Puzzle().open(linkOf(puzzle), resolve))
    expect(theirs.check(true).complete).toBe(false)
    const [solution] = (await judged(puzzle)).solutions
    const { fill, mark } = GENRES[kind]
    const values = rulesOf(puzzle).values(puzzle, solution)
    const countAt = (cell) =>
      solution.filter((each) => puzzle.regions[each] === puzzle.regions[cell]).length
    values.forEach((value, cell) => {
      const theirCell = theirs.board.cell[cell]
      if (fill === 'shading' && !mark) theirCell.setQans(value)
      else if (value && !(mark ? puzzle.clues : puzzle.givens)[cell])
        theirCell.setAnum(mark ? countAt(cell) : value)
    })
    expect(theirs.check(true).complete).toBe(true)
    expect(read(theirs.getURL())).toEqual([numbered(puzzle)])
  })
})

const REGIONS = 'A B C C\nA A C C\nA D D C\nA D D D'
const GIVENS = '. . 5 .\n4 . . .\n. . . .\n3 . 3 2'

test.each([`${REGIONS}\n\n${GIVENS}`, `${GIVENS}\n\n${REGIONS}`])(
  'givens are a second grid (%#)',
  (text) =>
    expect(read(text, { kind: 'suguru' })).toEqual([
      painted('suguru', '0122/0022/0332/0333', {
        givens: [0, 0, 5, 0, 4, 0, 0, 0, 0, 0, 0, 0, 3, 0, 3, 2],
      }),
    ]),
)

test('givens are told from numbered regions, and a slip in them is named', () => {
  const regions = '1122\n1122\n3344\n334.'
  const givens = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0]
  for (const blank of '.0') {
    const grid = '1...\n....\n...2\n....'.replaceAll('.', blank)
    expect(read(`${regions}\n\n${grid}`, { kind: 'suguru' })).toMatchObject([{ givens }])
  }
  expect(read(`${regions}\n\n1...\n..l.\n...2\n....`, { kind: 'suguru' })).toEqual([
    { line: 7, error: 'the givens have "l", which is not a number' },
  ])
})

test('two grids of regions are two boards', () =>
  expect(read(`${REGIONS}\n\n${REGIONS}`, { kind: 'ripple' })).toEqual(
    Array(2).fill(painted('ripple', '0122/0022/0332/0333', { givens: Array(16).fill(0) })),
  ))
