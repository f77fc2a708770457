import { messageOf } from '@shared/base/words'
import { TIMED_OUT, unknownJudgement, type Judgement } from '@shared/puzzles/verdict'
import type { JobControl, JobInput, RunJob } from './jobs'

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
