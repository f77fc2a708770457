import { readFileSync } from 'node:fs'
import { createCanvas, loadImage } from 'canvas'
import { expect, test } from 'vitest'
import { drawBoard, sceneFor } from '@shared/puzzles/draw'
import { FIXTURES } from '../contract/fixtures'
import { board } from '../kinds/queens/fixture'
import { hasPoppler, poppler } from '../publish/support'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

const [NAVY, PINK] = ['#102a43', '#ff69b4']
const { unique } = FIXTURES.queens
const [first, second] = new Set<number>(unique.regions)
const coloured = { ...unique, colours: { [first]: NAVY, [second]: PINK } }

function exported(name) {
  const path = scratch().path(name)
  expect(regent(['export', '-', '-o', path], [coloured]).status).toBe(0)
  return path
}

const coloursIn = (pen, ...box) => {
  const pixels = new Uint32Array(pen.getImageData(...box).data.buffer)
  const hex = (abgr) => [0, 8, 16].map((by) => ((abgr >> by) & 255).toString(16).padStart(2, '0'))
  return [...new Set(pixels)].map((abgr) => `#${hex(abgr).join('')}`)
}

async function coloursOfImage(path) {
  const image = await loadImage(readFileSync(path))
  const pen = createCanvas(image.width, image.height).getContext('2d')
  pen.drawImage(image, 0, 0)
  return coloursIn(pen, 0, 0, image.width, image.height)
}

const BOTH = expect.arrayContaining([NAVY, PINK])

test('chosen colours reach PNG, SVG and the playable page', async () => {
  expect(await coloursOfImage(exported('a.png'))).toEqual(BOTH)
  for (const name of ['a.svg', 'a.html']) {
    const text = readFileSync(exported(name), 'utf8').toLowerCase()
    expect(text.match(/#[\da-f]{6}/g)).toEqual(BOTH)
  }
})

test.skipIf(!hasPoppler)('chosen colours reach a PDF', () => {
  const pdf = exported('a.pdf')
  const fills = poppler('pdftocairo', '-svg', pdf, '-').matchAll(/rgb\((.*?)\)/g)
  const byte = (share) =>
    Math.round(parseFloat(share) * 2.55)
      .toString(16)
      .padStart(2, '0')
  expect([...fills].map(([, rgb]) => `#${rgb.split(',').map(byte).join('')}`)).toEqual(BOTH)
})

const { regions } = board('AAAB/ABBB/CCCC/DDDD')
const colours = { 0: NAVY, 1: '#000000' }

test.each([
  { kind: 'queens', size: 4, regions, colours, givens: [0] },
  { kind: 'sudoku', size: 4, regions, colours, givens: regions.map((_, cell) => +(cell === 0)) },
  { kind: 'norinori', width: 4, height: 4, regions, colours },
])('a dark $kind board is drawn exactly, with light marks and walls', (puzzle) => {
  const pen = createCanvas(400, 400).getContext('2d')
  drawBoard(sceneFor(pen, puzzle, 100), puzzle)
  expect(coloursIn(pen, 120, 20, 60, 60)).toEqual([NAVY])
  expect(coloursIn(pen, 299, 20, 2, 60)).toEqual(['#ffffff'])
  expect(coloursIn(pen, 20, 20, 60, 60).includes('#ffffff')).toBe('givens' in puzzle)
})
