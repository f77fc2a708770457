import { describe, expect, test } from 'vitest'
import { readPuzzles } from '@main/formats'
import { board } from '../kinds/queens/fixture'
import { classic, listedPipes, read, solved } from './support'

const queens = board('AABB/ACCB/ACDD/CCDD')
const sudoku = classic([1, 2, 0, 0, 0, 0, 0, 0, 0, 1, 0, 3, 4, 0, 0, 1])
const pipes = listedPipes(3, 'LL..LI')

const cellsOf = (text) => text.split('/').map((row) => [...row])
const TABLES = [
  ['Queens letters', cellsOf('AABB/ACCB/ACDD/CCDD'), queens],
  ['Queens numbers', cellsOf('4422/4112/4133/1133'), queens],
  ['Queens emoji', cellsOf('🟥🟥⬜⬜/🟥🟦🟦⬜/🟥🟦🟩🟩/🟦🟦🟩🟩'), queens],
  ['a Queens line', [queens.regions], queens],
  ['Sudoku with dots', cellsOf('12../..../.1.3/4..1'), sudoku],
  ['Sudoku with dashes', cellsOf('12--/----/-1-3/4--1'), sudoku],
  ['Sudoku with zeros', cellsOf('1200/0000/0103/4001'), sudoku],
  [
    'a pipe list',
    [
      [2, 3],
      [0, 0, 1],
      [1, 0, 1],
      [1, 1, 1],
      [2, 1, 2],
    ],
    pipes,
  ],
]

describe.each(TABLES)('%s', (_, table, puzzle) => {
  const joined = (mark, end = '\n') => table.map((row) => row.join(mark) + end).join('')
  test.each([
    ['commas', joined(',')],
    ['spaces and indents', `\n  ${joined('  ', ' \n  ')}`],
    ['a byte-order mark and CRLF', `\uFEFF${joined(', ', '\r\n')}`],
    ['trailing semicolons', joined(';', ';\n')],
    ['tabs and a margin', `\t${joined('\t', '\t\n\t')}`],
    ['quotes', table.map((row) => row.map((cell) => `"${cell}"`).join()).join('\n')],
    ['separator-only rows', `,,,\n${joined(',')},,,\n\n`],
    ['double spacing', joined(' ', '\n\n')],
    ['mixed case', joined(',').replace('A', 'a')],
    ['a variation selector', joined(' ').replace('⬜', '⬜\uFE0F')],
  ])('with %s', (_, text) => expect(read(text)).toEqual([puzzle]))

  test.each(['Easy', 'Monday', 'Queens No. 77', 'Week 3, day 2'])('under the title %s', (title) => {
    expect(read(`${title}\n${joined(' ')}`)).toEqual([{ ...puzzle, title }])
    expect(read(`"${title}",,,\n,,,\n${joined(',')}`)).toEqual([{ ...puzzle, title }])
  })
})

const nine = classic(solved(9).map((digit, cell) => (cell % 2 ? 0 : digit)))
const [line, answer] = [nine.givens.join(''), solved(9).join('')]
const grid = 'AABB\nACCB\nACDD\nCCDD\n'
const facts = queens.regions.map(
  (r, cell) => `region(c${r}, (${(cell % 4) + 1},${(cell >> 2) + 1})).`,
)
const sixteen = classic(solved(16).map((digit, cell) => (cell % 3 ? digit : 0)))

