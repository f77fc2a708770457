import LZString from 'lz-string'
import { describe, expect, test } from 'vitest'
import { writePuzzles } from '@main/formats'
import { collect } from '@main/formats/collect'
import { range } from '@shared/base/lists'
import { board } from '../kinds/queens/fixture'
import { painted } from '../regions/drafts'
import { classic, entries, read, solved } from './support'
import { MAX_NESTING } from '@main/formats/json-syntax'

const ROWS = 'AAABBBBB AACCBBDD ACCCCDDD EECFFFDD EEEFFGGD EEHHFGGG EHHHHHGG HHHHHHGG'.split(' ')
const GRID = ROWS.join('\n')
const NUMBERS = ROWS.map((row) => [...row].map((letter) => letter.charCodeAt(0) - 65))
const eight = board(ROWS.join('/'))
const twoStars = { ...eight, stars: 2 }

const nine = classic(solved(9).map((digit, cell) => (cell % 7 > 2 ? digit : 0)))
const DIGITS = nine.givens.join('')
const DOTS = DIGITS.replaceAll('0', '.')
const NINE_ROWS = range(9).map((row) => nine.givens.slice(9 * row, 9 * row + 9))

const table = (rows, mark) => rows.map((row) => row.join(mark)).join('\n')
const lists = (rows, [open, close] = '[]') =>
  rows.map((row) => `  ${open}${row.join(', ')}${close},\n`).join('')
const json = JSON.stringify

describe.each([GRID, table(NUMBERS, ' '), table(NUMBERS, ','), ROWS.join('')])(
  'a header (%#)',
  (grid) => {
    test.each([
      ...['8\n2', '8 2', '8 8 2', '8,8,2', '8x8 2', '8×8\n2', '8\n8\n2', '8 8\n\n2\n', '2 stars'],
      ...[
        'size: 8\nstars: 2',
        'Stars = 2',
        'n=8 k=2',
        '8x8, 2★',
        '8x8 2*',
        'two stars',
        '#stars 2',
      ],
      ...['stars,2,,', 'Stars per row: 2', 'rows 8\ncolumns 8\nstars 2', 'num_stars=2', '2-star'],
      ...['8x8x2', '★★', '2 queens', 'S=2', '8 # size\n2 # stars'],
      'Number of stars: 2',
    ])('%j gives two stars', (header) => {
      expect(entries(`${header}\n${grid}`)).toEqual([{ puzzle: twoStars }])
    })

    test.each(['8', '8\n1', '8 8', '8 8 1', '8x8', 'Size: 8', '8 8 8'])(
      '%j gives one',
      (header) => {
        expect(entries(`${header}\n${grid}`)).toEqual([{ puzzle: eight }])
      },
    )

    test.each([
      ['8 9 2', /does not fit the 8×8/],
      ['size: 7', /does not fit the 8×8/],
      ['8\n2\n3', /does not fit/],
      ['8 8 4', /from 1 to 3, not 4/],
      ['stars: 2\n1 star', /2 and 1 stars/],
    ])('%j is refused', (header, cause) => {
      expect(read(`${header}\n${grid}`)).toMatchObject([{ error: expect.stringMatching(cause) }])
    })
  },
)

