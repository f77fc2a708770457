import LZString from 'lz-string'
import { describe, expect, test } from 'vitest'
import { collect } from '@main/formats/collect'
import { SYMMETRIES } from '@shared/base/cell-map'
import { square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { figureOf } from '@shared/draw/figures'
import { borderOf, transformed } from '@shared/puzzles/puzzle'
import { choicesFor, drawingAt } from '@renderer/features/rules/naming'
import { read } from './support'

const solution = '123456456123231564564231312645645312'
const boxes = range(6).map((box) =>
  range(6).map((i) => [2 * (box >> 1) + Math.floor(i / 3), 3 * (box % 2) + (i % 3)]),
)
const at = (cell) => [Math.floor(cell / 6) + 0.5, (cell % 6) + 0.5]
const between = (...cells) =>
  [0, 1].map((axis) => cells.reduce((sum, cell) => sum + at(cell)[axis], 0) / cells.length)

const link = (rules, keys, stated = solution) =>
  `scl${LZString.compressToBase64(JSON.stringify({ cells: range(6).map(() => range(6).map(() => ({}))), regions: boxes, metadata: { rules, solution: stated }, ...keys }))}`
const line = (color, ...cells) => ({ color, thickness: 10, wayPoints: cells.map(at) })
const round = (center, width, backgroundColor, more = {}) => ({
  center,
  width,
  height: width,
  rounded: true,
  backgroundColor,
  ...more,
})
const text = (center, words) => ({ center, width: 0.3, height: 0.3, text: words })
const [GREEN, PINK, GREY] = ['#67f067', '#f067f0', '#cfcfcf']

test.each([
  [
    'a branching thermometer',
    '',
    { lines: [line(GREY, 0, 2), line(GREY, 1, 7)], underlays: [round(at(0), 0.8, GREY)] },
    [
      { type: 'thermo', cells: [0, 1, 2] },
      { type: 'thermo', cells: [0, 1, 7] },
    ],
  ],
  [
    'an arrow',
    '',
    {
      arrows: [{ color: GREY, wayPoints: [[0.5, 2.1], at(0)] }],
      overlays: [round(at(2), 0.8, '#fff', { borderColor: GREY })],
    },
    [{ type: 'arrow', cells: [2, 1, 0] }],
  ],
  [
    'dots',
    'Kropki.',
    {
      overlays: [
        round(between(2, 3), 0.3, '#fff', { borderColor: '#000' }),
        round(between(0, 1), 0.3, '#000'),
      ],
    },
    [
      { type: 'white-dot', cells: [2, 3] },
      { type: 'black-dot', cells: [0, 1] },
    ],
  ],
  [
    'letters and a sign',
    '',
    { overlays: [text(between(1, 2), 'V'), text(between(4, 5), '<')] },
    [
      { type: 'v', cells: [1, 2] },
      { type: 'greater', cells: [5, 4] },
    ],
  ],
  [
    'a quad',
    '',
    {
      overlays: [
        round([1, 1], 0.6, '#fff', { borderColor: '#000' }),
        text([1, 0.9], 1),
        text([1, 1.1], 5),
      ],
    },
    [{ type: 'quad', cells: [0, 1, 6, 7], digits: [1, 5] }],
  ],
  [
    'an odd cell',
    'Grey circles are odd.',
    { underlays: [round(at(2), 0.8, GREY)] },
    [{ type: 'odd', cells: [2] }],
  ],
  [
    'a sandwich',
    'Sandwich clues.',
    { overlays: [text([0.5, -0.5], 14)] },
    [{ type: 'sandwich', cells: range(6), value: 14 }],
  ],
  [
    'a little killer',
    '',
    {
      overlays: [text([3.5, -0.5], 7)],
      arrows: [
        {
          color: '#000',
          wayPoints: [
            [3.75, -0.25],
            [3.95, -0.05],
          ],
        },
      ],
    },
    [{ type: 'little-killer', cells: [24, 31], value: 7 }],
  ],
  [
    'lines, each by its colour',
    'Digits on a green line differ by at least two. A purple line holds consecutive digits.',
    { lines: [line(GREEN, 0, 6), line(PINK, 3, 4), line(PINK, 5, 4)] },
    [
      { type: 'whisper', cells: [0, 6], value: 2 },
      { type: 'renban', cells: [3, 4, 5] },
    ],
  ],
])('%s', (_, rules, keys, constraints) => {
  const { puzzles, warnings } = collect(link(rules, keys))
  expect([puzzles[0].constraints, puzzles[0].decorations]).toEqual([constraints, undefined])
  expect(warnings[0]).toMatch(/took .* as “/)
})

test.each([
  [
    'one line of a colour breaks the rule',
    link('Renban lines.', { lines: [line(PINK, 0, 1), line(PINK, 3, 9)] }),
  ],
  [
    'the words give its colour another rule',
    link('Green lines are magic. Purple lines are renbans.', { lines: [line(GREEN, 0, 1)] }),
  ],
  ['there is no solution to test it by', link('Renban lines.', { lines: [line(PINK, 0, 1)] }, '')],
  [
    'a cage does not add up',
    link('', {
      cages: [
        {
          cells: [
            [0, 0],
            [0, 1],
          ],
          value: 3,
        },
        { cells: [[1, 0]], value: 5 },
      ],
    }),
  ],
])('drawings stay drawings if %s', (_, text) => {
  const [{ constraints, cages, decorations, houseRules }] = read(text)
  expect([constraints, cages, decorations.length > 0, houseRules.length > 0]).toEqual([
    undefined,
    undefined,
    true,
    true,
  ])
})

test('a rule in words stands only if the solution obeys it, and “not all” is no rule', () => {
  const typesFrom = (rules, stated?) =>
    read(link(rules, {}, stated))[0].constraints?.map(({ type }) => type)
  const spaced = '135246462513246351513624351462624135'
  expect(typesFrom('Neighbours are not consecutive.')).toBeUndefined()
  expect(typesFrom('Neighbours are not consecutive.', spaced)).toEqual(['non-consecutive'])
  expect(typesFrom('Not all dots are given.', spaced)).toBeUndefined()
})

test('a figure turns with the board, and has room in the margin', () => {
  const [puzzle] = read(link('Magic.', { overlays: [text([0.25, -0.5], 'A')] }))
  const placeOf = (board) => figureOf(square(6), board.decorations[0]).points[0]
  expect([puzzle, transformed(puzzle, SYMMETRIES[1])].map(placeOf)).toEqual([
    [-0.5, 0.25],
    [5.75, -0.5],
  ])
  expect(borderOf(puzzle)).toBeGreaterThan(0.5)
})

test('a setter can say which rule a drawing is, from the end that is clicked', () => {
  const [puzzle] = read(link('Magic.', { lines: [line(GREY, 2, 0), line(GREY, 8, 6)] }))
  const thermo = choicesFor(puzzle, drawingAt(puzzle, 0).one).find(
    ({ name }) => name === 'Thermometer',
  )
  expect(thermo).toMatchObject({
    fitting: 1,
    puzzle: {
      constraints: [{ type: 'thermo', cells: [0, 1, 2] }],
      decorations: [{ cells: [8, 7, 6] }],
    },
  })
})

describe('Sudoku Maker', () => {
  const regions = range(36).map((cell) => 2 * Math.floor(cell / 12) + Math.floor((cell % 6) / 3))
  const made = (...constraints) => {
    const puzzle = {
      name: 'Made',
      size: 6,
      cells: range(36).map((cell) => (cell ? {} : { given: true, value: 1 })),
      constraints: [{ type: 0 }, { type: 1, regions }, ...constraints],
    }
    return read(
      `https://sudokumaker.app/?puzzle=${encodeURIComponent(LZString.compressToEncodedURIComponent(JSON.stringify({ formatVersion: '1.5.0', puzzle })))}`,
    )[0]
  }

  test.each([
    [
      {
        type: 200,
        clues: [
          { edge: 13, value: 1 },
          { edge: 7, value: 3 },
        ],
        negative: [],
      },
      [
        { type: 'white-dot', cells: [6, 7] },
        { type: 'white-dot', cells: [1, 7], value: 3 },
      ],
    ],
    [
      { type: 303, clues: [{ corner: 16, digits: [3] }] },
      [{ type: 'quad', cells: [7, 8, 13, 14], digits: [3] }],
    ],
    [{ type: 300, slow: true, thermometers: [[0, 1]] }, [{ type: 'slow-thermo', cells: [0, 1] }]],
    [{ type: 406, groups: [42, 84], lines: [[0, 1]] }, [{ type: 'parity-line', cells: [0, 1] }]],
    [
      { type: 408, bulbsWithArrows: [{ bulbCells: [2], arrows: [[2, 1, 0]] }] },
      [{ type: 'arrow', cells: [2, 1, 0] }],
    ],
    [
      { type: 500, clues: [{ outerCell: 3, diagonal: 1, value: 6 }] },
      [{ type: 'little-killer', cells: [1, 6], value: 6 }],
    ],
    [
      { type: 502, clues: [{ outerCell: 15, value: 21 }] },
      [{ type: 'x-sum', cells: [5, 4, 3, 2, 1, 0], value: 21 }],
    ],
    [{ type: 13, disabled: true }, undefined],
  ])('reads %j', (rule, constraints) => {
    const puzzle = made(rule)
    expect([puzzle.title, puzzle.givens[0], puzzle.houseRules, puzzle.constraints]).toEqual([
      'Made',
      1,
      undefined,
      constraints,
    ])
  })

  test('a second set of regions, or a cage off the board, is refused', () => {
    expect(made({ type: 1, regions }).error).toMatch(/regions that overlap/)
    expect(made({ type: 301, cages: [{ cells: [35, 36], value: '3' }] }).error).toMatch(
      /not on the board/,
    )
  })

  test('a rule that Regent lacks is named, and drawn', () =>
    expect(made({ type: 405, lines: [[0, 1, 2]], style: { color: '#aaaaaa' } })).toMatchObject({
      houseRules: expect.stringMatching(/The original has sequence lines\.$/),
      decorations: [{ cells: [0, 1, 2] }],
    }))
})

test('ISS’s link and its text, on one line or many, are one puzzle', () => {
  const rules = [
    '.Shape~6x6',
    '.Cage~3~R1C1~R1C2',
    '.GreaterThan~R2C2~R2C1~R1C2',
    '.~R6C6_2~R5C5_2_4_6',
  ]
  const puzzle = {
    kind: 'sudoku',
    size: 6,
    givens: range(36).map((cell) => (cell === 35 ? 2 : 0)),
    cages: [{ cells: [0, 1], target: 3 }],
    constraints: [
      { type: 'greater', cells: [7, 6] },
      { type: 'greater', cells: [7, 1] },
      { type: 'even', cells: [28] },
    ],
  }
  for (const text of [
    rules.join(''),
    rules.join('\n'),
    `https://example.org/Interactive-Sudoku-Solver/?q=${rules.join('').replaceAll('~', '%7E')}`,
  ])
    expect(read(text)).toEqual([puzzle])
})

test.each([
  ['.Cage~x~R1C1~R1C2', /"x" is not a number/],
  ['.Sandwich~~R1', /is not a number/],
  ['.X~R1C1~R3C3', /R1C1 and R3C3 are not side by side/],
  ['.Diagonal~0', /Diagonal/],
  ['.~R1C1_0', /r1c1/],
  ['.RegionSumLine~R2C2~R2C3~R1C3~R1C2~R2C2', /RegionSumLine/],
  ['.NoBoxes.Jigsaw~0011001111111111.RegionSumLine~R1C2~R1C3', /in no region/],
])('ISS’s %s is refused, and not read as something else', (rule, message) =>
  expect(read(`.Shape~4x4${rule}`)[0].error).toMatch(message),
)

test.each([
  ['Cells in the same position of their boxes differ.', 1],
  ['Cells in the same position of their boxes may contain the same digit.', 0],
  ['No two cells in the same position of their boxes may contain the same digit.', 1],
  ['There is no disjoint groups rule.', 0],
])('“%s” adds %d rules', (words, count) => {
  expect(read(link(words, {}))[0].constraints ?? []).toHaveLength(count)
})

test('scattered shaded cells are no extra regions of one cell each', () => {
  const underlays = [0, 2, 4, 7, 9, 11, 12, 14].map((cell) => ({
    center: at(cell),
    width: 1,
    height: 1,
    backgroundColor: GREY,
  }))
  expect(read(link('No digit may repeat.', { underlays }))[0].constraints).toBeUndefined()
})

test('the house rules say so when a line that they call by its colour is drawn in another', () => {
  const rulesWith = (name, colour) =>
    read(link(`A ${name} line holds consecutive digits.`, { lines: [line(colour, 0, 1, 2)] }))[0]
      .houseRules
  expect(rulesWith('green', GREEN)).toMatch(/original draws in green \(renban line\)/)
  expect(rulesWith('purple', PINK)).toBe('A purple line holds consecutive digits.')
})
