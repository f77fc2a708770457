import { availableParallelism } from 'node:os'
import { JOB_INPUTS, type JobName } from '@shared/jobs'
import { Pool } from '../jobs/pool'
import { validated, type Handlers } from './dispatch'
import type { Notify } from './ipc'

/** The live verdict has a thread to itself, so that it never queues behind a long job. */
const live = new Pool(1)
/** Trials take turns on one thread, so that they do not slow each other down. */
const trials = new Pool(1)
/** What follows the verdict on the selected puzzle. */
const insight = new Pool(1)
const background = new Pool(availableParallelism())

const POOLS: Record<JobName, Pool> = {
  check: live,
  trial: trials,
  checkMany: background,
  aspProgram: insight,
  grade: insight,
  hint: insight,
  generate: background,
  explain: insight,
  repair: background,
  strokes: background,
  complete: background,
  tune: background,
  redundant: background,
}

export const warmLiveWorker = (): void => live.warm()

export function jobHandlers(notify: Notify): Pick<Handlers, 'runJob' | 'cancelJob'> {
  const running = new Map<number, AbortController>()
  return {
    async runJob({ id, job, input }) {
      const controller = new AbortController()
      running.set(id, controller)
      try {
        return await POOLS[job].run(job, validated(JOB_INPUTS[job], input), {
          signal: controller.signal,
          onProgress: (progress) => notify('jobProgress', { id, progress }),
        })
      } finally {
        running.delete(id)
      }
    },
    cancelJob: (id) => running.get(id)?.abort(),
  }
}
