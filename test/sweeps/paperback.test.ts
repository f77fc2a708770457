import { existsSync, readFileSync } from 'node:fs'
import { createCanvas } from 'canvas'
import { expect, test } from 'vitest'
import { EACH_KIND, FIXTURES } from '../contract/fixtures'
import { generated, pageTexts, poppler } from '../publish/support'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

const sizeOf = (pdf) =>
  poppler('pdfinfo', pdf)
    .match(/([\d.]+) x ([\d.]+) pts/)
    .slice(1)
    .map(Number)

function halfClearPicture() {
  const canvas = createCanvas(40, 30)
  Object.assign(canvas.getContext('2d'), { fillStyle: '#f008' }).fillRect(5, 5, 20, 20)
  return canvas.toDataURL('image/png')
}

function exported(pack, ...flags) {
  const files = scratch()
  const input = files.write('in.regent', {
    format: 'regent-pack',
    version: 1,
    title: 'Evenings',
    ...pack,
  })
  const paths = flags.map((flag) => (flag.endsWith('.pdf') ? files.path(flag) : flag))
  return { path: files.path, ...regent(['export', input, '-o', files.path('out.pdf'), ...paths]) }
}

test('a pack’s own book has every part, in order, with true page references and no transparency', () => {
  const book = {
    subtitle: 'For the fireside',
    copyright: '© The Club',
    isbn: '978-0-306-40615-7',
    introduction: 'Welcome in.',
    closing: 'Good night.',
    ownRules: { Queens: 'Keep the ladies apart.' },
    picture: halfClearPicture(),
    hints: true,
    pageNumbers: true,
  }
  const puzzles = EACH_KIND.map(({ unique }, i) => ({
    ...unique,
    chapter: i % 2 ? 'Odd' : 'Even',
    memo: 'Secret',
  }))
  const { path, status } = exported({ book, puzzles })
  expect(status).toBe(0)
  const pages = pageTexts(path('out.pdf'))
  const pageWith = (words) => pages.findIndex((page) => words.test(page)) + 1
  const order = [
    /For the fireside/,
    /© The Club\s+ISBN 978/,
    /Contents/,
    /Welcome in/,
    /ladies apart/,
    /^\s*1\s+Even\s+Puzzles/,
    /^\s*2\s+Odd\s+Puzzles/,
    /^\s*Hints/,
    /^\s*Answers/,
    /Good night/,
  ].map(pageWith)
  expect(order).toEqual([...new Set(order)].filter(Boolean).sort((a, b) => a - b))
  const [even, odd, hints, answers] = order.slice(5)
  expect(pages[2]).toMatch(
    new RegExp(`Even +${even}\\b.*Odd +${odd}\\b.*Hints +${hints}\\b.*Answers +${answers}\\b`, 's'),
  )
  expect([even % 2, odd % 2]).toEqual([1, 1])
  expect(pages.join()).toMatch(/Example/)
  expect(pages.join()).not.toContain('Secret')
  expect(poppler('pdfimages', '-list', path('out.pdf')).trim().split('\n').slice(2)).toEqual([
    expect.stringMatching(/^ +1 +0 image +40 +30/),
  ])
  expect(readFileSync(path('out.pdf'), 'latin1')).not.toMatch(/\/SMask|\/(ca|CA) 0?\./)
})

test('a flag that is not given leaves the pack’s choice alone', () => {
  const { path } = exported(
    { book: { titlePage: false, trim: '5x8', rules: false }, puzzles: [FIXTURES.queens.unique] },
    '--no-answers',
  )
  expect([pageTexts(path('out.pdf')).length, ...sizeOf(path('out.pdf'))]).toEqual([2, 360, 576])
})

test('and one that is given overrules it, either way', () => {
  const pack = { book: { answers: false, largePrint: true }, puzzles: [FIXTURES.queens.unique] }
  const pdf = exported(pack, '--answers', '--no-large-print').path('out.pdf')
  expect([pageTexts(pdf).findLast((page) => page.trim()), ...sizeOf(pdf)]).toEqual([
    expect.stringMatching(/^\s*Answers/),
    432,
    648,
  ])
})

test.each([
  ['white', 0.002252, 30],
  ['cream', 0.0025, 90],
  ['colour', 0.002347, 90],
])('a cover on %s paper has the spine for its pages', (paper, thickness, count) => {
  const puzzles = generated('queens', '--size=7', `--count=${count}`)
  const { path, stderr } = exported(
    { book: { blurb: 'Buy me.' }, puzzles },
    '--per-page=1',
    '--cover',
    'cover.pdf',
    `--paper=${paper}`,
    ...(paper === 'cream' ? ['--greys'] : []),
  )
  expect(stderr).toBe('')
  const { length } = pageTexts(path('out.pdf'))
  const [width, height] = sizeOf(path('cover.pdf'))
  expect(width).toBe(Math.round(72 * (12.25 + length * thickness)))
  expect(height / 72).toBeCloseTo(9.25, 3)
  const text = poppler('pdftotext', path('cover.pdf'), '-')
  expect(text).toContain('Buy me.')
  expect(text.match(/Evenings/g)).toHaveLength(length >= 100 ? 3 : 2)
})

test('six puzzles make one worksheet, whose key is a file apart', () => {
  const puzzles = generated('kenken', '--size=4', '--count=6')
  const { path, stderr } = exported({ puzzles }, '--layout=worksheet', '--answers-to', 'key.pdf')
  expect(stderr).toBe('')
  const [sheets, keys] = ['out.pdf', 'key.pdf'].map((name) => pageTexts(path(name)))
  expect(sheets).toEqual([
    expect.stringMatching(/Evenings\s+Name\s+Date.*from 1 to 4.*\n +5 +6\n/s),
  ])
  expect(keys).toEqual([expect.stringMatching(/Evenings\s+Answers/)])
})

test('no file is written if one of them cannot be', () => {
  const { path, status } = exported(
    { puzzles: [FIXTURES.queens.unique] },
    '--cover',
    'in.regent/cover.pdf',
  )
  expect([status === 0, existsSync(path('out.pdf'))]).toEqual([false, false])
})
