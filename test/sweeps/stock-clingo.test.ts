import { encodingOf } from '@main/kinds'
import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import fc from 'fast-check'
import { range } from '@shared/base/lists'
import { EACH_KIND } from '../contract/fixtures'
import { judged, sorted } from '../support/solving'

const hasClingo = spawnSync('clingo', ['--version']).status === 0

describe.skipIf(!hasClingo).each(EACH_KIND)(
  'a stock clingo, on $kind',
  ({ bruteForce, drafts }) => {
    test('gives one answer set for each solution, and no warning', () =>
      fc.assert(
        fc.property(drafts, (puzzle) => {
          const options = {
            input: encodingOf(puzzle).asp().program,
            encoding: 'utf8',
            maxBuffer: 2 ** 28,
          } as const
          const { stdout, stderr } = spawnSync('clingo', ['--outf=2', '0'], options)
          const { decode } = encodingOf(puzzle).asp()
          const found = (JSON.parse(stdout).Call[0].Witnesses ?? []).map(({ Value }) =>
            decode(Value),
          )
          expect(stderr).toBe('')
          expect(sorted(found)).toEqual(sorted(bruteForce(puzzle)))
        }),
        { numRuns: 40 },
      ))
  },
)

// The first row is 1 to 12, and the second starts with 2.
const SQUARE = range(144).map((cell) => ((cell + Math.floor(cell / 12)) % 12) + 1)
const FACTORIAL = 479_001_600

test.each([
  ['*', FACTORIAL * 24, range(15), 'unique'],
  ['?', FACTORIAL * 24, range(15), 'unique'],
  ['*', FACTORIAL * 24 + 2 ** 32, range(15), 'none'],
  ['*', FACTORIAL * 24 * 13, range(15), 'none'],
  ['+', 3 + 2 ** 32, [0, 1], 'none'],
  ['*', 0, [0, 1], 'none'],
  ['/', 0, [0, 1], 'none'],
  ['-', 0, [0, 1, 2], 'unique'],
  ['/', 1, [1, 2, 5], 'unique'],
  ['/', 3, [1, 12, 11], 'unique'],
  ['-', 7, [1, 12, 11], 'none'],
  ['-', 11, [10], 'unique'],
  ['/', 11, [10], 'unique'],
  ['=', 3, [0, 1], 'none'],
])('a cage of %s %d on cells %j is %s', async (op, target, cells, verdict) => {
  const puzzle = { kind: 'kenken', size: 12, givens: SQUARE, cages: [{ cells, op, target }] }
  expect((await judged(puzzle, { engine: 'asp' })).verdict).toBe(verdict)
})