test.each([
  [`Star Battle 8x8, 2 stars\n${GRID}`, [{ ...twoStars, title: 'Star Battle 8x8, 2 stars' }]],
  [`Rated 2 stars\n${GRID}`, [{ ...eight, title: 'Rated 2 stars' }]],
  ...['8x8 #2', '8x8 #12', '3/4', 'Five Stars', 'Stars 2024', '★★★'].map((title) => [
    `${title}\n${GRID}`,
    [{ ...eight, title }],
  ]),
  [`#Difficult\n#Another one\n${table(NINE_ROWS, '')}`, [nine]],
  ...['Stars: 2, difficulty: hard', 'Difficulty: hard, stars: 2'].map((title) => [
    `${title}\n${GRID}`,
    [{ ...twoStars, title }],
  ]),
  [`${GRID}\nstars: 2\n\n${GRID}\nstars: 1`, [twoStars, eight]],
  [`stars: 1\n\n${GRID}\nstars: 2\n\n${GRID}`, [eight, twoStars]],
  [`${ROWS.join('')} 2 stars\n${ROWS.join('')} 1 star`, [twoStars, eight]],
  [`${DOTS}\n${DOTS}\np = "${DOTS}"`, [nine, nine, nine]],
  [`b = ${json(NINE_ROWS)}\n\nOutput:\n${solved(9).join('')}`, [nine]],
  [`"""\n${GRID}\n"""\nb = ${json(NUMBERS)}`, [eight]],
  [`# stars: 2\n${json(NUMBERS)}`, [twoStars]],
  [`# 2 stars\nb = ${json(NUMBERS)}`, [twoStars]],
  [`8 2\n${NUMBERS.map((row) => json(row)).join('\n')}`, [twoStars]],
  [`Queens 2\n${GRID}`, [{ ...eight, title: 'Queens 2' }]],
  [`Monday\n8 2\n${GRID}`, [{ ...twoStars, title: 'Monday' }]],
  [`${GRID}\nstars: 2`, [twoStars]],
  [`8 2 ${ROWS.join('')}`, [twoStars]],
  [`8 2\n${GRID}\n8 1\n${GRID}\n8\n2\n${GRID}`, [twoStars, eight, twoStars]],
  [`stars: 2\n${`${ROWS.join('')}\n`.repeat(3)}`, [twoStars, twoStars, twoStars]],
  [`1\n${GRID}\n\n2\n${GRID}`, ['1', '2'].map((title) => ({ ...eight, title }))],
  [
    `${GRID}\n\n${range(8)
      .map((row) => '.'.repeat(8).replace(/./g, (dot, i) => (i === (3 * row) % 8 ? 'Q' : dot)))
      .join('\n')}`,
    [eight],
  ],
  [`8x2.${ROWS.join('')}\n8x1.${ROWS.join('')}.s12`, [twoStars, { ...eight, stars: 1 }]],
  [`2\n${GRID}\n\n2\n${GRID}\n\n0`, [twoStars, twoStars]],
  [`starbattle 8 8 2\n${GRID}`, [{ ...twoStars, title: 'starbattle 8 8 2' }]],
  [`,${range(8)}\n${ROWS.map((row, i) => [i, ...row]).join('\n')}`, [eight]],
  [`Easy\n${NINE_ROWS.map((row) => row.join(' ')).join('\n\n')}`, [{ ...nine, title: 'Easy' }]],
  [`3 3\n${table(NINE_ROWS, ' ')}`, [nine]],
  [
    `#AJo\n#DFor Friday\n#B1-2-2020\n${table(NINE_ROWS, '')}`,
    [{ ...nine, author: 'Jo', notes: 'For Friday' }],
  ],
  [`#Another one\n${table(NINE_ROWS, '')}`, [nine]],
  [`board = [\n${lists(NUMBERS)}]\nprint(board)`, [eight]],
  [`"""\n1) Solve\n"""\nb = ${json(NUMBERS)}`, [eight]],
  [`STARS = 2\nregions = (\n${lists(NUMBERS, '()')})`, [twoStars]],
  [`int grid[9][9] = {\n${lists(NINE_ROWS, '{}')}};`, [nine]],
  [`let g = vec![\n${lists(NUMBERS, ['vec![', ']'])}];`, [eight]],
  [
    `export const a: Level = {\n stars: 2, // it's hard\n rows: [\n${ROWS.map((row) => `'${row}',\n`).join('')}]}`,
    [twoStars],
  ],
  [`[\n${lists(NUMBERS)}]`, [eight]],
  [`[${NUMBERS.map((row) => `[${row.join(' ')}]`).join('\n ')}]`, [eight]],
  [`puzzle = "${DOTS}"\nsolve(puzzle)`, [nine]],
  [json({ size: 9, grid: NINE_ROWS, solution: solved(9) }), [nine]],
  [
    json({ name: 'Dawn', size: 8, starsPerRow: 2, regions: NUMBERS.flat() }),
    [{ ...twoStars, title: 'Dawn' }],
  ],
  [json({ levels: [{ colours: NUMBERS, stars: 2 }, { colours: NUMBERS }] }), [twoStars, eight]],
  [`${json({ board: ROWS })}\n${json({ board: ROWS, stars: 2 })}`, [eight, twoStars]],
  [
    json({
      version: 'http://ipuz.org/v2',
      kind: ['http://ipuz.org/sudoku#1'],
      puzzle: NINE_ROWS,
      title: 'Dusk',
    }),
    [{ ...nine, title: 'Dusk' }],
  ],
  [
    `<opensudoku><author>A &amp; B</author>\n<!-- <game data="1"/> --><game data="${DIGITS}"/></opensudoku>`,
    [{ ...nine, author: 'A & B' }],
  ],
  [`:0100:1:+1${DOTS.slice(1)}:123::`, [nine]],
  [`https://example.org/play?bd=${DOTS}\nhttps://example.org/${DIGITS}.`, [nine, nine]],
])('reads another program’s layout (%#)', (text, puzzles) => expect(read(text)).toEqual(puzzles))

