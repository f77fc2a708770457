import { availableParallelism } from 'node:os'
import { JOB_INPUTS, type JobName, type RunJob } from '@shared/jobs/jobs'
import { Pool } from '@main/jobs/pool'
import { validated, type Handlers } from './dispatch'
import { watchReports } from './first-report'
import type { Notify } from './ipc'

const OCCASIONAL = { idleMs: 10_000 }
const WITH_FILES = { ...OCCASIONAL, holdsFiles: true }
const BEHIND = { ...OCCASIONAL, givesWay: true }

/** The live verdict has a thread to itself, so that it never queues behind a long job. */
const live = new Pool(1)
/** Trials take turns on one thread, so that they do not slow each other down. */
const trials = new Pool(1, OCCASIONAL)
/** Logic so far follows each stroke too. */
const logic = new Pool(1, { idleMs: 600_000 })
/** What follows the verdict on the selected puzzle. */
const query = new Pool(1, { givesWay: true })
/** The co-author's searches, which a long batch must not hold up. */
const advice = new Pool(2, { ...BEHIND, idleMs: 60_000 })
const reading = new Pool(1, WITH_FILES)
const publishing = new Pool(1, WITH_FILES)
const background = new Pool(availableParallelism(), BEHIND)

const POOLS: Record<JobName, Pool> = {
  check: live,
  trial: trials,
  checkMany: background,
  appraise: background,
  read: reading,
  readEarlier: background,
  readPicture: reading,
  readArtwork: reading,
  storePicture: reading,
  readFace: reading,
  fitPicture: advice,
  aspProgram: query,
  previewFormat: publishing,
  write: publishing,
  bookFlaws: publishing,
  publish: publishing,
  printPages: publishing,
  grade: query,
  reach: logic,
  hint: query,
  techniques: query,
  examples: query,
  generate: background,
  explain: query,
  repair: advice,
  mend: advice,
  strokes: advice,
  complete: advice,
  tune: advice,
  redundant: advice,
  ruleFindings: query,
  genreFindings: advice,
  sample: advice,
  example: advice,
}

const running = new Map<number, AbortController>()

export function warmWorkers(): void {
  live.warm()
  reading.warm()
}

export const runOnWorker: RunJob = (job, input, control) => POOLS[job].run(job, input, control)

/** For when the page that asked for them is gone. */
export function cancelJobs(): void {
  for (const controller of running.values()) controller.abort()
}

/** Runs work that the page follows, and can cancel, by its id. */
export async function tracked<T>(
  notify: Notify,
  id: number,
  work: (control: { signal: AbortSignal; onProgress(progress: unknown): void }) => Promise<T>,
): Promise<T> {
  const controller = new AbortController()
  running.set(id, controller)
  try {
    return await work({
      signal: controller.signal,
      onProgress: (progress) => notify('jobProgress', { id, progress }),
    })
  } finally {
    if (running.get(id) === controller) running.delete(id)
  }
}

export function jobHandlers(notify: Notify): Pick<Handlers, 'runJob' | 'cancelJob'> {
  return {
    runJob: ({ id, job, input }) =>
      tracked(notify, id, async ({ signal, onProgress }) => {
        const report = POOLS[job] === live ? watchReports(id) : undefined
        const result = await runOnWorker(job, validated(JOB_INPUTS[job], input), {
          signal,
          onProgress(progress) {
            report?.(progress)
            onProgress(progress)
          },
        })
        report?.(result)
        return result
      }),
    cancelJob: (id) => running.get(id)?.abort(),
  }
}
