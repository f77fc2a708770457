import type { JobInput, JobName, JobProgress, JobResult } from '@shared/jobs/jobs'
import type { Budget } from '@main/solving/budget'

export interface TaskContext<J extends JobName> {
  /** Starts the clock on a step. The budget also ends when the job is cancelled. */
  budget(ms?: number): Budget
  report(progress: JobProgress<J>): void
}

type Task<J extends JobName> = (
  input: JobInput<J>,
  context: TaskContext<J>,
) => JobResult<J> | Promise<JobResult<J>>

export type Tasks = { [J in JobName]: Task<J> }
