import { messageOf } from '@shared/base/words'
import { TIMED_OUT, unknownJudgement, type Judgement } from '@shared/puzzles/verdict'
import type { JobControl, JobInput, JobName, JobProgress, JobResult, RunJob } from './jobs'

export const isTimeout = ({ stopped }: Judgement): boolean => stopped === TIMED_OUT

/** Always yields a judgement: a worker that is lost leaves only what it had already proved. */
export async function checkPuzzle(
  run: RunJob,
  input: JobInput<'check'>,
  control: JobControl<'check'> = {},
  job: 'check' | 'trial' = 'check',
): Promise<Judgement> {
  const started = performance.now()
  let proved: Judgement | undefined
  try {
    return await run(job, input, {
      signal: control.signal,
      onProgress(judgement) {
        proved = judgement
        control.onProgress?.(judgement)
      },
    })
  } catch (error) {
    const lost = unknownJudgement(messageOf(error), performance.now() - started)
    return proved ? { ...proved, ms: lost.ms, stopped: lost.stopped } : lost
  }
}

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
