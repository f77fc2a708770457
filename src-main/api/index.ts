import { availableParallelism } from 'node:os'
import * as v from 'valibot'
import { memoize } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { describeIssue, wholeNumber } from '@shared/board/fields'
import { generateBatch } from '@shared/jobs/batch'
import { follower } from '@shared/jobs/follower'
import { KIND_NAMES } from '@shared/kinds'
import { TEXT_FORMAT_NAMES } from '@shared/puzzles/format-names'
import { generateRequestSchema } from '@shared/puzzles/generation'
import { DIFFICULTIES } from '@shared/puzzles/logic'
import { DEMAND_FIELDS } from '@shared/puzzles/demands'
import { fileText, MAX_FILE_BYTES, packSchema } from '@shared/puzzles/pack'
import { LOOK_FIELDS } from '@shared/puzzles/looks'
import { PICTURE_FIELDS } from '@shared/puzzles/picture'
import { puzzleSchema } from '@shared/puzzles/puzzle'
import { pictureBytes } from '@shared/puzzles/screenshot'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { Pool } from '@main/jobs/pool'
import type { ThreadOptions } from '@main/jobs/thread'
import { readBytes } from '@main/storage/files'
import { batchFor, checkWith, explainWith, gradeWith, repairWith } from './operations'
import type {
  Cancellable,
  CheckOptions,
  GenerateOptions,
  GradeOptions,
  ReadOptions,
  RepairOptions,
  Timed,
  WriteOptions,
} from './options'
import type {
  CheckResult,
  ExplainResult,
  Format,
  GradeResult,
  Kind,
  Puzzle,
  Technique,
} from './results'

export type * from './options'
export type * from './results'

export type PuzzleOf<K extends Kind> = Puzzle & { kind: K }

/** Threads start when needed and never keep the process alive. */
const threads = (size: number, options?: ThreadOptions) =>
  new Pool(size, { idleMs: 10_000, ...options })

/** A few long calls hold up no short one, and a batch holds up none. */
const pool = threads(Math.max(4, availableParallelism()))
const filePool = threads(pool.size, { holdsFiles: true })
const batchPool = memoize((size: number) => threads(size))

const choice = <T extends string>(choices: readonly T[]) =>
  v.picklist(choices, ({ received }) => `must be ${listed(choices, 'or')}, not ${received}`)

const callback = v.function('must be a function')

const OPTIONS = {
  signal: v.instance(AbortSignal, 'must be an AbortSignal'),
  timeout: v.custom(
    (seconds) => typeof seconds === 'number' && seconds > 0,
    'must be a number of seconds above 0',
  ),
  engine: choice([...ENGINE_NAMES, 'all']),
  presolve: v.boolean('must be true or false'),
  kind: choice(KIND_NAMES),
  difficulty: choice(DIFFICULTIES),
  ...DEMAND_FIELDS,
  ...LOOK_FIELDS,
  picture: v.union([v.string(), pictureBytes], 'must be a path or the bytes of a file'),
  avoid: v.array(v.unknown(), 'must be a list of puzzles or paths'),
  title: v.string('must be text'),
  seed: v.union([v.number(), v.string()], 'must be a number or text'),
  limit: wholeNumber(1),
  count: wholeNumber(1),
  jobs: wholeNumber(1),
  first: wholeNumber(0),
  onWarning: callback,
  onObstacle: callback,
}

const pickOptions = (...names: (keyof typeof OPTIONS)[]) =>
  Object.fromEntries(['signal' as const, ...names].map((name) => [name, v.optional(OPTIONS[name])]))

const only = (...names: (keyof typeof OPTIONS)[]) =>
  v.strictObject(pickOptions(...names), ({ path }) =>
    path ? 'is no option of this call' : 'they must be an object',
  )

function valid<T>(what: string, schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const parsed = v.safeParse(schema, value, { abortEarly: true })
  if (!parsed.success) throw new TypeError(`Invalid ${what}: ${describeIssue(parsed.issues[0])}`)
  return parsed.output
}

const validPuzzle = (puzzle: unknown) => structuredClone(valid('puzzle', puzzleSchema, puzzle))

/** Once the signal is aborted, its reason takes the place of any result or error. */
async function call<O extends Cancellable, T>(
  schema: v.GenericSchema,
  options: O,
  work: (options: O) => Promise<T>,
): Promise<T> {
  valid('options', schema, options)
  options.signal?.throwIfAborted()
  const { signal, release } = follower(options.signal)
  try {
    return await work({ ...options, signal })
  } finally {
    release()
    options.signal?.throwIfAborted()
  }
}

