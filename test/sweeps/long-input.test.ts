import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { collect } from '@main/formats/collect'
import { range } from '@shared/base/lists'
import { queensFixture } from '../kinds/queens/fixture'
import { CLI, jsonLines, regent } from '../support/cli'
import { scratch } from '../support/scratch'

const boards = (count) => range(count).map((i) => ({ ...queensFixture.unique, title: `Nº ${i} ♛` }))

function started(words) {
  const child = spawn(process.execPath, [CLI, ...words.split(' ')])
  onTestFinished(() => void child.kill('SIGKILL'))
  // The command may end before it has taken all of its input.
  child.stdin.on('error', () => {})
  return { child, errors: text(child.stderr), ended: once(child, 'close') }
}

const LINE = '12....1..1.34..1\n'
const GRID = `\n${'ABCDEFGHIJKLMNOP\n'.repeat(16)}`

test.each([
  ['JSON lines with faults', `${jsonLines(boards(3000))}\n{"kind"\r\n`.repeat(2)],
  [
    'an array with a puzzle to a line',
    `[\n${boards(3000)
      .map((b) => JSON.stringify(b))
      .join(',\n')}\n]`,
  ],
  ['lines, then grids', `${LINE.repeat(15_415)}${GRID.repeat(600)}\n12.\n`],
  ['lines, then blank lines', LINE.repeat(7000) + ' \n'.repeat(100_000)],
])('a long input reads as it would whole: %s', (_, input) => {
  const { puzzles, faults } = collect(input)
  const { stdout, stderr } = regent(['check', '-'], input)
  expect(stdout.match(/^standard input #/gm)).toHaveLength(puzzles.length)
  expect(stdout.match(/Nº \d+ ♛/g) ?? []).toEqual(puzzles.flatMap(({ title }) => title ?? []))
  expect(stderr).toBe(faults.map((fault) => `regent: standard input, ${fault}\n`).join(''))
})

test('every bad line of a long list is reported, wherever a batch ends', () => {
  const { stdout, stderr } = regent(
    'convert - --to line'.split(' '),
    `${LINE}${LINE}no good\n`.repeat(12_000),
  )
  expect([stdout, stderr.match(/is not a board/g).length]).toEqual(['', 12_000])
})

test('check answers before its input has ended', async () => {
  const { child } = started('check - --json')
  child.stdin.write(jsonLines(boards(3000)))
  const [first] = await once(child.stdout, 'data')
  expect(String(first)).toMatch(/^\{"verdict":"unique"/)
})

test.each(['check -', 'generate queens --size 8 --count 1000000'])(
  '%s ends quietly when its reader goes away',
  async (words) => {
    const { child, errors, ended } = started(words)
    child.stdin.end(jsonLines(boards(20_000)))
    await once(child.stdout, 'data')
    child.stdout.destroy()
    expect([await ended, await errors]).toEqual([[0, null], ''])
  },
)

test('Ctrl-C leaves whole lines, which are the start of the run', async () => {
  const batch = 'generate queens --size 8 --seed 4 --count'
  const { child, errors, ended } = started(`${batch} 1000000`)
  let output = ''
  child.stdout.on('data', (piece) => (output += piece)).once('data', () => child.kill('SIGINT'))
  expect(await ended).toEqual([130, null])
  const made = output.split('\n').length - 1
  expect(await errors).toBe(`regent: stopped after ${made} of 1000000\n`)
  expect(output).toBe(regent(`${batch} ${made}`.split(' ')).stdout)
})

test('Ctrl-C saves what is finished to the output file', async () => {
  const path = scratch().path('kept.regent')
  const { child, errors, ended } = started(`generate queens --size 8 --count 1000000 -o ${path}`)
  setTimeout(() => child.kill('SIGINT'), 4000)
  expect(await ended).toEqual([130, null])
  const { puzzles } = JSON.parse(readFileSync(path, 'utf8'))
  expect(await errors).toContain(`stopped after ${puzzles.length} of`)
})
