import fc from 'fast-check'
import LZString from 'lz-string'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { readStarter } from '@main/formats'
import { toFpuzzles } from '@main/formats/codes/fpuzzles-json'
import { readScreenshot } from '@main/formats/screenshot'
import { puzzleSchema } from '@shared/puzzles/puzzle'
import { Random } from '@shared/base/random'
import { puzzleOf } from '@shared/puzzles/screenshot'
import { pictureOf } from '../formats/pictures'
import { SAMPLES } from '../formats/samples'
import { entries, read } from '../formats/support'

/** `npm run fuzz` makes the long run. A hang ends in the test's timeout, or never. */
const numRuns = Number(process.env.FUZZ_RUNS ?? 100)

const LONGEST_MESSAGE = 400

/** Any text gives valid puzzles, or short messages that point at one of its lines. */
function isAnswered(text) {
  const lines = text.split(/\r\n?|\n/).length
  const starter = readStarter(text)
  for (const entry of [...entries(text), ...('error' in starter ? [starter] : [])]) {
    const isSound = entry.puzzle
      ? v.is(puzzleSchema, entry.puzzle)
      : entry.error.length < LONGEST_MESSAGE && entry.line >= 1 && entry.line <= lines
    if (!isSound) throw new Error(`Unsound entry: ${JSON.stringify(entry).slice(0, 600)}`)
  }
}

const fuzz = (texts) => fc.assert(fc.property(texts, isAnswered), { numRuns })

const signs = fc.constantFrom(
  ...'0123456789abdgjkmsxyz_ \t\r\n,;:.-+*/|#%?&="\'()[]{}\\\0\uFEFF\uD800é🟥',
  ...['99999999999', '1e999', '-1', '..', 'null', '__proto__', 'constructor', '%E0', '\n\n'],
  ...['region(', '#const n=', '#const stars=', '[Puzzle]', 'https://', 'Puzzle,Solution'],
)
const noise = fc.array(signs, { maxLength: 4 }).map((pieces) => pieces.join(''))

const edit = fc.record({
  at: fc.noBias(fc.nat(9999)),
  cut: fc.oneof(fc.nat(2), fc.nat(200)),
  copies: fc.constantFrom(0, 0, 0, 1, 2, 50),
  insert: noise,
})

function edited(text, { at, cut, copies, insert }) {
  const start = Math.floor((at / 9999) ** 2 * text.length)
  const piece = text.slice(start, start + cut)
  return text.slice(0, start) + insert + piece.repeat(copies) + text.slice(start + cut)
}

const mutations = (sample) =>
  fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => edits.reduce(edited, sample))

test.each(Object.keys(SAMPLES))('damaged %s', (format) => {
  expect(read(SAMPLES[format]).filter(({ error }) => error)).toEqual([])
  fuzz(mutations(SAMPLES[format]))
})

test('random text', () =>
  fuzz(
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(signs, { maxLength: 300, size: 'max' }).map((pieces) => pieces.join('')),
      fc.json(),
    ),
  ))

test('formats run together', () => {
  const sample = fc.constantFrom(...Object.values(SAMPLES))
  fuzz(fc.array(sample, { minLength: 2, maxLength: 3 }).chain((texts) => mutations(texts.join(''))))
})

const link = (json) => `https://www.f-puzzles.com/?load=${LZString.compressToBase64(json)}`

/** Puts a value in place of one of those inside `json`. */
function grafted(json, steps, value) {
  const keys = typeof json === 'object' ? Object.keys(json ?? {}) : []
  if (steps.length === 0 || keys.length === 0) return value
  const key = keys[steps[0] % keys.length]
  return Object.assign(structuredClone(json), { [key]: grafted(json[key], steps.slice(1), value) })
}

const grafts = (json) =>
  fc
    .tuple(fc.array(fc.nat(99), { minLength: 1, maxLength: 6 }), fc.jsonValue({ maxDepth: 2 }))
    .map(([steps, value]) => JSON.stringify(grafted(json, steps, value)))

test('wrong values in valid JSON', () => {
  const inner = toFpuzzles(read(SAMPLES.fpuzzles)[0])
  fuzz(fc.oneof(grafts(JSON.parse(SAMPLES.regent)), grafts(inner).map(link)))
})

test.each([undefined, 70])('a damaged picture (JPEG quality %s)', (quality) => {
  const [puzzle] = read(SAMPLES.line)
  const { bytes } = pictureOf(puzzle, new Random(1), { pitch: 20, quality })
  const isAnsweredPicture = async (text) => {
    const answer = await readScreenshot(Buffer.from(text, 'latin1')).catch((error) => error)
    if (answer instanceof Error) expect(answer.message).toMatch(/picture|Queens board/)
    else expect(v.is(puzzleSchema, puzzleOf(answer))).toBe(true)
  }
  const damaged = mutations(bytes.toString('latin1'))
  return fc.assert(fc.asyncProperty(damaged, isAnsweredPicture), { numRuns: numRuns / 4 })
})

const LONG = 200_000

test.each([
  ...['1', '1 ', '1,', ' ', '\n', ',', '"', '[', '{"a":', '%*', 'a.', '1:a ', '?a=b&', '/1', '_'],
  ...['region(', 'region (a', 'http://', 'sudokupad.app/', 'load=a ', '.html#1', '-', '🟥'],
])('a flood of %j', (unit) => {
  const flood = unit.repeat(LONG / unit.length)
  for (const start of ['', '3:', 'https://puzz.link/p?', `${SAMPLES.keen}\n`]) {
    isAnswered(start + flood)
  }
})

test.each([
  '999999999:a_,a1',
  '99999x99999:z',
  'https://puzz.link/p?starbattle/999999999/999999999/1/0',
  'https://puzz.link/p?sudoku/999999999/999999999/z',
  link('{"size":999999999,"grid":[]}'),
  '999999999, 999999999\n0, 0, 1',
  'region(a, (1..999999999,1..999999999)).',
  '#const n=999999999.\n#const stars=1.',
  '{"rank":999999999,"values":[]}',
  '{"kind":"kenken","size":999999999,"cages":[]}',
])('a huge size is refused, not allocated (%#)', (text) => {
  expect(read(text)).toEqual([{ error: expect.stringMatching(/\d{9}/), line: 1 }])
})
