import { readFileSync, writeFileSync } from 'node:fs'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { rulesOf } from '@shared/kinds'
import { versionFor } from '@shared/puzzles/pack'
import { puzzleSchema, resized, transformed } from '@shared/puzzles/puzzle'
import { solutionsOf } from '@main/engines/solutions'
import { collect } from '@main/formats/collect'
import { encodingOf } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { FIXTURES } from '../contract/fixtures'
import { painted } from './drafts'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'
import { allSolutions, judged, sorted } from '../support/solving'
import { bruteForce } from './fixture'

const QUARTERS = '0011/0011/2233/2233'
const custom = (fill, rules, extra) => painted('custom', QUARTERS, { fill, rules, ...extra })
const shading = (rule, extra) => custom('shading', [rule], extra)
const latin = (extra) => custom('numbers', [{ type: 'latin' }], extra)
const clueAt = (cell, clue) => Array(16).fill(null).with(cell, clue)

test.each([
  [shading({ type: 'knights' }), /"rules.0" is "knights", which is none of count/],
  [shading({ type: 'ripple' }), /\(ripple\) is a rule for numbers, and the fill is shading/],
  [
    shading({ type: 'apart' }),
    /\(apart\) needs "by", which must be side, corner, knight or diagonal/,
  ],
  [shading({ type: 'apart', by: 'rook' }), /"by" that must be side, corner, knight or diagonal/],
  [shading({ type: 'dominoes', size: 3 }), /\(dominoes\) has no parameter "size"/],
  [shading({ type: 'shapes-differ' }), /needs the rule "connected-in-region"/],
  [shading('dominoes'), /"rules.0" must be an object with a "type"/],
  [custom('numbers', [{ type: 'ripple' }]), /exactly one of "one-to-size" and "latin"/],
  [custom('lines', []), /"fill" must be shading or numbers/],
  [shading({ type: 'dominoes' }, { clues: clueAt(0, 1) }), /"clues" has clues that none of the/],
  [painted('norinori', QUARTERS, { rowClues: [1, null, 2, 2] }), /"rowClues" has clues that none/],
  [painted('tilepaint', QUARTERS, { rowClues: [1] }), /has 1 entries, but the board has 4 rows/],
  [
    painted('aqre', QUARTERS, { holes: [1] }),
    /r1c2 is one of the "holes", and cannot have a region/,
  ],
  [painted('aqre', QUARTERS, { givens: [1], blocked: [1] }), /both name cell 1/],
  [painted('aqre', QUARTERS, { width: 65 }), /"width" must be a whole number from 4 to 64/],
  [{ ...latin(), width: 17, regions: Array(68).fill(0) }, /"width" must be up to 16/],
  [latin({ blocked: [0] }), /"blocked" is not for the fill numbers/],
  [latin({ constraints: [{ type: 'diagonal-up' }] }), /\(diagonal-up\) is only for a Sudoku/],
])('bad input is refused by name (%#)', (puzzle, message) =>
  expect(collect(JSON.stringify(puzzle)).faults).toEqual([expect.stringMatching(message)]),
)

describe('versions', () => {
  const { suguru, aqre } = FIXTURES
  const lits = painted('lits', QUARTERS)
  test.each([
    [lits, 2],
    [suguru.unique, 2],
    [{ ...lits, blocked: [3] }, 3],
    [{ ...suguru.unique, givens: undefined }, 3],
    [resized(lits, { width: 31, height: 4 }), 3],
    [aqre.unique, 3],
    [FIXTURES.custom.unique, 3],
  ])('a pack is the lowest that judges it rightly (%#)', (puzzle, version) =>
    expect(versionFor([puzzle])).toBe(version),
  )

  test('keys that version 2 did not read are kept, and set aside only if they cannot be', () => {
    const stored = { ...lits, clues: 'See the back', holes: ['one'], blocked: [0] }
    const text = JSON.stringify({ format: 'regent-pack', version: 2, puzzles: [stored] })
    expect(collect(text)).toMatchObject({
      puzzles: [{ ...lits, formerClues: 'See the back', formerHoles: ['one'], blocked: [0] }],
      warnings: [expect.stringMatching(/kept as "formerHoles" and "formerClues"/)],
    })
  })

  test('the frozen pack of genres opens whole, with its verdicts', async () => {
    const text = readFileSync(new URL('../fixtures/pack-v3-genres.regent', import.meta.url), 'utf8')
    const { puzzles, warnings } = collect(text)
    expect([puzzles, warnings]).toEqual([JSON.parse(text).puzzles, []])
    for (const puzzle of puzzles)
      expect((await judged(puzzle)).verdict, puzzle.title).toBe('unique')
  })
})

