import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { strFromU8, unzipSync } from 'fflate'
import { imageDimensionsFromData } from 'image-dimensions'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { blankPuzzle, transformed } from '@shared/puzzles/puzzle'
import { EACH_KIND, FIXTURES } from '../contract/fixtures'
import { generated, pageTexts, poppler } from '../publish/support'
import { CLI, regent } from '../support/cli'
import { scratch } from '../support/scratch'

const { queens, kenken } = FIXTURES
const ONE_OF_EACH = EACH_KIND.map(({ unique }) => unique)

function exported(name, puzzles, ...flags) {
  const path = scratch().path(name)
  return { path, ...regent(['export', '-', '-o', path, ...flags], puzzles) }
}

describe('preflight', () => {
  test.each(['pdf', 'html', 'zip', 'png', 'svg'])('stops a .%s unless forced', (ending) => {
    const files = scratch()
    const path = files.write(`out.${ending}`, 'precious')
    const puzzles = [queens.unique, queens.multiple, kenken.none, blankPuzzle('queens')]
    const refused = regent(['export', '-', '-o', path], puzzles)
    expect(refused).toMatchObject({ status: 1, stdout: '' })
    expect(refused.stderr).toMatch(/error: puzzle 2 .*more than one solution/)
    expect(refused.stderr).toMatch(/error: puzzle 3 .*no solution/)
    expect(refused.stderr).toMatch(/error: puzzle 4 .*unpainted/)
    expect(readFileSync(path, 'utf8')).toBe('precious')
    expect(regent(['export', '-', '-o', path, '--force'], puzzles).status).toBe(0)
    expect(readFileSync(path).length).toBeGreaterThan(1000)
    expect(readdirSync(files.folder)).toEqual([`out.${ending}`])
  })

  test('stops a unique puzzle that is not finished, and one that was not proved', () => {
    const [whole] = generated('kenken', '--size=4')
    const drafts = whole.cages.map((_, i) => ({ ...whole, cages: whole.cages.toSpliced(i, 1) }))
    const verdicts = regent(['check', '-', '--json'], drafts).json()
    const draft = drafts.find((_, i) => verdicts[i].verdict === 'unique')
    expect(exported('a.pdf', [draft])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/no cage/),
    })
    const hurried = exported(
      'a.pdf',
      generated('queens', '--size=12', '--stars=2'),
      '--timeout=0.000001',
    )
    expect(hurried).toMatchObject({ status: 1, stderr: expect.stringMatching(/not proved/) })
  })

  test('only warns of duplicates, guessing and characters that the font lacks', () => {
    const twin = { ...transformed(queens.unique, { mirrored: true, turns: 1 }), title: 'Ωж 漢' }
    const inkala =
      '800000000003600000070090200050007000000045700000100030001000068008500010090000400'
    const sudoku = { kind: 'sudoku', size: 9, givens: [...inkala].map(Number) }
    const { status, stderr } = exported('a.pdf', [queens.unique, twin, sudoku])
    expect(status).toBe(0)
    expect(stderr).toMatch(/warning: puzzle 2 .*duplicate of puzzle 1/)
    expect(stderr).toMatch(/warning: puzzle 2 .*lacks 漢 in its title/)
    expect(stderr).toMatch(/warning: puzzle 3 .*needs guessing/)
  })
})

