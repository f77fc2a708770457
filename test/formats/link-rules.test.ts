import LZString from 'lz-string'
import { describe, expect, test } from 'vitest'
import { linkOf, writePuzzles } from '@main/formats'
import { unpacked } from '@main/formats/codes/compression'
import { collect } from '@main/formats/collect'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { range } from '@shared/base/lists'
import { renumbered } from '@shared/board/regions'
import { sudokuRules } from '@shared/kinds/sudoku'
import { judged } from '../support/solving'
import { classic, read, solved } from './support'

const answer = solved(4)
const four = classic([1, ...Array(15).fill(0)])
const cells = range(4).map((r) => range(4).map((c) => (r + c ? {} : { value: 1, given: true })))
const withCell = (keys) => cells.with(1, cells[1].with(0, keys))
const link = (keys) =>
  `fpuz${LZString.compressToBase64(JSON.stringify({ size: 4, grid: cells, ...keys }))}`

const write = (puzzle) => writePuzzles('fpuzzles', { title: '', puzzles: [puzzle] }).trim()
const fileOf = (puzzle) => JSON.parse(unpacked(write(puzzle).split('=')[1]))

test('written rules are house rules, under the stated solution', () => {
  const ruleset = 'Normal sudoku rules apply. Corners add up to 10.'
  for (const solution of [answer, answer.join(''), answer.join()])
    expect(read(link({ ruleset, solution }))).toEqual([
      { ...four, houseRules: ruleset, pinned: answer },
    ])
})

test('words that only name the usual rules are notes', () => {
  const ruleset = 'Normal Sudoku rules apply.'
  expect(read(link({ ruleset }))).toEqual([{ ...four, notes: ruleset }])
})

test.each([
  [{ metadata: { rules: 'Corners are odd.' } }],
  [{ cage: [{ value: 'rules: Corners are odd.' }] }],
  [{ rules: 'Corners are odd.', metadata: { rules: 'Corners are odd.' } }],
])('rules are read from every place that has them, once (%#)', (keys) => {
  const houseRules = 'Corners are odd.'
  const notes = 'Normal Sudoku rules apply.'
  expect(read(link({ ruleset: notes, ...keys }))).toEqual([{ ...four, notes, houseRules }])
  const ruleset = sudokuRules.instructions(four, 'colour')
  expect(read(link({ ruleset, ...keys }))).toEqual([{ ...four, houseRules }])
})

test('a title is no rule when the link has a variant of its own', () =>
  expect(read(link({ title: 'Anti-king', antiking: true }))).toEqual([
    { ...four, title: 'Anti-king', constraints: [{ type: 'anti-king' }] },
  ]))

test('words about a constraint that was read get no warning', () => {
  const keys = {
    ruleset: 'Dots join consecutive digits.',
    difference: [{ cells: ['R1C1', 'R1C2'] }],
  }
  expect(collect(link(keys))).toMatchObject({ puzzles: [{}], warnings: [] })
})

test.each([
  [{ arrow: [{ cells: ['R2C1', 'R2C2'], lines: [] }] }, /r2c1 r2c2/],
  [{ thermometer: [{ lines: [['R3C3']] }] }, /r3c3/],
  [
    { line: [{ lines: [['R2C1', 'R2C2']], outlineC: '#F067F0', fromConstraint: 'Renban' }] },
    /drawings/,
  ],
  [{ metadata: { bgimage: 'picture.png' } }, /background picture/],
  [{ grid: withCell({ c: '#AAAAAA' }) }, /drawings/],
  [{ grid: withCell({ givenPencilMarks: [2, 3] }) }, /drawings/],
  [{ circle: [{ cells: ['R1C1'], outlineC: '#000000', width: 0.5, height: 0.5 }] }, /drawings/],
  [{ killercage: [{ cells: ['R1C1'], value: 'foglight' }] }, /has fog/],
  [{ foglight: ['R1C1'], triggereffect: [{}] }, /has fog/],
  [
    { grid: withCell({ centerPencilMarks: [2, 3] }), ruleset: 'Marks are clues.' },
    /digits in r2c1/,
  ],
  [{ title: 'Sudoku X' }, /^Sudoku X$/],
  [{ solution: answer }, /not written down/],
  [{ solution: answer.toReversed() }, /not written down/],
])('what may be a rule is not dropped in silence (%#)', async (keys, words) => {
  const { puzzles, warnings } = collect(link(keys))
  expect([puzzles[0].houseRules, warnings.length]).toEqual([expect.stringMatching(words), 1])
  expect(await judged(puzzles[0])).toMatchObject({ verdict: 'unknown', checked: 'multiple' })
})