test('a quarter turn takes the clues of rows to columns, and a resize keeps them by their lines', () => {
  const puzzle = painted('tilepaint', '00112/00112/33442/33442', { rowClues: [1, 2, null, 0] })
  expect(transformed(puzzle, { mirrored: false, turns: 1 })).toMatchObject({
    columnClues: [0, null, 2, 1],
  })
  expect(transformed(puzzle, { mirrored: false, turns: 1 })).not.toHaveProperty('rowClues')
  expect(resized(puzzle, { width: 5, height: 5 }, { top: 2, left: 0 }).rowClues).toEqual([
    null,
    null,
    1,
    2,
    null,
  ])
})

test('the rules for players are composed from the rules', () => {
  const puzzle = custom(
    'shading',
    [
      { type: 'apart', by: 'knight' },
      { type: 'count', per: 'row', min: 1, max: 1 },
      { type: 'count', per: 'region', min: 1, max: 1 },
    ],
    { mark: 'crown' },
  )
  expect(rulesOf(puzzle).instructions(puzzle)).toBe(
    'Place queens. Each row and region has one queen. No two queens are a chess knight’s move apart.',
  )
})

test('an unshaded cell that is walled in is shown at once, where shading is kept apart', () => {
  const puzzle = painted('heyawake', '0000/0000/0000/0000')
  const values = Array(16).fill(0).with(1, 1).with(4, 1)
  expect(rulesOf(puzzle).clashes(puzzle, values)).toEqual([
    { text: 'The unshaded cells are not all joined', cells: [0] },
  ])
})

test.each([5, 6, 7, 8, 9, 10, 11])(
  'a large region with the clue %i keeps all its solutions',
  async (clue) => {
    const puzzle = painted('custom', '00001/00000/00000/20000', {
      fill: 'shading',
      rules: [
        { type: 'region-clues' },
        { type: 'max-run', cells: 'unshaded', length: 1 },
        { type: 'max-run', cells: 'shaded', length: 2 },
      ],
      clues: Array(20).fill(null).with(0, clue),
    })
    expect(sorted(await allSolutions(puzzle, { engine: 'sat' }))).toEqual(
      sorted(bruteForce(puzzle)),
    )
  },
)

