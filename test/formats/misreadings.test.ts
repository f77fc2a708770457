import LZString from 'lz-string'
import { describe, expect, test } from 'vitest'
import { collect } from '@main/formats/collect'
import { Random } from '@shared/base/random'
import { range } from '@shared/base/lists'
import { classic, read, solved } from './support'

const refusal = (cause) => [expect.objectContaining({ error: expect.stringMatching(cause) })]

const four = classic([1, ...Array(15).fill(0)])
const grid = range(4).map((r) => range(4).map((c) => (r + c ? {} : { value: 1, given: true })))
const dataOf = (keys) => LZString.compressToBase64(JSON.stringify({ size: 4, grid, ...keys }))

const WITH_GIVENS = ['suguru', 'ripple', 'cojun', 'renban']

test.each([
  ['https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQ', /cut short/],
  ['https://example.org/penpa-edit/#m=solve&p=7VRNb9s4EL37VwQ', /Penpa\+/],
  ['https://example.org/Interactive-Sudoku-Solver/?q=.Lockout~4~R1C1~R1C2', /ISS’s rule "Lockout"/],
  ['.Cage~7~R1C1~R1C2\n.~R2C2_4_5', /given pencil marks \(at r2c2\)/],
  ['pzprv3.1\r\nsudoku\r\n4\r\n1 . . .\r\n. . . .\r\n. . 2 .\r\n. . . .', /pzprv3/],
  ['https://puzz.link/p?lits/4/4/pq02jg', /wall inside a region \(between r1c1 and r1c2\)/],
  [`https://sudokupad.app/fpuz${dataOf({})}${'A'.repeat(400_000)}`, /limit of 400,000/],
  ['t = [[0,1,0,2],[2,3,1,1],[1,0,3,0],[3,2,2,3]]', /too scattered.*--kind queens/],
  ['1,,,\n,n/a,2,\n,3,,\n,,,4', /r2c2 has "n\/a"/],
  [',1,,3\n,#REF!,,\n,3,,1\n,,4,', /r2c2 has "#REF!"/],
])('a refusal has its true cause (%#)', (text, cause) => expect(read(text)).toEqual(refusal(cause)))

test('a wall inside a region is a warning where it changes nothing', () =>
  expect(collect('https://puzz.link/p?norinori/4/4/pq02jg')).toMatchObject({
    puzzles: [{ kind: 'norinori' }],
    warnings: [expect.stringMatching(/wall inside a region/)],
  }))

test('a link is read on any host, at any likely length, and under another name', () => {
  const random = new Random(1)
  const successMessage = range(9000)
    .map(() => random.next().toString(36).slice(2, 5))
    .join(' ')
  const long = `https://sudokupad.app/fpuz${dataOf({ successMessage })}`
  expect(long.length).toBeGreaterThan(20_000)
  const hosted = [`play/fpuzzles`, '?load=', '#fpuz'].map(
    (at) => `https://example.org/${at}${dataOf({})}`,
  )
  expect([long, ...hosted].flatMap((link) => read(link))).toEqual(Array(4).fill(four))
  expect(read('https://puzz.link/p?hakyukoka/4/4/9n8rigk14h32k')).toMatchObject([
    { kind: 'ripple' },
  ])
})

test('a Sudoku that never gives one digit is no Queens board', () => {
  const givens = solved(9).map((digit, cell) => (digit === 2 || cell % 3 === 0 ? 0 : digit))
  const start = range(9).map((row) => givens.slice(9 * row, 9 * row + 9))
  expect(read(JSON.stringify({ start }))).toEqual([classic(givens)])
})

test('scattered regions are read where they are called regions', () =>
  expect(read('areas = [[0,1,0,2],[2,3,1,1],[1,0,3,0],[3,2,2,3]]')).toMatchObject([
    { kind: 'queens' },
  ]))

test('cages may list their cells by number', () =>
  expect(read('3\n7#0-1-2-4#+\n12#3-6-7#*\n2#5-8#-')).toMatchObject([
    { size: 3, cages: [{ cells: [0, 1, 2, 4], op: '+', target: 7 }, { op: '*' }, { op: '-' }] },
  ]))

test('givens and a layout are a jigsaw', () => {
  const [givens, layout] = [
    '1.....2.....3.....4.....5...........',
    'AAAABBAACBBBDCCCCBDDDCEEDDFEEEFFFFFE',
  ]
  const jigsaw = { kind: 'sudoku', givens: [...givens].map((cell) => Number(cell) || 0) }
  const regions = [...layout].map((letter) => letter.charCodeAt(0) - 65)
  const order = [...new Set(regions)]
  const expected = [{ ...jigsaw, size: 6, regions: regions.map((each) => order.indexOf(each)) }]
  expect(read(`${givens} ${layout}`)).toEqual(expected)
  expect(read(`${layout},${givens}`)).toEqual(expected)
  const grids = [layout, givens].map((cells) => cells.match(/.{6}/g).join('\n')).join('\n\n')
  expect(read(grids)).toMatchObject([{ kinds: ['sudoku', ...WITH_GIVENS] }])
  expect(read(grids, { kind: 'sudoku' })).toEqual(expected)
})

describe('regions with givens', () => {
  const REGIONS = ['AABBC', 'AABBC', 'DDEEC', 'DDEEC']
  const text = (...grids) => grids.map((rows) => rows.join('\n')).join('\n\n')
  const sheet = (...rows) => rows.map((row) => [...row].join(',').replaceAll('.', '')).join('\r\n')
  const suguru = (source) => read(source, { kind: 'suguru' })
  const GAP = '.....'

  describe.each([
    [['1...2', GAP, '.3...', '...4.']],
    [[GAP, '1...2', '.3...', '...4.']],
    [['1...2', '.3...', '...4.', GAP]],
  ])('%j', (givens) => {
    const clean = suguru(text(REGIONS, givens))
    test.each([
      text([...REGIONS, ...givens]),
      text(givens, REGIONS),
      text(REGIONS, givens, ['Solution', '12122', '34341', '12123', '34344']),
      sheet(...REGIONS, GAP, ...givens),
      sheet(...givens, GAP, ...REGIONS),
      sheet(...[...REGIONS, GAP, ...givens].map((row) => `.${row}`)),
    ])('reads as the clean file, and asks for its kind (%#)', (source) => {
      expect(clean).toMatchObject([{ width: 5, height: 4 }])
      expect(suguru(source)).toEqual(clean)
      expect(read(source)).toMatchObject([{ kinds: WITH_GIVENS }])
    })

    test('two boards in one sheet', () => {
      const board = [...REGIONS, GAP, ...givens]
      expect(suguru(sheet(...board, GAP, ...board))).toEqual([...clean, ...clean])
    })

    test('grids that do not match get one refusal', () => {
      expect(suguru(text(REGIONS, givens.toSpliced(2, 1)))).toEqual(refusal(/5×3.*5×4/))
      expect(suguru(text(['CEDED', ...REGIONS], givens))).toEqual(refusal(/5×4.*5×5/))
      expect(suguru(text(givens))).toEqual(refusal(/no grid of regions/))
    })
  })
})