test.each([
  ['emoji run together', '🟥🟥⬜\uFE0F⬜\n🟥🟦🟦⬜\n🟥🟦🟩🟩\n🟦🟦🟩🟩', [queens]],
  ['grids with and without a gap', `${grid}\n${grid}${grid}`, [queens, queens, queens]],
  [
    'titled grids',
    `One\n${grid}\nTwo\n${grid}`,
    ['One', 'Two'].map((title) => ({ ...queens, title })),
  ],
  ['a half-painted grid', 'AABB\nA..B\n....\n....', [board('AABB/A..B/..../....')]],
  ['JSON rows of text', '["AABB","ACCB","ACDD","CCDD"]', [queens]],
  ['JSON rows of cells', JSON.stringify(TABLES[2][1]), [queens]],
  ['JSON grids', JSON.stringify([TABLES[0][1], TABLES[6][1]]), [queens, sudoku]],
  ['region numbers as they are', '3,3,1,1,3,7,7,1,3,7,0,0,7,7,0,0', [board('DDBB/DHHB/DHAA/HHAA')]],
  ['16 small boards', `${queens.regions}\n`.repeat(16), Array(16).fill(queens)],
  ['empty spreadsheet cells', '1,2,,\n,,,\n,1,,3\n4,,,1\n', [sudoku]],
  ['two spreadsheet grids', ';;;\n1;2;;\n;;;\n;1;;3\n4;;;1\n'.repeat(2), [sudoku, sudoku]],
  ['boxes of two', '12|..\n..|..\n--+--\n.1|.3\n4.|.1', [sudoku]],
  [
    'a sheet that starts like a pipe list',
    '1,2,,\n,1,2,3\n,,,\n4,,,1',
    [classic([1, 2, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 4, 0, 0, 1])],
  ],
  ['a Markdown fence', `\`\`\`text\n${grid}\`\`\`\n`, [queens]],
  ['points and full-width digits', '1.0,２,0.0,0\n0,0,0,0\n0,1,0,3.0\n4,0,0,1', [sudoku]],
  ['X for a blank', '12XX\nXXXX\nX1x3\n4XX1', [sudoku]],
  [
    'SadMan sections',
    '[Puzzle]\n12..\n....\n.1.3\n4..1\n[State]\n123.\n....\n.1.3\n4..1',
    [sudoku],
  ],
  ['columns by name', `Solution,Puzzle\n${answer},${line},\n`, [nine]],
  ['a puzzle and its answer', `${line}\n${answer}\nNumber of Givens: 41\n`, [nine]],
  [
    'two characters to a cell',
    sixteen.givens.map((d) => (d ? `0${d}`.slice(-2) : '..')).join(''),
    [sixteen],
  ],
  [
    'a bank line',
    `0123456789ab;${line};7,2`,
    [{ ...nine, title: '0123456789ab', notes: 'Sudoku Explainer rating 7.2' }],
  ],
  [
    'facts among rules',
    `#const n=4.\nrow(1..n).\n%* region(z, (9,9)).\n*%\n${facts.toReversed().join(' ')}\n1 { queen(C) : region(R, C) } 1 :- region(R, (_,_)).\n#show queen/1.`,
    [queens],
  ],
])('reads %s', (_, text, puzzles) => expect(read(text)).toEqual(puzzles))

test.each([
  ['0 0 0 0\n0 1 0 0\n0 0 2 0\n3 0 0 0', /4 labels, but 0 could mark a blank/],
  ['1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4', /no label repeats/],
  ['[[1,1,2,2],[1,1,2,2],[3,3,3,3],[3,3,3,3]]', /3 labels for 4 rows/],
])('asks for the kind of %j', (text, reason) => {
  const [fault] = read(text)
  expect(fault).toEqual({
    error: expect.stringMatching(reason),
    line: 1,
    kinds: ['queens', 'sudoku'],
  })
  expect(fault.error).toContain('--kind')
  for (const kind of fault.kinds) expect(read(text, { kind })).toMatchObject([{ kind, size: 4 }])
})