describe('generate custom', () => {
  function generated(rules, ...flags) {
    const path = scratch().path('rules.json')
    writeFileSync(path, JSON.stringify(rules))
    return regent(['generate', 'custom', '--rules', path, '--size', '6', '--seed', '1', ...flags])
  }
  const perRow = (count) => ({ type: 'count', per: 'row', min: count, max: count })

  test('makes unique puzzles under the rules of another', () => {
    const rules = [
      { type: 'whole-regions' },
      { type: 'neighbour-clues' },
      { type: 'connected', cells: 'shaded' },
    ]
    const { status, stdout } = generated(
      custom('shading', rules, { name: 'Mine', memo: 'x' }),
      '--difficulty',
      'easy',
    )
    const puzzle = JSON.parse(stdout)
    expect([status, puzzle.name, puzzle.rules, puzzle.memo]).toEqual([0, 'Mine', rules, undefined])
    expect(bruteForce(puzzle, 2)).toHaveLength(1)
  })

  test('names the rules that no board can obey', () => {
    const { status, stderr } = generated({
      fill: 'shading',
      rules: [{ type: 'no-square', cells: 'shaded' }, perRow(4), { type: 'apart', by: 'side' }],
    })
    expect(status).toBe(1)
    expect(stderr).toContain(
      'No 6×6 board can obey “Each row has four shaded cells” and “No two shaded cells share a side” together',
    )
  })

  test('names a clash that any painting would have', () => {
    const rules = [
      { type: 'count', per: 'region', min: 2, max: 2 },
      { type: 'dominoes' },
      { type: 'apart', by: 'side' },
    ]
    expect(generated({ fill: 'shading', rules }).stderr).toMatch(
      /No 6×6 board can obey .* two shaded.* together/,
    )
  })

  test.each([
    [[{ type: 'dominoes' }], 'must be a JSON object with "fill" and "rules"'],
    [
      { fill: 'numbers', rules: [{ type: 'latin' }], constraints: [{ type: 'anti-knight' }] },
      'nothing can be generated under "constraints"',
    ],
    [
      { fill: 'shading', rules: [perRow(1)], houseRules: 'No corners.' },
      'nothing can be generated under "houseRules"',
    ],
    [{ fill: 'shading', rules: [] }, 'With no rules, every cell would have to be given'],
    [
      { fill: 'shading', rules: [{ type: 'no-square' }] },
      'needs "cells", which must be shaded or unshaded',
    ],
    [
      { fill: 'shading', rules: [{ type: 'count', per: 'row', exactly: 2 }] },
      'has no parameter "exactly"; it takes "per", "min" and "max"',
    ],
  ])('refuses %j', (rules, message) => expect(generated(rules).stderr).toContain(message))

  test('names the line on which the JSON breaks', () => {
    const path = scratch().write('rules.json', '{"fill": "shading",\n"rules": [1,]}')
    expect(regent(['generate', 'custom', '--rules', path, '--size', '6']).stderr).toContain(
      'rules.json:2: not valid JSON',
    )
  })

  test('names what is wrong with the file, or that there is none', () => {
    expect(generated({ rules: [] })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/rules.json: "fill" is missing/),
    })
    expect(regent(['generate', 'custom', '--size', '6'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/needs the option "rules"/),
    })
  })
})

test('a quadruple keeps its digits on a board that is narrower than they go', () => {
  const quad = { type: 'quad', cells: [0, 1, 6, 7], digits: [1, 5, 6] }
  const wide = painted('custom', '000000/000000/000000/000000', {
    fill: 'numbers',
    rules: [{ type: 'latin' }],
    constraints: [quad],
  })
  const turned = v.parse(puzzleSchema, transformed(wide, { mirrored: false, turns: 1 }))
  expect(turned).toMatchObject({ width: 4, constraints: [{ digits: [1, 5, 6] }] })
})

test.each([
  painted('chocona', QUARTERS, {
    clues: Array(16)
      .fill(0)
      .with(0, 2 ** 32)
      .map((clue, cell) => ([0, 2, 8, 10].includes(cell) ? clue : null)),
  }),
  custom('numbers', [{ type: 'one-to-size' }, { type: 'region-clues' }], {
    clues: Array(16)
      .fill(null)
      .with(0, 2 ** 32 + 10),
  }),
])('a clue past 32 bits does not wrap round in clingo (%#)', async (puzzle) =>
  expect((await judged(puzzle, { engine: 'asp' })).verdict).toBe('none'),
)

test('a product over a large region heeds the budget while it is set up', () => {
  const regions = Array(256).fill(0)
  const puzzle = {
    kind: 'factors',
    width: 16,
    height: 16,
    regions,
    clues: regions.map((_, cell) => (cell ? null : 720720 ** 2 * 5040)),
  }
  const encoding = encodingOf(puzzle)
  const spent = () => new Budget({ ms: 0 })
  expect(() => solutionsOf(encoding, 2, spent())).toThrow(/time/i)
  expect(() => encoding.asp(spent())).toThrow(/time/i)
})
