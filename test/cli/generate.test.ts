import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { canonicalKey } from '@main/workshop/grade/canonical'
import { SYMMETRIES } from '@shared/base/cell-map'
import { transformed } from '@shared/puzzles/puzzle'
import { EACH_KIND } from '../contract/fixtures'
import { board, queensFixture } from '../kinds/queens/fixture'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

const generate = (words) => regent(['generate', ...words.split(' ')])

test.each(EACH_KIND)(
  '$kind: a turned or mirrored puzzle is a duplicate',
  ({ unique, multiple }) => {
    for (const symmetry of SYMMETRIES) {
      // A Cojun that is turned has other cells on top.
      const isSame = unique.kind !== 'cojun' || symmetry.turns === 0
      expect(canonicalKey(transformed(unique, symmetry)) === canonicalKey(unique)).toBe(isSame)
    }
    expect(canonicalKey(multiple)).not.toBe(canonicalKey(unique))
  },
)

test('so is a relabelled one', () => {
  expect(canonicalKey(board('DDDD/DAAA/BBBB/CCCC'))).toBe(canonicalKey(queensFixture.unique))
})

test('when different puzzles run out, the batch ends with the reason and keeps what it has', () => {
  const { status, stderr, json } = generate('pipes --size 3 --count 5000 --seed 1')
  expect([status, new Set(json().map(canonicalKey)).size]).toEqual([1, json().length])
  expect(stderr).toContain(`Only ${json().length} different`)
})

test.each([
  ['queens --size 3', 1],
  ['queens --size 4 --difficulty insane', 1],
  ['sudoku --size 4 --difficulty insane', 1],
  ['kenken --size 40', 1],
  ['kenken --size 4 --stars 2', 2],
  ['queens --size 6 --method magic', 2],
  ['queens', 2],
])('%s ends with a reason and status %i', (words, status) => {
  expect(generate(words)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(/\w+ \w+/),
  })
})

test('--no-one-cell-regions holds on easy boards', () => {
  const singles = (flag) =>
    generate(`queens --size 7 --difficulty easy --count 5 --seed 1 --jobs 1${flag}`)
      .json()
      .map(({ regions }) => regions.some((r) => regions.indexOf(r) === regions.lastIndexOf(r)))
  expect(singles('')).toContain(true)
  expect(singles(' --no-one-cell-regions')).toEqual(Array(5).fill(false))
})

test('-o writes a pack, which convert turns into lines', () => {
  const path = scratch().path('out.regent')
  expect(generate(`pipes --size 5 --count 2 -o ${path}`).stdout).toBe('')
  expect(regent(['convert', path, '--to', 'jsonl']).json()).toEqual(
    JSON.parse(readFileSync(path, 'utf8')).puzzles,
  )
})

test('the lab can time generated puzzles', () => {
  const { json } = regent(
    'bench --generate pipes --sizes 5,6 --count 2 --engines auto --repeats 1 --json'.split(' '),
  )
  expect(json()).toHaveLength(4)
})
