import fc from 'fast-check'
import LZString from 'lz-string'
import { describe, expect, test } from 'vitest'
import { linkOf, plainTextOf, writePuzzles } from '@main/formats'
import { packed, unpacked } from '@main/formats/codes/compression'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { EACH_KIND } from '../contract/fixtures'
import { board, stripes } from '../kinds/queens/fixture'
import { sorted } from '../support/solving'
import { jigsaw, kenken, killer, seeded, starBattle, sudoku } from './boards'
import { classic, read, solved } from './support'

const write = (format, ...puzzles) => writePuzzles(format, { title: 'Pack', puzzles })

const KEEN = '3:b_a_b_a,a7m12m3'
const SOLO = '2x2:a1d2b3d3a'
const KILLER = '2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a'
const STARS = 'https://puzz.link/p?starbattle/4/4/1/mgg0so'

const threeCages = {
  kind: 'kenken',
  size: 3,
  cages: [
    { cells: [0, 1, 2, 4], op: '+', target: 7 },
    { cells: [3, 6, 7], op: '*', target: 12 },
    { cells: [5, 8], op: '*', target: 3 },
  ],
}
const four = classic([...'0100002003000030'].map(Number))
const stars = board('ABBC/ABBC/AAAA/AADD', { stars: 1 })

const grid = [0, 4, 8, 12].map((start) =>
  four.givens.slice(start, start + 4).map((value) => (value ? { value, given: true } : {})),
)
const dataOf = (keys) => LZString.compressToBase64(JSON.stringify({ size: 4, grid, ...keys }))
const fpuzzles = (keys = {}) => `https://www.f-puzzles.com/?load=${dataOf(keys)}`

test.each([
  ['keen', KEEN, threeCages],
  ['solo', SOLO, four],
  ['puzzlink', STARS, stars],
  ['puzzlink', 'https://puzz.link/p?sudoku/4/4/g1j2h3j3g', four],
])('%s is spelt %s', (format, text, puzzle) => {
  expect(read(text)).toEqual([puzzle])
  expect(write(format, puzzle)).toBe(`${text}\n`)
})

const anySudoku = fc.oneof(seeded(sudoku, 4, 16), seeded(jigsaw, 4, 16), seeded(killer, 4, 9))
const words = fc.string({ unit: 'grapheme', minLength: 1 }).map((text) => `a${text}z`)
const described = fc
  .tuple(anySudoku, fc.record({ title: words, author: words, notes: words }, { requiredKeys: [] }))
  .map(([puzzle, details]) => ({ ...puzzle, ...details }))

test.each([
  ['keen', seeded(kenken, 3, 9)],
  ['solo', anySudoku],
  [
    'puzzlink',
    fc.oneof(seeded(starBattle, 1, 30), ...[4, 6, 9, 16].map((size) => seeded(sudoku, size, size))),
  ],
  ['fpuzzles', fc.oneof(described, seeded(killer, 10, 16))],
  ['sudokupad', described],
])('%s reads back as it was written', (format, boards) =>
  fc.assert(
    fc.property(fc.array(boards, { minLength: 1, maxLength: 3 }), (puzzles) => {
      expect(read(write(format, ...puzzles))).toEqual(puzzles)
    }),
    { endOnFailure: true },
  ),
)

