import type { Bridge, Payload, Reply, RequestName } from '@shared/ipc'
import type { JobName, JobProgress, JobResult, RunJob, JobControl, JobInput } from '@shared/jobs'

export const bridge = (window as unknown as { regent: Bridge }).regent

export async function request<R extends RequestName>(
  name: R,
  ...[payload]: Payload<R> extends undefined ? [] : [Payload<R>]
): Promise<Reply<R>> {
  const outcome = await bridge.request(name, payload as Payload<R>)
  if ('error' in outcome) throw new Error(outcome.error)
  return outcome.value
}

const progressListeners = new Map<number, (progress: unknown) => void>()
let lastJobId = 0

bridge.listen('jobProgress', ({ id, progress }) => progressListeners.get(id)?.(progress))

/** Once the signal is aborted, neither progress nor a result gets through. */
export const runJob: RunJob = async <J extends JobName>(
  job: J,
  input: JobInput<J>,
  { signal, onProgress }: JobControl<J> = {},
) => {
  signal?.throwIfAborted()
  const id = ++lastJobId
  const cancel = () => {
    progressListeners.delete(id)
    void request('cancelJob', id)
  }
  progressListeners.set(id, (progress) => onProgress?.(progress as JobProgress<J>))
  signal?.addEventListener('abort', cancel)
  try {
    const result = await request('runJob', { id, job, input })
    signal?.throwIfAborted()
    return result as JobResult<J>
  } finally {
    progressListeners.delete(id)
    signal?.removeEventListener('abort', cancel)
  }
}
