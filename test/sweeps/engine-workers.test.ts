import { afterAll, describe, expect, test } from 'vitest'
import { Pool } from '@main/jobs/pool'
import { checkPuzzle } from '@shared/jobs/check'
import { range } from '@shared/base/lists'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { pipes } from '../kinds/pipes/fixture'
import { queensFixture, stripes } from '../kinds/queens/fixture'
import { regent } from '../support/cli'

const pool = new Pool(1)
afterAll(() => pool.close())

const ENDLESS = stripes(12)

/** One route that winds through every tile. */
const snake = (size) =>
  pipes(
    range(size)
      .map(() => `L${'I'.repeat(size - 2)}L`)
      .join('/'),
  )

describe.each(ENGINE_NAMES.filter((name) => name !== 'auto'))('%s on a worker', (engine) => {
  const usual = { engine, limit: 2, keep: 2, timeoutMs: 1e6 }
  const check = (puzzle, options = {}, control = {}) =>
    checkPuzzle(pool.run, { puzzle, options: { ...usual, ...options } }, control)

  test('stops when cancelled, and then takes another puzzle', async () => {
    const controller = new AbortController()
    const control = { signal: controller.signal, onProgress: () => controller.abort() }
    expect(await check(ENDLESS, { limit: 1e12 }, control)).toMatchObject({
      verdict: 'multiple',
      exact: false,
      stopped: 'cancelled',
    })
    expect((await check(queensFixture.unique)).verdict).toBe('unique')
  })

  test('stops when time runs out, and claims no more than it proved', async () => {
    const judgement = await check(ENDLESS, { limit: 1e12, timeoutMs: 100 })
    expect(judgement).toMatchObject({ exact: false, stopped: 'time ran out' })
    expect(judgement.verdict).toBe(judgement.count > 1 ? 'multiple' : 'unknown')
  })

  test('follows a long route', async () => {
    const { verdict, solutions } = await check(snake(41))
    expect([verdict, solutions[0].length]).toEqual(['unique', 41 * 41])
  })

  test('lets the command line print only its result, and exit', () => {
    const run = regent(['check', '-', '--json', '--engine', engine], [queensFixture.unique])
    expect(run).toMatchObject({ status: 0, stderr: '' })
    expect(run.json()).toMatchObject([{ verdict: 'unique' }])
  })
})