test.each([
  ['3dxm:b_a_b_a,a7m12m3', threeCages],
  ['3:B_A_B_A, A7M12M3', threeCages],
  ['"3:b_a_b_a";"a7m12m3";;', threeCages],
  ['https://example.org/js/keen.html#3%3Ab_a_b_a%2Ca7m12m3', threeCages],
  [' 3:b_a_b_a ,a7m12m3', threeCages],
  [`${KEEN},Monday`, { ...threeCages, title: 'Monday' }],
  [`${SOLO},Monday`, { ...four, title: 'Monday' }],
  ['2r2du:a1d2b3d3a', four],
  [`<https://example.org/js/solo.html#${SOLO}>`, four],
  ['pzv.jp/p.html?lang=en&starbattle_edit/4/4/1/mgg0so/', stars],
  [`${STARS}.`, stars],
  [`https://sudokupad.app/?puzzleid=fpuz${encodeURIComponent(dataOf({}))}&setting=1`, four],
  [`https://app.crackingthecryptic.com/sudoku/fpuzzles${dataOf({})}`, four],
  [fpuzzles({ solution: '1234', thermometer: [], antiking: false }), four],
  [fpuzzles({ cage: [{ value: 'title: Dawn' }] }), { ...four, title: 'Dawn' }],
  [
    fpuzzles({ grid: grid.with(0, grid[0].with(0, { value: 4, c: '#FFA0A0' })) }),
    {
      ...four,
      decorations: [expect.objectContaining({ type: 'figure' })],
      houseRules: 'The drawings may be part of a rule that is not written down.',
    },
  ],
  [JSON.stringify({ size: 4, grid }), four],
])('another spelling is read (%#)', (text, puzzle) => expect(read(text)).toEqual([puzzle]))

test.each([
  [{ cage: [{ cells: ['R1C1'], value: '3' }] }, 1],
  [{ killercage: Array(2).fill({ cells: ['R1C1'], value: 3 }) }, 2],
])('a cage that is only drawn, or that overlaps, is no rule (%#)', (keys, count) =>
  expect(read(fpuzzles(keys))).toEqual([
    {
      ...four,
      decorations: Array(count).fill({ type: 'cage', cells: [0], text: '3' }),
      houseRules: 'The drawings may be part of a rule that is not written down.',
    },
  ]),
)

test('a plus that became a space is put back', () =>
  fc.assert(
    fc.property(seeded(killer, 4, 9), (puzzle) => {
      expect(read(write('fpuzzles', puzzle).replaceAll('+', ' '))).toEqual([puzzle])
    }),
  ))

