import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { summaryOf } from '@shared/publish/summaries'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'
import { hasPoppler, pageTexts } from './support'

const pinned = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
const givens = pinned.map((digit, cell) => (cell % 8 < 2 ? 0 : digit))
const houseRules = `${'The top left cell is odd. '.repeat(40)}Finis.`
const puzzle = { kind: 'sudoku', size: 4, givens, houseRules, pinned }

function exported(name, ...flags) {
  const path = scratch().path(name)
  const { status, stderr } = regent(['export', '-', '-o', path, ...flags], [puzzle])
  expect([status, stderr]).toEqual([0, expect.stringMatching(/warning: .*not proved/)])
  return path
}

test.skipIf(!hasPoppler).each(['book', 'worksheet'])(
  'a %s has all of the house rules',
  (layout) => {
    const text = pageTexts(exported('out.pdf', '--layout', layout)).join()
    expect(text).toContain('Finis.')
    expect(text).not.toMatch(/One of several|Not solved/)
  },
)

test('a page has the house rules and the pinned answer, and no hints', () => {
  const [, json] = /id="pack">(.*?)<\/script>/.exec(readFileSync(exported('out.html'), 'utf8'))
  const [playable] = JSON.parse(json).puzzles
  expect(playable).toMatchObject({ puzzle: { houseRules }, solution: pinned })
  expect(playable.isProved).toBeUndefined()
})

test('a book names no level while a puzzle has none', () => {
  const summary = (...levels) =>
    summaryOf(
      levels.map((difficulty) => ({ difficulty })),
      { tagline: true, difficulty: true },
    )
  expect([summary('easy', 'hard'), summary('hard', null)]).toEqual([
    '2 puzzles · Easy to hard',
    '2 puzzles',
  ])
})
