import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { plainTextOf } from '@main/formats'
import { itemsOf } from '@shared/publish/edition'
import { forPlayers } from '@shared/puzzles/for-players'
import { boardKey, fingerprintOf, gridOf, puzzleSchema } from '@shared/puzzles/puzzle'
import { EACH_RULE } from './fixtures'

/** With a key that Regent does not know in every object. */
function annotated(value) {
  if (Array.isArray(value)) return value.map(annotated)
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(([key, inner]) => [key, annotated(inner)])
  return { ...Object.fromEntries(entries), aside: { why: 'secret' } }
}

const PRIVATE = { memo: 'secret', tags: ['secret'], locked: [0], kept: [0], symmetry: 'mirror' }
const SHOWN = {
  title: 'One',
  author: 'Ann',
  notes: 'Start low.',
  chapter: 'Easy',
  date: '2027-01-01',
  colours: { 0: '#112233' },
  id: 'a1',
  houseRules: 'No more than that.',
}

describe.each(EACH_RULE)('$name', ({ bruteForce, drafts, runs, unique }) => {
  test('players get the whole board, and nothing that rides along at any depth', () =>
    fc.assert(
      fc.property(drafts, (puzzle) => {
        const shown = v.parse(puzzleSchema, forPlayers({ ...annotated(puzzle), ...PRIVATE }))
        expect(shown).toEqual(puzzle)
        expect([fingerprintOf(shown), gridOf(shown)]).toEqual([
          fingerprintOf(puzzle),
          gridOf(puzzle),
        ])
      }),
      { numRuns: runs(30) },
    ))

  test('neither copied text nor a publication has anything private', () => {
    const puzzle = { ...annotated(unique), ...PRIVATE, pinned: bruteForce(unique)[0] }
    expect(plainTextOf(puzzle)).not.toMatch(/secret|pinned|\blocked|kept|symmetry/)
    const [item] = itemsOf({ pack: { title: '', puzzles: [puzzle] }, proofs: [] })
    expect(item.puzzle).toEqual(unique)
  })
})

const kenken = { kind: 'kenken', size: 3, cages: [{ cells: [0, 1], op: '?', target: 3 }] }

test('what is written for players goes out', () => {
  expect(forPlayers({ ...kenken, ...SHOWN, ...PRIVATE })).toEqual({ ...kenken, ...SHOWN })
})

test('a key that a file uses for something else stays behind', () => {
  const other = { by: 'secret' }
  const puzzle = { ...kenken, chapter: other, date: 'secret', colours: other, id: other }
  expect(forPlayers({ ...puzzle, constructor: other })).toEqual(kenken)
})

test('a KenKen gives away neither its answer nor a hidden operator', () => {
  const cages = [{ ...kenken.cages[0], hiddenOp: '+' }]
  const puzzle = { ...kenken, cages, answer: [1, 2, 3, 2, 3, 1, 3, 1, 2] }
  expect(JSON.parse(plainTextOf(puzzle))).toEqual(kenken)
})

test('tags and an id change no verdict, and house rules may', () => {
  expect(boardKey({ ...kenken, tags: ['a'], id: 'b' })).toBe(boardKey(kenken))
  expect(boardKey({ ...kenken, houseRules: 'No 3 in a corner.' })).not.toBe(boardKey(kenken))
})