test.each([
  ['6dn#12345', /random seed/],
  ['6:ze_30,a21a21a21a21a21a21', /cage walls are too long/],
  ['3:f_5,a6a6a6', /cage walls are too short/],
  ['3:_99999999999999999999,a6', /too long/],
  ['3:f_6,s1a6a6', /"s1" needs two cells, and the cage at r1c1 has 3/],
  ['3:f_6,a6a6', /3 cages and 2 clues/],
  ['3:f_6,a6aa6', /clues cannot be read from "aa6"/],
  ['99999:a_,a1', /3 to 12 rows, and this has 99999/],
  ['4j:p,l_12', /region walls cannot be read from "12"/],
  ['4j:p,x', /r1c1 has 16 cells and needs 4/],
  ['2x2:o', /cover 15 cells/],
  ['2x2:5o', /r1c1 has 5/],
  ['5x5:zz', /4 to 16 rows, and this has 25/],
  [KILLER.replace('3a8', 'b8'), /has 0 sums/],
  ['https://example.org/js/towers.html#4:1/2/3', /link to Towers/],
  [STARS.slice(0, -1), /take 5 characters.*needs 6/],
  [STARS.replace('mgg', '000'), /make 1 region,/],
  [STARS.replace('/1/', '/4/'), /1 to 3 stars/],
  [STARS.replace('4/4', '4/5'), /must be square/],
  [STARS.replace('4/4', '90000/90000'), /1 to 30 rows/],
  [STARS.replace('/4', '/v:/4'), /variant rules/],
  [STARS.replace('starbattle', 'nurikabe'), /"nurikabe"/],
  ['https://puzz.link/p?pzprv3/sudoku/4', /save file/],
  ['https://puzz.link/p?sudoku/4/4/.1j2h3j3g', /“\?” clue/],
  ['https://puzz.link/p?sudoku/8/8/zzzj', /4, 6, 9 or 16 rows/],
  [fpuzzles({ clone: [{}], lockout: [{}] }), /clone.* and .*lockout/],
  [fpuzzles({ thermometer: [{ lines: [['R1C1', 'R1C9']] }] }), /“thermometer”.*"R1C9"/],
  [fpuzzles({ difference: [{ cells: ['R1C1', 'R3C3'] }] }), /white-dot.*not side by side/],
  [fpuzzles({ sandwichsum: [{ cell: 'R2C2', value: '3' }] }), /“sandwichsum” at "R2C2"/],
  [fpuzzles({ xv: [{ cells: ['R1C1', 'R1C2'], value: 'XV' }] }), /"XV" in “xv”/],
  [
    fpuzzles({ negative: ['ratio'], ratio: [{ cells: ['R1C1', 'R1C2'], value: 3 }] }),
    /ratio 1 to 3/,
  ],
  [fpuzzles({ productsum: [{ lines: [], isNewConstraint: true }] }), /productsum/],
  [fpuzzles({ arrow: [{ lines: [['R1C1', 'R1C2']] }] }), /“arrow” has no circle/],
  [fpuzzles({ regionsumline: [{ lines: [['R1C2', 'R1C3']], value: '3' }] }), /takes no value/],
  ['https://puzz.link/p?lits/d/4/4/000000', /older encoding/],
  ['https://puzz.link/p?norinori/4/70/0', /4×70, and each side must be from 4 to 64/],
  ['https://puzz.link/p?lits/4/4/0000', /take 4 characters.*needs 6/],
  ['https://puzz.link/p?ripple/4/4/000000v11', /“11” after the end/],
  ['https://puzz.link/p?renban/4/4/000000v', /Renban-Madoguchi/],
  ['https://puzz.link/p?aqre/b/4/4/000000g', /variant rule on borders/],
  ['https://puzz.link/p?tilepaint/4/4/000000g12t11111111', /clues inside its board/],
  ['https://puzz.link/p?putteria/4/4/0000003u', /3 in r1c1 is not its region’s size/],
  ['https://puzz.link/p?suguru/5/4/0000000z', /has 20 cells, and the limit is 16/],
  [fpuzzles({ zipper: [{}] }), /the rule "zipper"/],
  [fpuzzles({ killercage: [{ cells: ['R5C1'], value: '1' }] }), /"R5C1"/],
  [fpuzzles({ size: 1e9 }), /"size" must be a whole number from 4 to 16/],
  [fpuzzles({ size: 6 }), /6 rows of 6 cells/],
  ['https://sudokupad.app/fpuzzglgXgpiBcA2ANCALhNAbO8QGEBDAMwEuACQNEIBGEVAJwFccwY0EQ', /damaged/],
  [fpuzzles().slice(0, -20), /damaged or cut short/],
  [fpuzzles({ title: 'a'.repeat(300_000) }), /unpacks to 300,\d+ characters.*limit is 200,000/],
  ['https://sudokupad.app/abc123', /short link/],
  [`https://sudokupad.app/scf${dataOf({})}`, /“scf” format/],
  [write('dimacs', stars), /DIMACS/],
])('a fault is named (%#)', (text, message) => {
  expect(read(text)).toEqual([{ error: expect.stringMatching(message), line: expect.any(Number) }])
})

test('whatever lz-string packs is unpacked', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'binary', minLength: 1 }), fc.nat(20), (text, repeats) => {
      const whole = text + text.slice(0, 3).repeat(repeats)
      expect(unpacked(packed(whole))).toBe(whole)
    }),
    { numRuns: 500 },
  ))

test('a mixed list keeps its titles, and a bad line spoils no other', () => {
  const text = [
    'Week one, from 12:30',
    '',
    'Monday',
    KEEN,
    `Tuesday: ${STARS}`,
    '3:f_5,a6a6a6',
    'nonsense',
    `- [Thursday](${fpuzzles()})`,
    '',
    'Friday’s board',
    'ABBC\nABBC\nAAAA\nAADD',
    '',
    `1. ${SOLO}`,
    '',
    'b_a_b_a,a7m12m3',
    'https://example.org/puzzle',
    `# ${KEEN}`,
  ]
  const outline = (entry) => entry.line ?? [entry.kind, entry.title]
  expect(read(text.join('\r\n')).map(outline)).toEqual([
    ['kenken', 'Monday'],
    ['queens', 'Tuesday'],
    6,
    7,
    ['sudoku', 'Thursday'],
    ['queens', 'Friday’s board'],
    ['sudoku', undefined],
    18,
    19,
  ])
})

