import type { RunJob } from '@shared/jobs/jobs'
import { Budget } from '@main/solving/budget'
import { runTask } from './tasks'

/** Runs a job on the calling thread. Only for work that polls its budget, as `auto` does. */
export const runInline: RunJob = (job, input, control = {}) =>
  runTask(job, input, {
    budget: (ms) => new Budget({ ms }),
    report: (progress) => control.onProgress?.(progress),
  })