/** Every puzzle in a text of any readable format. Rejects if any of it cannot be read. */
export function read(text: string, options: ReadOptions = {}): Promise<Puzzle[]> {
  return call(only('kind', 'onWarning'), options, async (options) => {
    const input = { text: valid('text', fileText, text), kind: options.kind }
    const { puzzles, faults, warnings } = await filePool.run('read', input, options)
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
  return call(only('title'), options, async (options) => {
    const list = valid('puzzles', v.array(v.unknown(), 'they must be an array'), puzzles)
    const pack = valid('pack', packSchema, { title: options.title ?? 'Puzzles', puzzles: list })
    valid('format', choice(TEXT_FORMAT_NAMES), format)
    return filePool.run('write', { pack, format }, options)
  })
}

/** Whether the puzzle has exactly one solution. */
export function check(puzzle: Puzzle, options: CheckOptions = {}): Promise<CheckResult> {
  return call(only('engine', 'limit', 'presolve', 'timeout'), options, (options) =>
    checkWith(pool.run, validPuzzle(puzzle), options),
  )
}

/** How hard the puzzle is, and the steps that solve it. */
export function grade(puzzle: Puzzle, options: GradeOptions = {}): Promise<GradeResult> {
  return call(only('upTo', 'timeout'), options, (options) =>
    gradeWith(pool.run, validPuzzle(puzzle), options),
  )
}

/** Where the puzzle is ambiguous, or why it is impossible. */
export function explain(puzzle: Puzzle, options: Timed = {}): Promise<ExplainResult> {
  return call(only('timeout'), options, (options) =>
    explainWith(pool.run, validPuzzle(puzzle), options),
  )
}

/** The puzzle made unique with as few changes as can be found, or null. */
export function repair<K extends Kind>(
  puzzle: PuzzleOf<K>,
  options: RepairOptions = {},
): Promise<PuzzleOf<K> | null> {
  const demands = ['difficulty', 'require', 'forbid', 'hardMoments', 'upTo'] as const
  const schema = only(...demands, 'style', 'palette', 'seed', 'timeout', 'onObstacle', 'onWarning')
  const repaired = call(schema, options, (options) =>
    repairWith(pool.run, validPuzzle(puzzle), options),
  )
  return repaired as Promise<PuzzleOf<K> | null>
}

/** The techniques by which a kind is graded, easiest first. */
export function techniques(kind: Kind, options: Cancellable = {}): Promise<Technique[]> {
  return call(only(), options, async (options) => [
    ...(await pool.run('techniques', { kind: valid('kind', OPTIONS.kind, kind) }, options)),
  ])
}

async function artworkFor({ picture, signal }: GenerateOptions) {
  const bytes = typeof picture === 'string' ? await readBytes(picture, MAX_FILE_BYTES) : picture
  return bytes && filePool.run('readArtwork', new Uint8Array(bytes), { signal })
}

function avoidedBy({ avoid = [], signal }: GenerateOptions) {
  const files = avoid.flatMap((path) => (typeof path === 'string' ? { path } : []))
  const given = avoid.filter((each) => typeof each !== 'string')
  const puzzles = valid('puzzles to avoid', v.array(puzzleSchema), given)
  const sources = [...files, ...(puzzles.length > 0 ? [{ puzzles }] : [])]
  return Promise.all(sources.map((source) => filePool.run('readEarlier', source, { signal })))
}

/** Unique puzzles, no two alike. */
export function generate<K extends Kind>(
  options: GenerateOptions & { kind: K },
): Promise<PuzzleOf<K>[]> {
  // The kind's own options are checked against its manifest.
  const schema = v.looseObject(
    pickOptions('count', 'first', 'jobs', 'seed', 'picture', 'avoid', 'onWarning'),
    'they must be an object',
  )
  return call(schema, options, async (options) => {
    const request = options.picture ? v.looseObject(PICTURE_FIELDS) : generateRequestSchema
    valid<unknown>('options', request, options)
    const [picture, avoid] = [await artworkFor(options), await avoidedBy(options)]
    const batch = batchFor({ ...options, picture, avoid })
    const { run } = batchPool(Math.min(options.jobs ?? Infinity, availableParallelism()))
    const puzzles: Puzzle[] = []
    for await (const puzzle of generateBatch(run, batch, options.signal)) puzzles.push(puzzle)
    return puzzles as PuzzleOf<K>[]
  })
}