test.each(['8x8:Hard', 'Set at 12:30', 'From https://example.org/today?n=4', 'Daily 7#2 again'])(
  'the title %s is no code',
  (title) => expect(read(`${title}\nABBC\nABBC\nAAAA\nAADD`)).toMatchObject([{ title }]),
)

const withCage = (cage) => ({
  ...threeCages,
  cages: threeCages.cages.with(1, { ...threeCages.cages[1], ...cage }),
})
const [caged] = read(KILLER)
const lone = [{ cells: [0], target: 1 }, { cells: [1], target: 2 }, ...caged.cages.slice(1)]

test.each([
  ['keen', withCage({ op: '?' }), /hidden operator: the cage at r2c1/],
  ['keen', withCage({ op: '-' }), /more than two cells/],
  ['keen', withCage({ target: null }), /no clue/],
  ['keen', withCage({ target: 2 ** 29 }), /as large as/],
  ['keen', withCage({ cells: [3, 6] }), /in no cage: r3c2/],
  ['keen', { ...threeCages, givens: [1, ...Array(8).fill(0)] }, /givens/],
  ['keen', { ...threeCages, size: 10 }, /above 9×9/],
  ['solo', { ...caged, cages: lone }, /one-cell cage/],
  ['solo', { ...classic(solved(12)), cages: lone }, /killer cages above 9×9/],
  ['solo', { ...four, regions: four.regions.with(1, 1) }, /unequal size/],
  ['puzzlink', board('ABBA/ABBC/CCCC/DDDD'), /split region: the purple region/],
  ['puzzlink', board('AAAA/AAAA/CCCC/DDDD'), /number of regions is 3/],
  ['puzzlink', stripes(4, { givens: [1] }), /given queens/],
  ['puzzlink', classic(solved(8)), /any size but 4, 6, 9 and 16/],
  ['puzzlink', caged, /killer cages/],
  ['fpuzzles', { ...four, cages: [{ cells: [0], target: null }] }, /no clue/],
  ['fpuzzles', { ...four, notes: 'a'.repeat(50_000) }, /notes of this length/],
  ['sudokupad', threeCages, /a KenKen puzzle/],
])('%s refuses what it cannot carry (%#)', (format, puzzle, message) => {
  expect(() => write(format, puzzle)).toThrow(message)
})

describe('sharing', () => {
  test.each([
    [stars, 'puzz.link/p?'],
    [threeCages, `keen.html#${KEEN}`],
    [caged, 'sudokupad.app/'],
  ])('a link opens as its puzzle (%#)', (puzzle, site) => {
    expect(linkOf(puzzle)).toContain(site)
    expect(read(linkOf(puzzle))).toEqual([puzzle])
  })

  test('where there can be no link, the reason is given', () => {
    expect(() => linkOf(blankPuzzle('pipes'))).toThrow('No link can carry a Pipes puzzle')
    expect(() => linkOf(withCage({ op: '?' }))).toThrow(/No link can carry a hidden operator/)
  })

  test('plain text is a grid where it can be, and then a code', () => {
    expect([stars, threeCages, caged].map(plainTextOf)).toEqual([
      'ABBC\nABBC\nAAAA\nAADD',
      KEEN,
      KILLER,
    ])
  })

  test.each(EACH_KIND)('the text of a $kind draft has its solutions', ({ drafts, bruteForce }) =>
    fc.assert(
      fc.property(drafts, (puzzle) => {
        const [back, ...others] = read(plainTextOf(puzzle))
        expect([sorted(bruteForce(back)), others]).toEqual([sorted(bruteForce(puzzle)), []])
      }),
      { numRuns: 25 },
    ),
  )
})
