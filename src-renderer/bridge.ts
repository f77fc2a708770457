import type { JobResult, PageJobName, RunJob } from '@shared/jobs/jobs'
import type { Bridge, Payload, Request } from '@shared/protocol/ipc'

export const bridge = (window as unknown as { regent: Bridge }).regent

export const request: Request = async (name, ...[payload]) => {
  const outcome = await bridge.request(name, payload as Payload<typeof name>)
  if ('error' in outcome) throw new Error(outcome.error)
  return outcome.value
}

const progressListeners = new Map<number, (progress: unknown) => void>()
let lastJobId = 0

bridge.listen('jobProgress', ({ id, progress }) => progressListeners.get(id)?.(progress))

/**
 * Sends a request that has an id, by which its progress arrives and it can be cancelled. Once the
 * signal is aborted, neither progress nor a result gets through.
 */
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
    const result = await send(id)
    signal?.throwIfAborted()
    return result
  } finally {
    progressListeners.delete(id)
    signal?.removeEventListener('abort', cancel)
  }
}

export const runJob: RunJob = (job, input, control) =>
  tracked((id) => request('runJob', { id, job: job as PageJobName, input }), control) as Promise<
    JobResult<typeof job>
  >

/**
 * For the live check. Chromium paints before it delivers a reply, so once the page has drawn the
 * stroke it fetches the verdict, as progress, and the two share a frame.
 */
export const runAtOnce: RunJob = (job, input, control) => {
  const result = runJob(job, input, control)
  const id = lastJobId
  queueMicrotask(() => {
    const report = progressListeners.has(id) && bridge.firstReport(id)
    if (report) progressListeners.get(id)?.(report)
  })
  return result
}
