import { expect, test } from 'vitest'
import fc from 'fast-check'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { regionCells } from '@shared/board/regions'
import { queensRules } from '@shared/kinds/queens'
import { completeQueens } from '@main/kinds/queens/generate/completion'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { difficultyOf, judged } from '../../support/solving'
import { board, queensFixture } from './fixture'

const HEART = board(
  '........../..MM..MM../.MMMMMMMM./.MMMMMMMM./.MMMMMMMM./..MMMMMM../...MMMM.../....MM..../........../..........',
)
const BAR = '......./......./..AAA../......./......./......./.......'

function completed(puzzle, options = {}, tries = 30) {
  const random = new Random(1)
  for (; tries > 0; tries--) {
    const result = completeQueens(puzzle, { locked: new Set(), ...options }, random, new Budget())
    if (result) return result
  }
  return null
}

function expectKept(draft, result) {
  const kept = result.regions.map((region, cell) => (draft.regions[cell] === null ? null : region))
  expect({ ...result, regions: kept }).toEqual(draft)
}

async function expectFinished(draft, result) {
  expectKept(draft, result)
  expect([...queensRules.problems(result), ...queensRules.warnings(result)]).toEqual([])
  expect((await judged(result, { engine: 'sat' })).verdict).toBe('unique')
}

test.each(['easy', 'medium'])(
  'a heart keeps its shape on a board that is %s',
  async (difficulty) => {
    const result = completed(HEART, { difficulty })
    await expectFinished(HEART, result)
    expect(regionCells(result.regions).get(12)).toEqual(regionCells(HEART.regions).get(12))
    expect(difficultyOf(result, new Budget())).toBe(difficulty)
  },
)

test.each([
  ['a region in pieces', board('......./.A...A./......./......./...A.../......./.......')],
  ['two regions in one row', board('....../.AA.BB/....../....../....../......')],
  ['a dot for every region', board('A....B/....../..C.../...D../....../E....F')],
  ['givens and blocked cells', board(BAR, { givens: [0, 18], blocked: [9, 40] })],
  ['two stars', board(`${'........./'.repeat(4)}..AAAAA..${'/.........'.repeat(4)}`, { stars: 2 })],
])('a draft with %s is finished', (_, draft) => expectFinished(draft, completed(draft)))

test.each(['hard', 'extreme'])('a completion can be %s', (difficulty) => {
  expect(difficultyOf(completed(board(BAR), { difficulty }), new Budget())).toBe(difficulty)
})

test('a pinned solution is the one that comes out', () => {
  const pinned = [0, 9, 18, 27, 29, 38, 47]
  const result = completed(board(BAR), { pinned })
  expectKept(board(BAR), result)
  expect(queensFixture.bruteForce(result)).toEqual([pinned])
})

test('a locked blank cell stays blank', () => {
  const result = completed(board(BAR), { locked: new Set([16, 17, 18, 30]) })
  expect(result.regions.flatMap((region, cell) => (region === null ? cell : []))).toEqual([30])
  expect(queensFixture.bruteForce(result)).toHaveLength(1)
})

test('cells rubbed out of a finished board are painted in again', async () => {
  const whole = generate({ kind: 'queens', size: 9, difficulty: 'medium' }, [1], new Budget())
  const draft = { ...whole, regions: whole.regions.map((own, cell) => (cell % 7 ? own : null)) }
  await expectFinished(draft, completed(draft))
})

test.each([
  ['one region fills two rows', board('AAAAA/AAAAA/...../...../.....'), {}],
  ['there are too many regions', board('ABCD/E.../..../....'), {}],
  ['the pinned queens touch', board(BAR), { pinned: [0, 8] }],
])('there is no completion when %s', (_, draft, options) => {
  expect(completed(draft, options, 2)).toBeNull()
})

/** How many of the drafts one try finishes. Each that it does must keep its paint and be unique. */
const finishedOf = (drafts) =>
  drafts.filter((draft) => {
    const result = completed(draft, {}, 1)
    if (!result) return false
    expectKept(draft, result)
    expect(result.regions).not.toContain(null)
    expect(queensFixture.bruteForce(result)).toHaveLength(1)
    return true
  }).length

test('a few regions of a unique board are nearly always finished in one try', () => {
  const drafts = range(40).map((seed) => {
    const whole = generate({ kind: 'queens', size: 5 + (seed % 3) }, [seed], new Budget())
    return { ...whole, regions: whole.regions.map((own) => (own <= seed % 4 ? own : null)) }
  })
  expect(finishedOf(drafts)).toBeGreaterThanOrEqual(38)
})

// Most have too much paint to be made unique. A third of those with a solution are finished.
test('whatever comes of a careless draft keeps it and has one solution', () => {
  const drafts = fc
    .sample(queensFixture.drafts, 600)
    .filter(({ size, regions }) => size > 3 && size < 8 && regionCells(regions).size < size)
  const solvable = drafts.filter((draft) => queensFixture.bruteForce(draft, 1).length > 0)
  expect(solvable.length).toBeGreaterThan(80)
  expect(finishedOf(drafts)).toBeGreaterThan(0.25 * solvable.length)
})
