import type { Bridge, Payload, Request } from '@shared/ipc'
import type { JobName, JobResult, RunJob, JobControl, JobInput } from '@shared/jobs'

export const bridge = (window as unknown as { regent: Bridge }).regent

export const request: Request = async (name, ...[payload]) => {
  const outcome = await bridge.request(name, payload as Payload<typeof name>)
  if ('error' in outcome) throw new Error(outcome.error)
  return outcome.value
}

const progressListeners = new Map<number, (progress: unknown) => void>()
let lastJobId = 0

bridge.listen('jobProgress', ({ id, progress }) => progressListeners.get(id)?.(progress))

/** Sends a request that has an id, by which its progress arrives and it can be cancelled. */
export async function tracked<T, P>(
  send: (id: number) => Promise<T>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (progress: P) => void } = {},
): Promise<T> {
  signal?.throwIfAborted()
  const id = ++lastJobId
  const cancel = () => {
    progressListeners.delete(id)
    void request('cancelJob', id)
  }
  progressListeners.set(id, (progress) => onProgress?.(progress as P))
  signal?.addEventListener('abort', cancel)
  try {
    return await send(id)
  } finally {
    progressListeners.delete(id)
    signal?.removeEventListener('abort', cancel)
  }
}

/** Once the signal is aborted, neither progress nor a result gets through. */
export const runJob: RunJob = async <J extends JobName>(
  job: J,
  input: JobInput<J>,
  control: JobControl<J> = {},
) => {
  const result = await tracked((id) => request('runJob', { id, job, input }), control)
  control.signal?.throwIfAborted()
  return result as JobResult<J>
}