describe('a book', () => {
  test('of five puzzles, four to a page, has two puzzle pages and five answers', () => {
    const puzzles = generated('queens', '--size=6', '--count=5', '--difficulty=easy')
    const { path, ...result } = exported('Five.pdf', puzzles, '--per-page=4', '--trim=a4')
    expect(result).toMatchObject({
      status: 0,
      stdout: '',
      stderr: 'warning: The book has 6 pages; a paperback needs at least 24\n',
    })
    expect(poppler('pdfinfo', path)).toMatch(/595 x 842 pts/)
    const [title, rules, first, second, answers, ...rest] = pageTexts(path)
    expect(rest.map((page) => page.trim())).toEqual([''])
    expect(title).toMatch(/Five\s+5 puzzles · Easy/)
    expect(rules).toMatch(/one queen in every row/)
    expect(first.match(/\d/g).join('')).toBe('125534553')
    expect(first.match(/Easy +Answer on page 5/g)).toHaveLength(4)
    expect(second.match(/\d/g).join('')).toBe('554')
    const references = [...answers.matchAll(/(\d) +page (\d)/g)].map(([, ...pair]) => pair.join())
    expect(references).toEqual(['1,3', '2,3', '3,3', '4,3', '5,4'])
  })

  test('is vector, embeds its fonts, and keeps titles as text', () => {
    const titles = ['Λαβύρινθος', 'Головоломка', '=SUM(A1) <b>', 'Łódź’s 12:30 -> 9×9']
    const { path } = exported(
      'a.pdf',
      titles.map((title, i) => ({ ...ONE_OF_EACH[i], title })),
    )
    const rowsOf = (...call: [string, ...string[]]) =>
      poppler(...call)
        .trim()
        .split('\n')
        .slice(2)
    expect(rowsOf('pdfimages', '-list', path)).toEqual([])
    expect(rowsOf('pdffonts', path)).toEqual(
      Array(2).fill(expect.stringMatching(/Inter.* yes +yes +yes/)),
    )
    const text = pageTexts(path).join()
    for (const words of [...titles, 'Calcudoku']) expect(text).toContain(words)
    expect(text).not.toContain('KenKen')
  })

  test('prints the answer that an independent search finds', () => {
    const { path } = exported('a.pdf', [FIXTURES.sudoku.unique], '--no-page-numbers')
    const digits = pageTexts(path).at(-1).replace(/\D/g, '')
    expect(digits).toBe(`1${FIXTURES.sudoku.bruteForce(FIXTURES.sudoku.unique)[0].join('')}`)
  })

  test('leaves out what it is told to, and owns up to a forced answer', () => {
    const bare = ['title-page', 'rules', 'difficulty', 'page-numbers', 'answers'].map(
      (part) => `--no-${part}`,
    )
    const pages = pageTexts(exported('a.pdf', [kenken.unique], ...bare, '--trade-names').path)
    expect(pages.map((page) => page.match(/[a-z]+/gi))).toEqual([['KenKen'], null])
    const forced = exported('a.pdf', [queens.multiple, queens.none], '--force')
    expect(pageTexts(forced.path).at(-1)).toMatch(/One of several.*No answer/)
  })

  test('in black and white has no colour, and no ink in the margins or the gutter', () => {
    const { path } = exported('a.pdf', ONE_OF_EACH, '--monochrome', '--per-page=4')
    const [width, height] = [432, 648]
    // The last page may be blank, to make the count even.
    const pages = pageTexts(path).filter((text, i, all) => text.trim() || i < all.length - 1)
    pages.forEach((_, i) => {
      const page = String(i + 1)
      const pixels = execFileSync('pdftoppm', ['-r', '72', '-f', page, '-l', page, path]).subarray(
        -3 * width * height,
      )
      const [left, right] = i % 2 === 0 ? [27, 18] : [18, 27]
      const count = { inked: 0, coloured: 0, outside: 0 }
      for (let at = 0; at < width * height; at++) {
        const [r, g, b] = pixels.subarray(3 * at, 3 * at + 3)
        const [x, y] = [at % width, Math.floor(at / width)]
        if (r < 255) count.inked++
        if (r !== g || g !== b) count.coloured++
        if (r < 255 && (x < left || x >= width - right || y < 18 || y >= height - 18))
          count.outside++
      }
      expect(count).toEqual({ inked: expect.toSatisfy((n) => n > 500), coloured: 0, outside: 0 })
    })
  })
})

