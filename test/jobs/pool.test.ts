import { resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { Pool } from '@main/jobs/pool'
import { checkPuzzle } from '@shared/check'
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
  ['hoards', /crashed \(.*memory/],
  ['hangs', /time ran out/],
])('a worker that %s gives unknown and is replaced', async (title, reason) => {
  const check = checker(UNRELIABLE)
  expect(await check({ title }, { timeoutMs: title === 'hangs' ? 20 : 1e6 })).toMatchObject({
    verdict: 'unknown',
    stopped: expect.stringMatching(reason),
  })
  expect((await check({})).verdict).toBe('unique')
})

test('an idle worker ends, and the next job starts another', async () => {
  const check = checker(UNRELIABLE, { idleMs: 20 })
  const threadOf = async () => (await check({})).threadId
  const [first, second] = [await threadOf(), await threadOf()]
  await setTimeout(100)
  expect([second, await threadOf()]).toEqual([first, first + 1])
})