test('small boards on lines are not taken for rows of the large grid after them', () => {
  const text = `${'12....1..1.34..1\n'.repeat(20)}\n${table(
    range(16).map((row) => solved(16).slice(16 * row, 16 * row + 16)),
    ' ',
  )}`
  expect(read(text).map(({ size }) => size)).toEqual([...Array(20).fill(4), 16])
})

const CAGES = [
  { cells: [0, 1, 2, 4], op: '+', target: 7 },
  { cells: [3, 6, 7], op: '*', target: 12 },
  { cells: [5, 8], op: '-', target: 2 },
]

test.each([
  '3\n[(0,0),(0,1),(0,2),(1,1)] add 7\n[(1,0),(2,0),(2,1)] mult 12\n[(1,2),(2,2)] sub 2',
  '7+ r1c1 r1c2 r1c3 r2c2\n12× r2c1 r3c1 r3c2\n2− r2c3 r3c3',
  '# 3\n+ 7 A1 A2 A3 B2\n* 12 B1 C1 C2\n- 2 B3 C3',
])('reads a list of cages (%#)', (text) => {
  expect(read(text)).toMatchObject([{ kind: 'kenken', size: 3, cages: CAGES }])
})

const marks = NINE_ROWS.map((row, r) =>
  row.map((digit, c) => digit || `${1 + (r % 4)}${5 + (c % 4)}9`),
)
const FRAME = '.-----------.-----------.-----------.'

test.each([
  ['A,A,B,B,B\nA,C,C,B\nA,C,D,D\nE,C,D,D\nE,E,E,D', 2, /four rows lack their fifth cell/],
  ['AABBB\nACCB\nACDD\nECDD\nEEED', 2, /four rows lack their fifth cell/],
  ['A,A,B,B\nA,C,C,B\nA,C,D,D\nC,C,D,D\nE,E,E,D,D', 1, /four rows lack/],
  [ROWS.slice(1).join('\n'), 1, /7 rows of 8/],
  [`${FRAME}\n${table(marks, '  ')}\n${FRAME}`, 2, /candidates/],
  [
    `${range(729)
      .map((i) => (i % 4 ? '.' : (i % 9) + 1))
      .join('')}\n`.repeat(3),
    1,
    /candidates/,
  ],
  ['7+ r1c1 r1c2 r1c3 r2c2\n12× r2c1 r3c1 r3c2\n2= r2c3', 1, /8 cells, and a 3×3 board has 9/],
  ['3 r1c1 r1c2\n3 r2c1 r2c2\n7 r1c3 r2c3 r3c3\n5 r3c1 r3c2', 1, /KenKen or killer/],
  [json({ grid: NINE_ROWS, cages: [{ sum: 3, cells: [0, 1] }] }), 1, /comes with "cages"/],
  [`b = [\n${lists(NUMBERS.with(2, [0, 2, 2, 2, 2, 3, 3]))}]`, 1, /row 3 has 7 cells/],
  [json({ version: '', kind: ['http://ipuz.org/crossword#1'] }), 1, /only Sudoku is read/],
  [`https://example.org/jigsaw?shape=3&bd=${DIGITS}`, 1, /"jigsaw"/],
  [`<opensudoku>\n\n<game data="${DIGITS.slice(1)}"/></opensudoku>`, 3, /80 cells/],
  [`8x2.${ROWS.join('').slice(1)}`, 1, /63 cells/],
  [
    'def f(x):\n    if x:\n        return 1\n    else:\n        pass\n0\n',
    1,
    /not a puzzle format/,
  ],
  [
    `m = [\n${lists(range(4).map((r) => range(4).map((c) => Number(r === c))))}]`,
    1,
    /not a puzzle format/,
  ],
  ['Home\nNews\nHelp\nBlog', 1, /neither regions nor a Sudoku/],
  ['1\n2\n3\n4\n5', 1, /not a puzzle format/],
  ['0,0,1,1\n0,2,2\n0,2,3\n2,2,3', 2, /three rows lack their fourth cell/],
  [`types = ${json(Array(6).fill('number'))}`, 1, /not a puzzle format/],
  ['8 2', 1, /not a puzzle format/],
  ['Scores\n5, 5', 1, /not a puzzle format/],
  ['[[1]]', 1, /not a board/],
  ['{"a":1}\n{"a":2}\n{"a":3}', 1, /"kind"/],
])('what is no puzzle gets one refusal (%#)', (text, line, cause) => {
  expect(read(text)).toMatchObject([{ error: expect.stringMatching(cause), line }])
})

