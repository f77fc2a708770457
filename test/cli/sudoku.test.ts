import { afterEach, expect, test, vi } from 'vitest'
import { sudoku } from '@main/cli/sudoku'
import { provedVerdict } from '@main/engines/solutions'
import { encodingOf } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { scratch } from '../support/scratch'

afterEach(() => vi.restoreAllMocks())

async function run(flags) {
  const written = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    vi.spyOn(process[name], 'write').mockImplementation((text) => Boolean((written[name] += text)))
  }
  await sudoku({ seed: 1, ...flags })
  const status = process.exitCode ?? 0
  process.exitCode = undefined
  return { ...written, status }
}

const STARTER = '1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n'

test('prints one easy puzzle of rank 3, the same for the same seed', async () => {
  const result = await run({})
  const { rank, values } = JSON.parse(result.stdout)
  expect([rank, values.length, values.filter(Boolean).length]).toEqual([3, 81, 46])
  expect(await run({})).toEqual(result)
})

test.each([2, 3, 4])('prints an array of unique puzzles at rank %i', async (rank) => {
  const puzzles = JSON.parse((await run({ rank, count: 2, difficulty: 'hard' })).stdout)
  const verdicts = puzzles.map(({ values }) =>
    provedVerdict(encodingOf({ kind: 'sudoku', size: rank * rank, givens: values }), new Budget()),
  )
  expect(verdicts).toEqual(['unique', 'unique'])
})

test('prints a table for each puzzle', async () => {
  const { stdout } = await run({ rank: 2, count: 3, output: 'html' })
  expect([stdout.match(/<table>/g).length, stdout.match(/<td>/g).length]).toEqual([3, 48])
})

test('shows the grid before and after on standard error', async () => {
  const { stdout, stderr } = await run({ rank: 2, output: 'none', verbose: true })
  expect(stdout).toBe('')
  expect(stderr).toMatch(/before.*\n([1-4 ]{7}\n){4}\n.*after.*\n([1-4. ]{7}\n){4}/)
})

test('takes the rank from a starter', async () => {
  const { stdout } = await run({ starter: scratch().write('starter.txt', STARTER) })
  expect(JSON.parse(stdout).rank).toBe(2)
})

test.each([
  [STARTER, 3, /is a 4×4 grid, but rank 3 needs 9×9/],
  [STARTER.replace('1 2', '2 2'), 2, /line 1: .*row 1 repeats the digit 2/],
])('refuses a starter that does not fit (%#)', async (text, rank, reason) => {
  const result = await run({ rank, starter: scratch().write('starter.txt', text) })
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(reason) })
})

test('refuses a starter that is missing', async () => {
  const { status, stderr } = await run({ starter: scratch().path('missing.txt') })
  expect([status, stderr]).toEqual([2, expect.stringContaining('no such file')])
})
