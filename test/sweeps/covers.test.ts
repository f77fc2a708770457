import { existsSync, readFileSync } from 'node:fs'
import { createCanvas, loadImage } from 'canvas'
import { describe, expect, test } from 'vitest'
import { readFace } from '@main/publish/faces'
import { generated, hasPoppler, poppler } from '../publish/support'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

const FONT = readFileSync('resources/fonts/LilitaOne.ttf')
const puzzles = generated('queens', '--size=7', '--count=8')

function artwork(width, height) {
  const pen = createCanvas(width, height).getContext('2d')
  pen.fillStyle = '#20a060'
  pen.fillRect(0, 0, width, height)
  return pen.canvas.encodeSync('png')
}

function exported(cover, flags, files = scratch()) {
  const pack = files.write('in.regent', {
    format: 'regent-pack',
    version: 1,
    title: 'Evenings',
    puzzles,
  })
  const run = regent([
    'export',
    pack,
    '-o',
    files.path('out.pdf'),
    '--cover',
    files.path(cover),
    ...flags,
  ])
  return { ...run, file: files.path(cover), files }
}

async function pixelsIn(file) {
  const image = await loadImage(file)
  const pen = createCanvas(image.width, image.height).getContext('2d')
  pen.drawImage(image, 0, 0)
  return { pen, size: [image.width, image.height] }
}

test.each([
  [1838, 2775, 'front', false],
  [1838, 2775, 'wrap', true],
  [900, 2775, 'front', true],
])('artwork of %i × %i on the %s: a warning is %s', async (width, height, span, isWarned) => {
  const files = scratch()
  const flags = [
    '--cover-art',
    files.write('art.png', artwork(width, height)),
    '--cover-art-span',
    span,
  ]
  const { stderr, file } = exported('front.png', flags, files)
  expect(/artwork has only \d+ dpi/.test(stderr)).toBe(isWarned)
  const { pen, size } = await pixelsIn(file)
  expect(size).toEqual([1800, 2700])
  const [red, green] = pen.getImageData(5, 2690, 1, 1).data
  expect([red < 40, green > 150]).toEqual([true, true])
})

test.each([
  ['--cover-art', FONT, 'damaged or cut short'],
  ['--cover-art', artwork(20_001, 1), 'the limit is'],
  ['--cover-font', artwork(9, 9), 'is not a .ttf'],
  ['--cover-font', FONT.subarray(0, 9000), 'damaged'],
  ['--cover-font', Buffer.alloc(11 * 2 ** 20), 'limit of 10 MB'],
])('a bad file for %s is refused, and nothing is written: %#', (flag, bytes, reason) => {
  const files = scratch()
  const { status, stderr } = exported('cover.pdf', [flag, files.write('own.bin', bytes)], files)
  expect([status, existsSync(files.path('out.pdf'))]).toEqual([2, false])
  expect(stderr).toMatch(new RegExp(`own.bin: .*${reason}`))
})

test('a font whose licence forbids embedding is refused', async () => {
  const font = Buffer.from(FONT)
  font.writeUInt16BE(2, font.readUInt32BE(font.indexOf('OS/2') + 8) + 8)
  await expect(readFace(font)).rejects.toThrow('does not let it be embedded')
})

test('the chosen board leads, and is shown part solved unless that is switched off', () => {
  const [first, other, bare] = [['1'], ['5'], ['5', '--no-cover-solved']].map((flags) =>
    readFileSync(exported('front.png', ['--cover-boards', ...flags]).file).toString('base64'),
  )
  expect(new Set([first, other, bare]).size).toBe(3)
  expect(exported('cover.pdf', ['--cover-boards=2, 9']).stderr).toContain('There is no puzzle 9')
})

describe.skipIf(!hasPoppler)('in the PDF', () => {
  test('the setter’s font is embedded, with a word on what it lacks, and the badge has the volume', () => {
    const files = scratch()
    const flags = ['--cover-font', files.write('own.ttf', FONT), '--volume=Ж2']
    const { file, stderr } = exported('cover.pdf', flags, files)
    expect(poppler('pdffonts', file)).toMatch(/LilitaOne .* yes yes/)
    expect(poppler('pdftotext', file, '-')).toMatch(/VOLUME[^]*Ж2/)
    expect(stderr).toMatch(/Lilita One.* lacks Ж in the cover’s title/)
  })

  test.each([[], ['--large-print']])(
    'boards fill the back of an 8.5 × 11 in book %s',
    async (...flags) => {
      const { file, files } = exported('cover.pdf', ['--trim=8.5x11', ...flags])
      poppler('pdftoppm', '-png', '-r', '10', '-singlefile', file, files.path('small'))
      const { pen } = await pixelsIn(files.path('small.png'))
      const { data } = pen.getImageData(0, 0, 85, 110)
      expect(
        data.filter((level, i) => i % 4 === 0 && level > 90).length / (85 * 110),
      ).toBeGreaterThan(0.33)
    },
  )
})