const packed = (text) => LZString.compressToBase64(text)
const four = classic([1, ...Array(15).fill(0)])
const grid = range(4).map((r) => range(4).map((c) => (r + c ? {} : { value: 1, given: true })))
const fpuz = (keys) => `fpuz${packed(json({ size: 4, grid, ...keys }))}`
const BOXES = json(
  range(4).map((box) => range(4).map((i) => [(box & 2) + (i >> 1), 2 * (box & 1) + (i & 1)])),
)
const scl = (keys) =>
  `scl${packed(`{id:'a',ce:[[{v:1},,,],[,,,],[,,,],[,,,]],re:${BOXES}${keys}}`)}`

test.each([
  [fpuz({}), four],
  [`sudokupad://puzzle/${fpuz({})}`, four],
  [`https://app.crackingthecryptic.com/${fpuz({})}`, four],
  [
    fpuz({ metadata: { title: 'T', source: 'x' }, cage: [{ value: 'source: y' }] }),
    { ...four, title: 'T' },
  ],
  [scl(''), four],
  [
    `https://sudokupad.app/${scl(",ca:[{v:'title: It\\'s t, f'},{unique:t,ce:[[0,0],[0,1]],v:3,c1:#0}]")}`,
    { ...four, title: "It's t, f", cages: [{ cells: [0, 1], target: 3 }] },
  ],
  [
    scl(',l:[{c:A0A0A0,wp:[[0.5,0.5],[1.5,-1]]}]'),
    {
      ...four,
      houseRules: expect.stringMatching(/drawings/),
      decorations: [
        { type: 'figure', cells: [0, 4], figure: expect.objectContaining({ colour: '#a0a0a0' }) },
      ],
    },
  ],
  [fpuz({ metadata: { antiking: true } }), { ...four, constraints: [{ type: 'anti-king' }] }],
])('SudokuPad’s IDs (%#)', (text, result) => expect(read(text)).toEqual([result]))

