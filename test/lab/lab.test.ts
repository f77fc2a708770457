import { expect, test } from 'vitest'
import Papa from 'papaparse'
import { disagreementsAmong } from '@shared/lab/agreement'
import { runExperiment } from '@shared/lab/experiment'
import { disagreementsIn } from '@shared/lab/results'
import { compare, summarize } from '@shared/lab/statistics'
import { describeAgreement, failuresIn, summaryTable } from '@shared/lab/tables'
import { consensusOf, describeConsensus, verifyPuzzle } from '@shared/lab/verify'
import { CANCELLED, ENGINE_NAMES, TIMED_OUT, unknownJudgement } from '@shared/puzzles/verdict'
import { labFile } from '@main/publish/lab-files'
import { stripes } from '../kinds/queens/fixture'

const unique = (ms = 1, solution = [1]) => ({
  verdict: 'unique',
  count: 1,
  exact: true,
  solutions: [solution],
  ms,
})
const multiple = (count, exact) => ({ ...unique(), verdict: 'multiple', count, exact })
const none = { verdict: 'none', count: 0, exact: true, solutions: [], ms: 1 }
const timeout = unknownJudgement(TIMED_OUT, 100)
const oneSoFar = { ...timeout, count: 1, solutions: [[1]] }

test.each([
  [unique(), unique(), []],
  [unique(), timeout, []],
  [unique(), oneSoFar, []],
  [multiple(9, true), multiple(4, false), []],
  [multiple(9, false), multiple(4, false), []],
  [unique(), none, ['a says unique, but b says none']],
  [unique(), multiple(2, false), ['a says unique, but b says multiple']],
  [unique(), unique(1, [2]), ['a and b give different solutions']],
  [unique(1, [2]), oneSoFar, ['a and b give different solutions']],
  [multiple(4, true), multiple(9, true), ['a counts exactly 4 solutions, but b found 9']],
  [multiple(4, true), multiple(9, false), ['a counts exactly 4 solutions, but b found 9']],
  [none, oneSoFar, ['a counts exactly 0 solutions, but b found 1']],
])('pair %# of answers is compared in either order', (a, b, expected) => {
  const answers = [
    { engine: 'a', ...a },
    { engine: 'b', ...b },
  ]
  expect(disagreementsAmong(answers)).toEqual(expected)
  expect(disagreementsAmong(answers.toReversed())).toEqual(expected)
})

const verifyWith = (answerOf) =>
  verifyPuzzle(async (_, { options }) => answerOf(options.engine), stripes(4), {})

test('one wrong engine leaves the verdict unknown, and a timeout does not', async () => {
  const disputed = await verifyWith((engine) => (engine === 'sat' ? none : unique()))
  expect(disputed.disagreements).toHaveLength(ENGINE_NAMES.length - 1)
  expect(consensusOf(disputed)).toMatchObject({ verdict: 'unknown', solutions: [] })

  const lone = await verifyWith((engine) => (engine === 'sat' ? unique() : timeout))
  expect(consensusOf(lone).verdict).toBe('unique')
  expect(describeConsensus(lone)).toMatch(/not verified/)
})

/** Each puzzle carries the answers that `auto` and `sat` are to give, a repeat at a time. */
function experiment(scripts, control = {}) {
  const labPuzzles = scripts.map(({ size = 4, ...script }, i) => ({
    puzzle: stripes(size, script),
    source: 'pack',
    number: i + 1,
  }))
  const run = async (_, { puzzle, options }) => puzzle[options.engine].shift()
  const plan = { labPuzzles, engines: ['auto', 'sat'], repeats: 2, timeoutMs: 100 }
  return runExperiment(run, plan, control)
}

const times = (...list) => list.map((ms) => unique(ms))

const mixed = () =>
  experiment([
    { size: 10, auto: times(5, 5), sat: [timeout, unique(130)] },
    { auto: times(2, 4), sat: times(5, 7), title: '=1+1, "é"' },
    { auto: times(6, 8), sat: [unique(9), timeout] },
  ])

test('statistics are by size, and leave out timeouts and late answers', async () => {
  const results = await mixed()
  expect(summarize(results)).toMatchObject([
    { size: '4×4', engine: 'auto', finished: 4, mean: 5, variance: expect.closeTo(20 / 3) },
    { size: '4×4', engine: 'sat', finished: 3, timeouts: 1, mean: 7, variance: 4, deviation: 2 },
    { size: '10×10', engine: 'auto', mean: 5, deviation: 0 },
    { size: '10×10', engine: 'sat', finished: 0, timeouts: 2, mean: null, variance: null },
  ])
  expect(summaryTable(results).rows[3].slice(1, 3)).toEqual(['sat', 'timeout'])
  expect(describeAgreement(results)).toBe('The engines agree on 3 puzzles')
})

test('a difference covers only the puzzles that both engines always finished', async () => {
  const results = await mixed()
  expect(compare(results, ['sat', 'auto'])).toMatchObject([
    { puzzles: 1, leftOut: 1, first: 6, second: 3, percent: 100 },
    { puzzles: 0, leftOut: 1, percent: null },
  ])
  expect(compare(results, ['auto', 'sat'])[0].percent).toBe(-50)
})

test('a wrong repeat is a disagreement, and a crash is a failure', async () => {
  const crash = unknownJudgement('out of memory')
  const results = await experiment([{ auto: [unique(), none], sat: [crash, crash] }])
  expect(disagreementsIn(results)).toContain('pack #1: auto says unique, but auto says none')
  expect(describeAgreement(results)).toBe('The engines disagree on 1 of 1 puzzle')
  expect(failuresIn(results)).toEqual(['sat failed: out of memory'])
  expect(summarize(results)[1]).toMatchObject({ failures: 2, timeouts: 0, mean: null })
})

test('cancelling keeps the runs that had ended, and not the one cut short', async () => {
  const controller = new AbortController()
  const results = await experiment([{ auto: times(1), sat: [unknownJudgement(CANCELLED)] }], {
    signal: controller.signal,
    onProgress: () => controller.abort(),
  })
  expect(results).toMatchObject({ complete: false, puzzles: [{ runs: [{ engine: 'auto' }] }] })
  expect(describeAgreement(results)).toMatch(/none was cross-checked/)
})

test('CSV keeps titles as text, figures as figures and timeouts blank', async () => {
  const results = await mixed()
  const rows = (...args) =>
    Papa.parse(labFile(...args), { header: true, skipEmptyLines: true }).data
  const runs = rows('runs', results)
  expect(runs).toHaveLength(12)
  expect(runs[1]).toMatchObject({ engine: 'sat', outcome: 'timeout', ms: '' })
  expect(runs[4].title).toBe(`'=1+1, "é"`)
  expect(rows('csv', results, ['auto', 'sat'])[0]).toMatchObject({ 'sat ms': '6', percent: '-50' })
})

test('charts are drawn even when every run timed out', async () => {
  const results = await experiment([{ auto: [timeout, timeout], sat: [timeout, timeout] }])
  for (const pair of [undefined, ['sat', 'auto']]) {
    expect(labFile('svg', results, pair)).toMatch(/<svg viewBox[^]*<path/)
    expect(labFile('svg', results, pair)).not.toMatch(/NaN/)
  }
})