describe('images', () => {
  test.each(['png', 'svg'])('a zip of %s keeps awkward titles as text', (format) => {
    const titles = ['../../up\\and:out', '=1+1', '<script>alert(1)</script>', '𝒳'.repeat(300)]
    const puzzles = titles.map((title, i) => ({
      ...ONE_OF_EACH[i],
      title,
      notes: '@a,"b"\nc',
      date: '2027-03-01',
    }))
    const files = unzipSync(readFileSync(exported('a.zip', puzzles, '--images', format).path))
    const { data: rows } = Papa.parse<Record<string, string>>(strFromU8(files['manifest.csv']), {
      header: true,
      skipEmptyLines: true,
    })
    expect(rows.map(({ title }) => title)).toEqual(titles.with(1, "'=1+1"))
    expect(rows[0]).toMatchObject({ number: '1', verdict: 'unique', notes: '\'@a,"b"\nc' })
    expect(Number(rows[0].score)).toBeGreaterThanOrEqual(1)
    expect(rows[0].solution).toMatch(/^\d+( \d+)+$/)
    expect(rows[0].date).toBe('2027-03-01')
    const names = rows.flatMap(({ puzzle, answer }) => [puzzle, answer])
    expect(Object.keys(files).sort()).toEqual([...names, 'manifest.csv'].sort())
    for (const name of names) {
      expect(name).toMatch(new RegExp(`^(puzzles|answers)/00\\d[^/\\\\:<>]+\\.${format}$`))
      expect(Buffer.byteLength(name)).toBeLessThan(255)
      expect(strFromU8(files[name].subarray(0, 200), true)).toContain(
        format === 'png' ? 'PNG' : '<svg',
      )
    }
    expect(new Set(names.map((name) => Buffer.from(files[name]).toString('hex'))).size).toBe(8)
  })

  test.skipIf(spawnSync('unzip').error)('unzip gives files the names in the manifest', () => {
    const titles = ['Crème brûlée', 'Задача 漢字', 'שלום 🙂', 'Plain']
    const puzzles = titles.map((title, i) => ({ ...ONE_OF_EACH[i], title }))
    const { folder, path } = scratch()
    const env = { ...process.env, LC_ALL: 'C.UTF-8' }
    execFileSync('unzip', ['-q', exported('a.zip', puzzles).path, '-d', folder], { env })
    const { data: rows } = Papa.parse<Record<string, string>>(
      readFileSync(path('manifest.csv'), 'utf8'),
      { header: true, skipEmptyLines: true },
    )
    const names = titles.map((title, i) => `00${i + 1} ${title}.png`)
    expect(readdirSync(path('puzzles')).sort()).toEqual(names)
    const listed = rows.flatMap(({ puzzle, answer }) => [puzzle, answer])
    expect(listed.map((name) => statSync(path(name)).mode & 0o777)).toEqual(Array(8).fill(0o644))
  })

  test('several puzzles share one image, up to a limit', () => {
    const sizeOf = (count) =>
      imageDimensionsFromData(readFileSync(exported('a.png', ONE_OF_EACH.slice(0, count)).path))
    expect(sizeOf(4).width).toBe(sizeOf(2).width)
    expect(sizeOf(4).height).toBeGreaterThan(1.8 * sizeOf(2).height)
    const titled = ONE_OF_EACH.map((puzzle) => ({ ...puzzle, title: '<script>' }))
    expect(readFileSync(exported('a.svg', titled).path, 'utf8')).not.toContain('script')
    const { status, stderr, path } = exported('a.png', Array(101).fill(queens.unique))
    expect([status, existsSync(path)]).toEqual([1, false])
    expect(stderr).toMatch(/at most 100 puzzles.*\.zip/)
  })
})

test.each([
  ['a.docx', [], /must end in \.pdf/],
  ['a.pdf', ['--per-page=3'], /1, 2, 4 or 6/],
  ['a.pdf', ['--trim=1x1'], /from 4 to 20 inches/],
  ['a.pdf', ['--cover=a.jpg'], /must end in \.pdf/],
  ['a.zip', ['--layout=worksheet'], /only with an output that ends in \.pdf/],
  ['a.pdf', ['--layout=worksheet', '--cover=c.pdf'], /has no cover/],
  ['a.pdf', ['missing.json'], /could not read missing\.json/],
])('export to %s with %j is a wrong call', (name, flags, message) => {
  const { status, stderr, path } = exported(name, [queens.unique], ...flags)
  expect([status, existsSync(path)]).toEqual([2, false])
  expect(stderr).toMatch(message)
})

test.each(['pdf', 'zip'])('an interrupted .%s leaves the old file as it was', async (ending) => {
  const files = scratch()
  const input = files.write('in.json', Array(3000).fill(kenken.unique))
  const path = files.write(`out.${ending}`, 'precious')
  const child = spawn(process.execPath, [CLI, 'export', input, '-o', path])
  // The warnings of duplicates come between the preflight and the drawing.
  await once(child.stderr, 'data')
  await setTimeout(700)
  child.kill('SIGINT')
  expect(await once(child, 'exit')).toEqual([130, null])
  expect(readFileSync(path, 'utf8')).toBe('precious')
  expect(readdirSync(files.folder).sort()).toEqual(['in.json', `out.${ending}`])
})
