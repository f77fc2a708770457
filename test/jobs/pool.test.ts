import { resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { explainWith, gradeWith, repairWith } from '@main/api/operations'
import { Pool } from '@main/jobs/pool'
import { runInHalves } from '@shared/jobs/batch'
import { checkPuzzle } from '@shared/jobs/check'
import { queensFixture, stripes } from '../kinds/queens/fixture'

const REAL = resolve(import.meta.dirname, '../../out/main/worker.js')
const UNRELIABLE = resolve(import.meta.dirname, 'unreliable-worker.mjs')

function checker(script, options = {}) {
  const pool = new Pool(1, { script, ...options })
  onTestFinished(() => pool.close())
  const usual = { engine: 'auto', limit: 2, keep: 2, timeoutMs: 1e6 }
  return (puzzle, options = {}, control = {}) =>
    checkPuzzle(pool.run, { puzzle, options: { ...usual, ...options } }, control)
}

test('cancelling an endless count keeps what was proved and frees the worker', async () => {
  const check = checker(REAL)
  const controller = new AbortController()
  const control = { signal: controller.signal, onProgress: () => controller.abort() }
  const endless = check(stripes(30), { limit: 1e12 }, control)
  const next = check(queensFixture.unique)
  expect(await endless).toMatchObject({ verdict: 'multiple', exact: false, stopped: 'cancelled' })
  expect((await next).verdict).toBe('unique')
})

test.each([
  ['throws', /crashed \(boom\)/],
  ['exits', /crashed \(exit code 3\)/],
  ['hoards', /memory ran out/],
  ['swells', /memory ran out/],
  ['hangs', /time ran out/],
  ['nests', /answer could not be read/],
])('a worker that %s gives unknown and is replaced', async (title, reason) => {
  const check = checker(UNRELIABLE)
  expect(await check({ title }, { timeoutMs: title === 'hangs' ? 20 : 1e6 })).toMatchObject({
    verdict: 'unknown',
    stopped: expect.stringMatching(reason),
  })
  expect((await check({})).verdict).toBe('unique')
})

test('grade, explain and repair give what they have when their worker overruns', async () => {
  const pool = new Pool(1, { script: UNRELIABLE })
  onTestFinished(() => pool.close())
  const obstacles = []
  const options = { timeout: 0.01, onObstacle: (text) => obstacles.push(text) }
  const hangs = { title: 'hangs' }
  const stalls = (report) => ({ title: 'stalls', report })
  expect(await gradeWith(pool.run, hangs, options)).toMatchObject({
    verdict: 'unknown',
    difficulty: null,
    stopped: 'time ran out',
  })
  expect((await explainWith(pool.run, hangs, options)).verdict).toBe('unknown')
  const proved = { verdict: 'none', text: 'Two givens clash.' }
  expect(await explainWith(pool.run, stalls(proved), options)).toEqual(proved)
  const best = { suggestions: [{ puzzle: queensFixture.unique }] }
  expect(await repairWith(pool.run, stalls(best), options)).toEqual(queensFixture.unique)
  expect(await repairWith(pool.run, hangs, options)).toBeNull()
  expect(obstacles).toEqual(['No repair was found: time ran out.'])
})

test('a repair that first tries to finish the board has one time limit for both', async () => {
  const limits = []
  async function run(_, { timeoutMs }) {
    limits.push(timeoutMs)
    await setTimeout(20)
    return { suggestions: [] }
  }
  await repairWith(run, stripes(4), { difficulty: 'easy', timeout: 60 })
  expect(limits[0]).toBe(60_000)
  expect(limits[1]).toBeLessThan(59_990)
})

test('an idle worker ends, and the next job starts another', async () => {
  const check = checker(UNRELIABLE, { idleMs: 20 })
  const threadOf = async () => (await check({})).threadId
  const [first, second] = [await threadOf(), await threadOf()]
  await setTimeout(100)
  expect([second, await threadOf()]).toEqual([first, first + 1])
})

test('a job that cannot be sent fails, and the next one runs', async () => {
  const check = checker(UNRELIABLE)
  expect((await check({ title: Symbol() })).stopped).toMatch(/could not be cloned/)
  expect((await check({})).verdict).toBe('unique')
})

test('closing a pool fails the jobs that wait as well as the one that runs', async () => {
  const pool = new Pool(1, { script: UNRELIABLE })
  const input = { puzzle: { title: 'hangs' }, options: { timeoutMs: 1e6 } }
  const jobs = Promise.allSettled([1, 2, 3].map(() => pool.run('check', input)))
  pool.close()
  expect((await jobs).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected'])
})

test('a batch that fails loses only the item at fault', async () => {
  let calls = 0
  async function double(items) {
    if (items.includes(5) || ++calls % 4 === 1) throw new Error('crashed')
    return items.map((item) => 2 * item)
  }
  const results = await runInHalves([1, 2, 3, 4, 5, 6, 7], double, new AbortController().signal)
  expect(results).toEqual([2, 4, 6, 8, undefined, 12, 14])
})
