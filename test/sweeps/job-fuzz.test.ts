import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dispatch, validated } from '@main/app/dispatch'
import { runInline } from '@main/jobs/inline'
import { REQUESTS } from '@shared/protocol/ipc'
import { JOB_INPUTS } from '@shared/jobs/jobs'
import { EACH_KIND } from '../contract/fixtures'

/** `npm run fuzz` makes the long run. */
const numRuns = Number(process.env.FUZZ_RUNS ?? 100)

const junk = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    1,
    2,
    7,
    31,
    1e9,
    0.5,
    NaN,
    '',
    '__proto__',
    [],
    [0, 0],
    [999],
    {},
  ),
  fc.anything({ maxDepth: 2, withMap: true, withTypedArray: true, withSparseArray: true }),
)

/** The value with one part, found by following `steps` into it, replaced. */
function damaged(value, [step, ...steps], replacement) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : []
  if (step === undefined || keys.length === 0) return replacement
  const key = keys[step % keys.length]
  return Object.assign(structuredClone(value), { [key]: damaged(value[key], steps, replacement) })
}

const damage = (values) =>
  fc
    .tuple(values, fc.array(fc.nat(999), { minLength: 1, maxLength: 4 }), junk)
    .map((parts) => damaged(...parts))

const puzzles = fc
  .oneof(...EACH_KIND.map(({ drafts }) => drafts))
  .map((puzzle) => ({ ...puzzle, locked: [0] }))
  .chain((puzzle) =>
    fc.oneof(
      fc.constant(puzzle),
      fc.array(fc.nat(5)).map((pinned) => ({ ...puzzle, pinned })),
    ),
  )

test('any request is refused with a short message, or reaches its handler', () => {
  const handlers = Object.fromEntries(Object.keys(REQUESTS).map((name) => [name, () => name]))
  const names = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...Object.keys(REQUESTS)) }, junk)
  const payloads = puzzles.map((puzzle) => ({
    puzzle,
    pack: { title: '', puzzles: [puzzle] },
    askWhere: true,
    format: 'svg',
  }))
  return fc.assert(
    fc.asyncProperty(names, fc.oneof(junk, damage(payloads)), async (name, payload) => {
      const outcome = await dispatch(handlers, name, payload)
      if ('value' in outcome) expect(outcome.value).toBe(name)
      else expect(outcome.error).toMatch(/^Invalid request: [^]{1,400}$/)
    }),
    { numRuns: 10 * numRuns },
  )
})

const PUZZLE_JOBS = [
  'check',
  'grade',
  'hint',
  'explain',
  'repair',
  'strokes',
  'complete',
  'tune',
  'redundant',
]

test.each(PUZZLE_JOBS)('whatever passes the schema of %s gets an answer', async (job) => {
  const options = { engine: 'auto', limit: 2, keep: 2, timeoutMs: 20 }
  const rest = {
    options,
    timeoutMs: 20,
    seed: 1,
    direction: 'harder',
    entries: [[0, 1]],
    values: [],
    notes: [],
  }
  let answered = 0
  await fc.assert(
    fc.asyncProperty(fc.oneof(puzzles, damage(puzzles)), async (puzzle) => {
      let input
      try {
        input = validated(JOB_INPUTS[job], { ...rest, puzzle })
      } catch (error) {
        return void expect(error.message).toMatch(/^Invalid request: /)
      }
      expect(await runInline(job, input)).toBeTypeOf('object')
      answered++
    }),
    { numRuns },
  )
  // About half are undamaged, so a schema that refused them all must not pass.
  expect(answered).toBeGreaterThan(0.3 * numRuns)
})