const JIGSAW = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]
const jigsawCells = range(4).map((r) => range(4).map((c) => ({ region: JIGSAW[4 * r + c] })))

test.each([
  [{ metadata: { norowcol: true } }, /norowcol/],
  [{ cage: [{ value: 'norowcol: true' }] }, /norowcol/],
  [{ grid: jigsawCells, disjointgroups: true }, /disjoint groups on a jigsaw/],
  [{ clone: [{ cells: ['R1C1'] }] }, /cloned cells/],
])('what changes the rules is refused (%#)', (keys, cause) =>
  expect(collect(link(keys)).faults).toEqual([expect.stringMatching(cause)]),
)

const row = (r) => range(4).map((c) => [r, c])

test.each([
  [{ regions: [...range(4).map(row), [[1, 2]]] }, /regions that overlap \(at r2c3\)/],
  [{ cells: [...cells, cells[1]] }, /a board of 5 rows and 4 columns/],
])('SudokuPad’s own format is refused for its true cause (%#)', (keys, cause) => {
  const id = `scl${LZString.compressToBase64(JSON.stringify({ cells, ...keys }))}`
  expect(collect(id).faults).toEqual([expect.stringMatching(cause)])
})

test('disjoint groups on a jigsaw are not written, and an earlier link of ours keeps its meaning', () => {
  const puzzle = {
    ...classic(Array(16).fill(0)),
    regions: JIGSAW,
    constraints: [{ type: 'disjoint-groups' }],
  }
  expect(() => write(puzzle)).toThrow(/disjoint groups on a jigsaw/)
  const ruleset = sudokuRules.instructions(puzzle, 'colour')
  expect(read(link({ grid: jigsawCells, disjointgroups: true, ruleset }))).toEqual([puzzle])
})

test('a total of 0 is no total', () =>
  expect(read(link({ killercage: [{ cells: ['R1C1', 'R1C2'], value: '0' }] }))).toEqual([
    { ...four, constraints: [{ type: 'plain-cage', cells: [0, 1] }] },
  ]))

describe('our own links', () => {
  const region = { ...four, constraints: [{ type: 'extra-region', cells: [0, 5, 10] }] }
  const pill = { ...four, constraints: [{ type: 'arrow', pill: 2, cells: [1, 0, 4, 8, 12, 13] }] }
  const twelve = classic(solved(12).with(0, 0))
  const house = { houseRules: 'One.\n\nTwo.', notes: 'For Jo.' }

  test.each([
    region,
    pill,
    twelve,
    { ...four, notes: 'A knight told me so.' },
    { ...four, title: 'A real killer' },
    { ...four, ...house, pinned: answer },
    { ...twelve, ...house, pinned: solved(12) },
  ])('read back as they were (%#)', (puzzle) => {
    const { puzzles, warnings } = collect(write(puzzle))
    expect([puzzles, warnings]).toEqual([[puzzle], []])
  })

  test('say to other programs what they mean here', () => {
    expect(fileOf(region)).toMatchObject({
      killercage: [{}],
      ruleset: expect.stringMatching(/no total/),
    })
    expect(fileOf(region).extraregion).toBeUndefined()
    expect(fileOf(pill).text).toMatchObject([{ cells: ['R1C2', 'R1C1'], value: '←' }])
    expect(fileOf(twelve).solution).toBeUndefined()
  })

  test.each(['suguru', 'ripple', 'norinori', 'lits'])('are made for %s', (kind) => {
    const unique = generate({ kind, size: 6 }, [1], new Budget())
    expect(read(linkOf(unique))).toEqual([{ ...unique, regions: renumbered(unique.regions) }])
  })
})

test('a title that names a variant is a house rule', () =>
  expect(read(`Sudoku X\n${'1'.padEnd(81, '.')}`)).toMatchObject([{ houseRules: 'Sudoku X' }]))