test.each([
  [
    `\n${fpuz({ grid: grid.with(1, grid[1].with(0, { c: '#AAAAAA' })) })}`,
    /line 2: 1 drawing is kept as decoration/,
  ],
  [fpuz({ ruleset: 'Cells a knight’s move apart differ.' }), /mention "knight"/],
  ...['Sterne: 2\n', 'Montag\nÉtoiles = 2\n', '# 2 estrellas\n', '星：2\n'].map((header) => [
    header + GRID,
    /read with one star; if .* write “stars: 2”/,
  ]),
  [`${ROWS.join('')},2`, /read with one star/],
  [`${GRID}\n\nb = ${json(NUMBERS)}`, /line 10: no board is on this line/],
  [`3 stars\n${GRID}`, /line 1: the board has no room for 3 stars/],
  [`2\n${GRID}`, /line 1: 2 is taken to be the number of stars/],
  [`${GRID}\n\nThermometers rise from the bulb`, /line 10: no board is on this line/],
  [`Sudoku X\n${DOTS}`, /line 1: this is read as a classic Sudoku, though "Sudoku X"/],
  [
    `a = ${json(NUMBERS)}\nb = ${json(NUMBERS.with(1, [0, 0, 2, 2, 1, 1, 3]))}`,
    /line 2: a table is left out: row 2 has 7 cells/,
  ],
  [json({ regions: NUMBERS, queens: [[0, 0]] }), /"queens" beside the board is left out/],
])('what is left out or assumed is a warning (%#)', (text, warning) => {
  expect(collect(text)).toMatchObject({
    puzzles: [{}],
    unread: 0,
    warnings: [expect.stringMatching(warning)],
  })
})

test('a warning that repeats is given once, and hides no other', () => {
  const text = [...Array(12).fill(`3 stars\n${GRID}`), `Sudoku X\n${DOTS}`].join('\n\n')
  expect(collect(text).warnings).toEqual([
    expect.stringMatching(/^line 1 and 11 more: the board has no room/),
    expect.stringMatching(/classic Sudoku/),
  ])
})

test.each([`k 2\n${GRID}`, json({ stars: 'two', regions: NUMBERS })])(
  'a star count is kept (%#)',
  (text) => expect(read(text)).toEqual([twoStars]),
)

test('a count of no stars is refused', () =>
  expect(read(`stars: 0\n${GRID}`)).toEqual([{ error: expect.stringMatching(/stars/), line: 1 }]))

test('every line of a SudoCue description is kept', () =>
  expect(read(`#D One\n#D Two\n${table(NINE_ROWS, '')}`)[0].notes).toBe('One\nTwo'))

test('oblong grids are read as the kind that is asked for', () => {
  const text = 'Monday\nAABBB\nACCBB\nDCC.B\nDDDBB\n\n1 1 2 2\n1 3 3 2\n4 3 3\n4 4 4 2'
  expect(read(text, { kind: 'norinori' })).toEqual([
    painted('norinori', '00111/02211/322.1/33311', { title: 'Monday' }),
    { error: 'this row has 3 cells, and the others have 4', line: 9 },
  ])
})

test('so are JSON rows', () =>
  expect(read(json(['AABBB', 'ACCBB', 'DCC.B', 'DDDBB']), { kind: 'norinori' })).toEqual([
    painted('norinori', '00111/02211/322.1/33311'),
  ]))

describe('nesting', () => {
  const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels)
  const deep = (levels) => `${json(eight).slice(0, -1)},"x":${nested(levels - 2)}}`
  const pack = (keys) => `{"format":"regent-pack","version":1,${keys}}`

  test.each([
    deep(MAX_NESTING + 1),
    `${json(eight).slice(0, -1)},${'"x":{'.repeat(MAX_NESTING / 2)}${'}'.repeat(MAX_NESTING / 2)}}`,
    `${json(eight)}\n${deep(20_000)}`,
    `[${deep(20_000)}]`,
    nested(20_000),
    '['.repeat(50_000),
    pack(`"puzzles":[${deep(20_000)}]`),
    pack(`"x":${nested(20_000)},"puzzles":[]`),
    `fpuz${packed(`{"size":4,"x":${nested(1000)},"y":"${range(200).join()}"}`)}`,
  ])('past the limit is refused (%#)', (text) => {
    expect(collect(text).faults).toEqual([
      expect.stringContaining(`limit of ${MAX_NESTING} levels`),
    ])
  })

  test('a puzzle at the limit opens again once saved', () => {
    const { puzzles } = structuredClone(collect(deep(MAX_NESTING)))
    const saved = collect(writePuzzles('regent', { title: '', puzzles }))
    expect(saved.puzzles.map((puzzle) => puzzle.kind)).toEqual(['queens'])
  })
})