test.each([
  [`${queens.regions}\n`, '0,1,2\n', 2, /3 cells/],
  [`${queens.regions}\n`, `${queens.regions.with(2, 'x')}\n`, 2, /entry 3 is "x"/],
  [`${queens.regions}\n`, `${Array(31 * 31).fill(0)}\n`, 2, /at most 30 rows/],
  [`${line}\n`, `${line.slice(1)}\n`, 2, /80 cells/],
  [`${line}\n`, `?${line.slice(1)}\n`, 2, /r1c1 has "\?"/],
  [`${line}\n`, 'not a puzzle\n', 2, /not a board/],
  [`${grid}\n`, 'AABB\nACC\nACDD\nCCDD\n\n', 7, /3 cells, and the others have 4/],
  [`${grid}\n`, 'AABB\nACCB\nACDD\n\n', 6, /3 rows of 4/],
  [`${grid}\n`, `${grid}CCDD\n\n`, 6, /5 rows of 4/],
])('a bad puzzle between good ones is one fault (%#)', (good, bad, line, cause) => {
  const [puzzle] = read(good)
  expect(read(good + bad + good)).toEqual([
    puzzle,
    { error: expect.stringMatching(cause), line },
    puzzle,
  ])
})

test.each([
  ['1000000, 1000000\n0, 0, 1', 1, /2 to 150 rows/],
  ['2, 3\n0, 0, 1\n0, 2, 1', 3, /off the board/],
  ['2, 2\n0, 0, 4', 2, /type is 4/],
  ['2, 2\n0, 0, 1\n0, 0, 2', 3, /listed twice/],
  ['2, 2\n0, 0, 1\n1, 1', 3, /not a tile/],
  ['region(a, (1,1)).\nregion(b, (1,1)).', 2, /both "a" and "b"/],
  ['% big\nregion(a, (1,1000000)).', 2, /1 to 30/],
  ['region(a, (1,1))\nregion(a, (1,2)).', 1, /not a fact/],
  ['{"rank": 1000, "values": []}', 1, /"rank" must be/],
  ['[\n{"rank": 2, "values": [1]}]', 2, /"values" has 1 entries/],
  ['["AAB","AB","CCC"]', 1, /row 2 has 2 cells/],
  ['12..\n.7..\n....\n....', 2, /r2c2 has "7"/],
  [`${queens.regions.with(0, '#REF!')}`, 1, /entry 1 is "#REF!"/],
  ['Dear reader, hello.', 1, /not a puzzle format/],
  ['0,'.repeat(1e6), 1, /longer than any board/],
])('names the cause and the line (%#)', (text, line, cause) => {
  expect(read(text)).toEqual([{ error: expect.stringMatching(cause), line }])
})

test('a damaged first line is no title', () => {
  expect(read(`about ${queens.regions}\n${queens.regions}`)).toEqual([
    { error: expect.stringMatching(/17 cells/), line: 1 },
    queens,
  ])
})

test('a long file is read a puzzle at a time', () => {
  const iterator = readPuzzles(`${line}\n`.repeat(100_000)).entries[Symbol.iterator]()
  expect(iterator.next()).toEqual({ done: false, value: { puzzle: nine } })
  expect(iterator[Symbol.toStringTag]).toBe('Generator')
})

const FACTS = 'region(a, (1..2,1)).\nregion(b, (1..2,2)).'
const TWO_ROWS = { kind: 'queens', size: 2, regions: [0, 0, 1, 1] }

test.each([
  `\`\`\`json\n${JSON.stringify(TWO_ROWS)}\n\`\`\`\n`,
  `// Saved today\n# by me\n${JSON.stringify([TWO_ROWS], null, 2)}`,
  `\`\`\`\n${FACTS}\n\`\`\``,
  `# Saved today\n${FACTS}`,
  `// Saved: today\n${FACTS}`,
  FACTS.replace('(', '（'),
  '["ＡA", "BB"]',
])('fences, comments and full-width signs change nothing (%#)', (text) => {
  expect(read(text)).toEqual([TWO_ROWS])
})

test('a fact is not lost to an unfinished directive above it', () => {
  expect(read(`#saved today\n${FACTS}`)).toEqual([
    { error: expect.stringMatching(/not a fact/), line: 1 },
  ])
})
