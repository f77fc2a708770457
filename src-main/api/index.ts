import { availableParallelism } from 'node:os'
import * as v from 'valibot'
import { listed } from '@shared/base/words'
import { describeIssue, wholeNumber } from '@shared/board/fields'
import { generateBatch } from '@shared/jobs/batch'
import { KIND_NAMES } from '@shared/kinds'
import { TEXT_FORMAT_NAMES } from '@shared/puzzles/format-names'
import { generateRequestSchema } from '@shared/puzzles/generation'
import { fileText, packSchema } from '@shared/puzzles/pack'
import { puzzleSchema } from '@shared/puzzles/puzzle'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { Pool } from '@main/jobs/pool'
import { batchFor, checkWith, explainWith, gradeWith, repairWith } from './operations'
import type {
  Cancellable,
  CheckOptions,
  GenerateOptions,
  ReadOptions,
  RepairOptions,
  Timed,
  WriteOptions,
} from './options'
import type { CheckResult, ExplainResult, Format, GradeResult, Puzzle } from './results'

export type * from './options'
export type * from './results'

/** Threads start when needed and never keep the process alive. A few long calls hold up no short one. */
const pool = new Pool(Math.max(4, availableParallelism()), { idleMs: 10_000 })

const choice = <T extends string>(choices: readonly T[]) =>
  v.picklist(choices, ({ received }) => `must be ${listed(choices, 'or')}, not ${received}`)

const optionsSchema = v.partial(
  v.object({
    timeout: v.custom(
      (seconds) => typeof seconds === 'number' && seconds > 0,
      'must be a number of seconds above 0',
    ),
    engine: choice([...ENGINE_NAMES, 'all']),
    kind: choice(KIND_NAMES),
    limit: wholeNumber(1),
    count: wholeNumber(1),
    jobs: wholeNumber(1),
    first: wholeNumber(0),
  }),
)

function valid<T>(what: string, schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const parsed = v.safeParse(schema, value, { abortEarly: true })
  if (!parsed.success) throw new TypeError(`Invalid ${what}: ${describeIssue(parsed.issues[0])}`)
  return parsed.output
}

const validPuzzle = (puzzle: unknown) => valid('puzzle', puzzleSchema, puzzle)

/** Once the signal is aborted, its reason takes the place of any result or error. */
async function call<T>(options: Cancellable, work: () => Promise<T>): Promise<T> {
  valid('options', optionsSchema, options)
  options.signal?.throwIfAborted()
  return work().finally(() => options.signal?.throwIfAborted())
}

/** Every puzzle in a text of any readable format. Rejects if any of it cannot be read. */
export function read(text: string, options: ReadOptions = {}): Promise<Puzzle[]> {
  return call(options, async () => {
    const input = { text: valid('text', fileText, text), kind: options.kind }
    const { puzzles, faults, warnings } = await pool.run('read', input, options)
    if (faults.length > 0) throw new Error(faults.join('\n'))
    for (const warning of warnings) options.onWarning?.(warning)
    return puzzles
  })
}

/** Rejects if the format cannot carry all of the puzzles. */
export function write(
  puzzles: Puzzle[],
  format: Format,
  options: WriteOptions = {},
): Promise<string> {
  return call(options, async () => {
    const pack = valid('pack', packSchema, { title: options.title ?? 'Puzzles', puzzles })
    return pool.run(
      'write',
      { pack, format: valid('format', choice(TEXT_FORMAT_NAMES), format) },
      options,
    )
  })
}

/** Whether the puzzle has exactly one solution. */
export function check(puzzle: Puzzle, options: CheckOptions = {}): Promise<CheckResult> {
  return call(options, () => checkWith(pool.run, validPuzzle(puzzle), options))
}

/** How hard the puzzle is, and the steps that solve it. */
export function grade(puzzle: Puzzle, options: Timed = {}): Promise<GradeResult> {
  return call(options, () => gradeWith(pool.run, validPuzzle(puzzle), options))
}

/** Where the puzzle is ambiguous, or why it is impossible. */
export function explain(puzzle: Puzzle, options: Timed = {}): Promise<ExplainResult> {
  return call(options, () => explainWith(pool.run, validPuzzle(puzzle), options))
}

/** The puzzle made unique with as few changes as can be found, or null. */
export function repair(puzzle: Puzzle, options: RepairOptions = {}): Promise<Puzzle | null> {
  return call(options, () => repairWith(pool.run, validPuzzle(puzzle), options))
}

/** Unique puzzles, no two alike. */
export function generate(options: GenerateOptions): Promise<Puzzle[]> {
  return call(options, async () => {
    valid('options', generateRequestSchema, options)
    const puzzles: Puzzle[] = []
    for await (const puzzle of generateBatch(pool.run, batchFor(options), options.signal))
      puzzles.push(puzzle)
    return puzzles
  })
}
