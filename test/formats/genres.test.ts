import fc from 'fast-check'
import pzpr from 'pzpr'
import { describe, expect, test } from 'vitest'
import { writePuzzles } from '@main/formats'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { renumbered } from '@shared/board/regions'
import { rulesOf } from '@shared/kinds'
import { FIXTURES } from '../contract/fixtures'
import { painted } from '../families/regions/drafts'
import { judged } from '../support/solving'
import { read } from './support'

const linkOf = (puzzle) => writePuzzles('puzzlink', { title: '', puzzles: [puzzle] }).trim()
const numbered = (puzzle) => ({ ...puzzle, regions: renumbered(puzzle.regions) })

test.each(['suguru', 'ripple', 'norinori', 'lits'])('%s survives puzz.link', (kind) =>
  fc.assert(
    fc.property(
      FIXTURES[kind].drafts.filter(
        (each) => !each.regions.includes(null) && rulesOf(each).warnings(each).length === 0,
      ),
      (puzzle) => void expect(read(linkOf(puzzle))).toEqual([numbered(puzzle)]),
    ),
    { numRuns: 20 },
  ),
)

describe.each(['ripple', 'norinori', 'lits'])('pzpr, for %s', (kind) => {
  test('reads our link, accepts our answer, and writes a link that we read', async () => {
    const puzzle = generate({ kind, size: 7, height: 5, difficulty: 'easy' }, [1], new Budget())
    const theirs = await new Promise((resolve) => new pzpr.Puzzle().open(linkOf(puzzle), resolve))
    expect(theirs.check(true).complete).toBe(false)
    const [solution] = (await judged(puzzle)).solutions
    rulesOf(puzzle)
      .values(puzzle, solution)
      .forEach((value, cell) => {
        if (!puzzle.givens) theirs.board.cell[cell].setQans(value)
        else if (!puzzle.givens[cell]) theirs.board.cell[cell].setAnum(value)
      })
    expect(theirs.check(true).complete).toBe(true)
    expect(read(theirs.getURL())).toEqual([numbered(puzzle)])
  })
})

const REGIONS = 'A B C C\nA A C C\nA D D C\nA D D D'
const GIVENS = '. . 5 .\n4 . . .\n. . . .\n3 . 3 2'

test.each([`${REGIONS}\n\n${GIVENS}`, `${GIVENS}\n\n${REGIONS}`])(
  'givens are a second grid (%#)',
  (text) => expect(read(text, { kind: 'suguru' })).toEqual([FIXTURES.suguru.unique]),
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
