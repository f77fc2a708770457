import { mkdirSync, readFileSync, renameSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { imageDimensionsFromData } from 'image-dimensions'
import { describe, expect, test } from 'vitest'
import { transformed } from '@shared/puzzles/puzzle'
import { generated, hasPoppler, pageTexts } from '../publish/support'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

const queens = generated('queens', '--size=6', '--count=4')
const packOf = (puzzles, more = {}) => ({
  format: 'regent-pack',
  version: 1,
  title: 'One',
  ...more,
  puzzles,
})
const dated = (...days) => days.map((day, i) => ({ ...queens[i], date: `2020-03-0${day}` }))
const jsonIn = (path) => JSON.parse(readFileSync(path, 'utf8'))

describe('earlier packs', () => {
  test('generate avoids their puzzles, however they are turned', () => {
    const turned = queens.map((puzzle) => transformed(puzzle, { mirrored: true, turns: 1 }))
    const earlier = scratch().write('one.regent', packOf(turned))
    const again = generated('queens', '--size=6', '--count=4', '--avoid', earlier)
    expect(again).toHaveLength(4)
    for (const puzzle of again) expect(queens).not.toContainEqual(puzzle)
  })

  test('a repeat stops an export, and is placed, though the folder has moved', () => {
    const files = scratch()
    mkdirSync(files.path('old'))
    files.write('old/one.regent', packOf(queens.slice(0, 3)))
    files.write('old/two.regent', packOf([queens[3], queens[1]], { earlier: ['one.regent'] }))
    renameSync(files.path('old'), files.path('new'))
    const { status, stderr } = regent([
      'export',
      files.path('new/two.regent'),
      '-o',
      files.path('a.json'),
    ])
    expect(stderr).toMatch(/error: puzzle 2 .*duplicate of puzzle 2 of “One” \(one.regent\)/)
    expect(status).toBe(1)
    regent([
      'convert',
      files.path('new/two.regent'),
      '--to=regent',
      '-o',
      files.path('copy.regent'),
    ])
    expect(jsonIn(files.path('copy.regent')).earlier).toEqual(['new/one.regent'])
  })

  test('one that is missing or damaged is never passed over', () => {
    const files = scratch()
    const pack = files.write('two.regent', packOf(queens, { earlier: ['gone.regent'] }))
    const missing = regent(['export', pack, '-o', files.path('a.json')])
    expect([missing.status, missing.stderr]).toEqual([
      1,
      expect.stringMatching(/gone.regent could not be read/),
    ])
    const damaged = files.write('one.regent', packOf([queens[0], { kind: 'queens', size: 3 }]))
    const { status, stdout } = regent(['generate', 'queens', '--size=6', '--avoid', damaged])
    expect([status, stdout]).toEqual([2, ''])
  })
})

test('a feed has all that an app needs up to a day, and ids outlast a correction', () => {
  const files = scratch()
  const pack = files.write(
    'a.regent',
    packOf(dated(1, 2, 3).map((each) => ({ ...each, memo: 'secret', tags: ['secret'] }))),
  )
  function feed() {
    expect(
      regent(['export', pack, '--until=2020-03-02', '-o', files.path('feed.json')]).status,
    ).toBe(0)
    return jsonIn(files.path('feed.json'))
  }
  const first = feed()
  expect(JSON.stringify(first)).not.toContain('secret')
  expect(first.puzzles.map(({ date }) => date)).toEqual(['2020-03-01', '2020-03-02'])
  const { id, solution, difficulty, score, colours } = first.puzzles[0]
  expect([solution.length, typeof difficulty, typeof score, Object.keys(colours).length]).toEqual([
    6,
    'string',
    'number',
    6,
  ])
  const stored = jsonIn(pack)
  expect(stored.puzzles[0]).toMatchObject({ id, memo: 'secret' })
  stored.puzzles[0].regions = queens[3].regions
  files.write('a.regent', stored)
  expect(feed().puzzles[0]).toMatchObject({ id, regions: queens[3].regions })
})

test('the preflight warns of a date used twice and of a gap, and images take dates and a size', () => {
  const files = scratch()
  const flags = [
    '--image-names=date',
    '--image-size=300',
    '--no-answers',
    '-o',
    files.path('a.zip'),
  ]
  const { status, stderr } = regent(['export', '-', ...flags], dated(1, 2, 2, 5))
  expect(status).toBe(0)
  expect(stderr).toMatch(
    /2020-03-02 is used twice, by puzzles 2 and 3.*from 2020-03-03 to 2020-03-04/s,
  )
  const images = Object.entries(unzipSync(readFileSync(files.path('a.zip')))).filter(([name]) =>
    name.endsWith('.png'),
  )
  expect(images.map(([name]) => /2020-03-0(\d)/.exec(name)[1])).toEqual(['1', '2', '2', '5'])
  expect(imageDimensionsFromData(images[0][1])).toMatchObject({ width: 300, height: 300 })
})

test('a site’s words stay text, and its links are the web’s', () => {
  const files = scratch()
  const site = {
    description: '"><script>alert(1)</script>',
    linkAddress: 'javascript:alert(1)',
    address: 'example.com/a/',
  }
  const flags = ['-o', files.path('a.html'), '--preview-to', files.path('my preview.png')]
  const { stderr } = regent(['export', files.write('a.regent', packOf(queens, { site })), ...flags])
  const html = readFileSync(files.path('a.html'), 'utf8')
  expect(stderr).toContain('is not a web address')
  expect(html).not.toMatch(/<script>alert|javascript:alert/)
  expect(html).toContain('og:image" content="https://example.com/a/my%20preview.png"')
  expect(imageDimensionsFromData(readFileSync(files.path('my preview.png')))).toMatchObject({
    width: 1200,
    height: 630,
  })
})

describe.skipIf(!hasPoppler)('books', () => {
  function printed(pack, ...flags) {
    const files = scratch()
    expect(
      regent(['export', files.write('a.regent', pack), '-o', files.path('a.pdf'), ...flags]).status,
    ).toBe(0)
    return pageTexts(files.path('a.pdf')).join('\n')
  }

  test('each edition has its own ISBN, and never another’s', () => {
    const pack = packOf(queens, {
      book: { isbn: '9780306406157' },
      editions: [{ edition: 'Large', largePrint: true, isbn: '9781861972712' }],
    })
    expect(printed(pack)).toContain('9780306406157')
    expect(printed(pack, '--edition=large').match(/978\d+/g)).toEqual(['9781861972712'])
    expect(printed(pack, '--large-print')).not.toContain('978')
  })

  test('the strategy chapter has the techniques that the puzzles use, and no other', () => {
    const used = new Set(
      regent(['grade', '-', '--json'], queens)
        .json()
        .flatMap(({ steps }) => steps.map(({ technique }) => technique)),
    )
    const lines = printed(packOf(queens), '--strategy')
      .split('\n')
      .map((line) => line.trim())
    const all = regent(['techniques', 'queens', '--json'])
      .json()
      .map(({ technique }) => technique)
    expect(new Set(all.filter((name) => lines.includes(name)))).toEqual(used)
  })

  test('a booklet names a variant by its rules, and has them and the points beside it', () => {
    const [dots] = generated('sudoku', '--size=6', '--constraints=white-dot')
    const text = printed(
      packOf([{ ...dots, points: 35 }, queens[0]]),
      '--rules-beside',
      '--points',
      '--no-rules',
    ).replace(/\s+/g, ' ')
    expect(text).toMatch(/White dot Sudoku.*35 points.*Not all possible white dots are given/)
  })
})
