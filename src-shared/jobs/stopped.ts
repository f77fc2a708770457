import type { JobControl, JobInput, JobName, JobProgress, JobResult, RunJob } from './jobs'

/** A job was ended from outside: its time or memory ran out, or its worker was lost. */
export class JobStopped extends Error {}

/** Runs a job. If that is stopped, `soFar` makes a result from the reason and its last report. */
export async function runOrSalvage<J extends JobName>(
  run: RunJob,
  job: J,
  input: JobInput<J>,
  { signal }: Pick<JobControl<J>, 'signal'>,
  soFar: (reason: string, reported?: JobProgress<J>) => JobResult<J>,
): Promise<JobResult<J>> {
  let reported: JobProgress<J> | undefined
  try {
    return await run(job, input, { signal, onProgress: (progress) => (reported = progress) })
  } catch (error) {
    if (error instanceof JobStopped && !signal?.aborted) return soFar(error.message, reported)
    throw error
  }
}
