import { pMapIterable } from 'p-map'
import { clamp, range } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import type { Appraisal } from '@shared/puzzles/appraisal'
import { faultsIn, finderOf, type EarlierPack } from '@shared/puzzles/earlier'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { caveatOf, type PictureRequest } from '@shared/puzzles/picture'
import { follower } from './follower'
import type { JobControl, JobResult, RunJob } from './jobs'

export interface Batch {
  /** Puzzle i takes request i, going round again when they run out. */
  requests: (GenerateRequest | PictureRequest)[]
  seed: number | string
  /** The index of the first puzzle, from 0. */
  first: number
  count: number
  jobs: number
  /** No puzzle is a duplicate of one in these. */
  avoid?: readonly EarlierPack[]
  /** Told if a board is a poor likeness of its picture. */
  onWarning?(text: string): void
}

const MOST_REDRAWS = 200
const LARGEST_BATCH = 16

export const searchText = (share: number): string =>
  `the search for the next has used ${Math.round(100 * share)}% of its allowance`

function* indexesOf({ first, count }: Batch) {
  for (let index = first; index < first + count; index++) yield index
}

async function madeBy(
  run: RunJob,
  request: Batch['requests'][number],
  seeds: Batch['seed'][],
  { signal, onProgress }: JobControl<'generate'>,
): Promise<JobResult<'generate'> & { caveat?: string }> {
  if (!('picture' in request)) return run('generate', { request, seeds }, { signal, onProgress })
  const { found } = await run(
    'fitPicture',
    { request, seeds, most: 1 },
    { signal, onProgress: ({ searched }) => onProgress?.(searched) },
  )
  return { ...found[0], caveat: caveatOf(found[0]) }
}

/**
 * Puzzle i depends on the seed and on i alone, and duplicates are redrawn in index order, so the
 * result is the same for any number of jobs. `onSearch` is told how much of its allowance the next
 * puzzle has spent.
 */
export async function* generateBatch(
  run: RunJob,
  batch: Batch,
  signal?: AbortSignal,
  onSearch?: (share: number) => void,
): AsyncGenerator<Puzzle> {
  const { requests, seed, jobs, avoid = [] } = batch
  if (faultsIn(avoid).length > 0) throw new Error(faultsIn(avoid).join('\n'))
  let awaited = batch.first
  const whole = follower(signal)
  const draw = async (index: number, redraws: number) => {
    const job = follower(whole.signal)
    const onProgress = (share: number) => index === awaited && onSearch?.(share)
    const made = await madeBy(run, requests[index % requests.length], [seed, index, redraws], {
      signal: job.signal,
      onProgress,
    }).finally(job.release)
    return { index, ...made }
  }
  const placeOf = finderOf(avoid)
  const seen = new Set<string>()
  // More than one job for each thread, so that none sits idle while a result is on its way.
  const pace = { concurrency: 2 * jobs, backpressure: 16 * jobs }
  try {
    for await (let made of pMapIterable(indexesOf(batch), (index) => draw(index, 0), pace)) {
      for (let redraws = 1; seen.has(made.keys[0]) || placeOf(made.keys); redraws++) {
        if (redraws > MOST_REDRAWS) {
          throw new Error(
            `Only ${plural(seen.size, 'different puzzle')} of this sort could be found${avoid.length > 0 ? ', besides the earlier ones' : ''}`,
          )
        }
        made = await draw(made.index, redraws)
      }
      seen.add(made.keys[0])
      awaited++
      if (made.caveat) batch.onWarning?.(made.caveat)
      yield made.puzzle
    }
  } finally {
    whole.abort()
  }
}

/**
 * Runs a job on many items at once. If it fails, each half is tried, and a lone item twice, so that
 * only an item that is itself at fault is left with no result.
 */
export async function runInHalves<T, R>(
  items: T[],
  run: (items: T[]) => Promise<R[]>,
  signal: AbortSignal,
): Promise<(R | undefined)[]> {
  try {
    return await run(items)
  } catch {
    if (signal.aborted) return items.map(() => undefined)
    if (items.length <= 1) return run(items).catch(() => items.map(() => undefined))
    const middle = items.length >> 1
    const first = await runInHalves(items.slice(0, middle), run, signal)
    return first.concat(await runInHalves(items.slice(middle), run, signal))
  }
}

/** Proves every puzzle afresh, and yields the appraisals in order, a few at a time. */
export function appraiseAll(
  appraise: (some: Puzzle[]) => Promise<Appraisal[]>,
  puzzles: Puzzle[],
  jobs: number,
): AsyncIterable<Appraisal[]> {
  const size = clamp(Math.floor(puzzles.length / (8 * jobs)), 1, LARGEST_BATCH)
  return pMapIterable(
    range(Math.ceil(puzzles.length / size)),
    (i) => appraise(puzzles.slice(i * size, (i + 1) * size)),
    { concurrency: jobs, backpressure: Infinity },
  )
}
