import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { EACH_KIND } from '../contract/fixtures'
import { queensFixture, stripes } from '../kinds/queens/fixture'
import { regent } from '../support/cli'

const ROOT = resolve(import.meta.dirname, '../..')
const { unique, multiple, none } = queensFixture

/** Runs a module of its own, which must end by itself, and gives the value that `body` returns. */
function script(body, data = {}) {
  const source = `import * as regent from 'regent'
    const { ${Object.keys(data)} } = ${JSON.stringify(data)}
    console.log(JSON.stringify(await (async () => { ${body} })()))`
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--expose-gc', '--input-type=module'],
    {
      cwd: ROOT,
      input: source,
      encoding: 'utf8',
      timeout: 60_000,
    },
  )
  expect([status, stderr]).toEqual([0, ''])
  return JSON.parse(stdout)
}

test('calls that overlap each give what their command prints', () => {
  const puzzles = [...EACH_KIND.map((fixture) => fixture.unique), multiple, none]
  const commands = ['check', 'grade', 'explain', 'repair']
  const results = script(
    'return Promise.all(commands.map((name) => Promise.all(puzzles.map((p) => regent[name](p)))))',
    { commands, puzzles },
  )
  const untimed = (list) => list.map(({ ms, ...rest }) => rest)
  for (const [i, name] of commands.entries()) {
    const printed = regent([name, '-', ...(name === 'repair' ? [] : ['--json'])], puzzles).json()
    expect(untimed(results[i])).toEqual(untimed(printed))
  }
})

test('a seed gives the command’s puzzles, and they survive writing and reading', () => {
  const [made, again] = script(`
    const made = await regent.generate({ kind: 'kenken', size: 4, count: 3, seed: 5, operators: '+' })
    return [made, await regent.read(await regent.write(made, 'regent'))]`)
  const flags = 'generate kenken --size 4 --count 3 --seed 5 --operators +'
  expect(made).toEqual(regent(flags.split(' ')).json())
  expect(again).toEqual(made)
})

test('an abort rejects its own call with its reason, and no other', () => {
  const outcomes = script(
    `const signal = AbortSignal.timeout(300)
    const calls = [
      regent.check(loose, { limit: 1e12, signal }),
      regent.generate({ kind: 'queens', size: 30, difficulty: 'insane', count: 50, signal }),
      regent.grade(unique, { signal: AbortSignal.abort() }),
      regent.check(unique),
    ]
    return (await Promise.allSettled(calls)).map(({ value, reason }) => value?.verdict ?? reason.name)`,
    { loose: stripes(30), unique },
  )
  expect(outcomes).toEqual(['TimeoutError', 'TimeoutError', 'AbortError', 'unique'])
})

test('a timeout signal that only the call holds outlives the collection of garbage', () => {
  const reason = script(`
    setInterval(gc, 20).unref()
    const request = { kind: 'queens', size: 30, difficulty: 'insane', count: 500 }
    return regent.generate({ ...request, signal: AbortSignal.timeout(300) }).catch(({ name }) => name)`)
  expect(reason).toBe('TimeoutError')
})

test('a batch holds up no other call, and one signal serves many with no warning', () => {
  const verdicts = script(
    `const stop = new AbortController()
    const { signal } = stop
    regent.generate({ kind: 'queens', size: 30, difficulty: 'insane', count: 50, jobs: 8, signal }).catch(() => {})
    const results = await Promise.all(Array.from({ length: 30 }, () => regent.check(unique, { signal })))
    stop.abort()
    return results.map(({ verdict }) => verdict)`,
    { unique },
  )
  expect(verdicts).toEqual(Array(30).fill('unique'))
})

test('every engine runs with no Electron, and changes nothing of the process', () => {
  const [verdict, before, after] = script(
    `const v8 = await import('node:v8')
    const state = () => [v8.cachedDataVersionTag(), Object.keys(globalThis), process.exitCode,
      ['SIGINT', 'SIGTERM', 'uncaughtException', 'unhandledRejection'].map((name) => process.listenerCount(name))]
    const before = state()
    const { verdict, disagreements } = await regent.check(unique, { engine: 'all' })
    return [[verdict, disagreements, process.versions.electron], before, state()]`,
    { unique },
  )
  expect(verdict).toEqual(['unique', [], null])
  expect(after).toEqual(before)
})

test('a wrong call is rejected with its cause', () => {
  const messages = script(
    `const calls = [
      regent.check({ kind: 'queens', size: 4, regions: [] }),
      regent.check(unique, { engine: 'steam' }),
      regent.check(unique, { timout: 1 }),
      regent.grade(unique, { signal: new AbortController() }),
      regent.read('hello there'),
      regent.write([unique], 'keen'),
      regent.generate({ kind: 'pipes', size: 5, stars: 2 }),
    ]
    return (await Promise.allSettled(calls)).map(({ reason }) => reason.message)`,
    { unique },
  )
  expect(messages).toEqual(
    [/"regions"/, /steam/, /timout/, /AbortSignal/, /line 1/, /keen/i, /stars/].map((cause) =>
      expect.stringMatching(cause),
    ),
  )
})
