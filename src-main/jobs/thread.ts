import { Worker } from 'node:worker_threads'
import { messageOf } from '@shared/base/words'
import { JobStopped } from '@shared/jobs/check'
import type { JobControl, JobInput, JobName, JobProgress, JobResult } from '@shared/jobs/jobs'
import { CANCELLED, OUT_OF_MEMORY, TIMED_OUT } from '@shared/puzzles/verdict'
import { builtFile } from '@main/system/paths'
import { Footprint } from './footprint'
import { GIVES_WAY, Signals, type JobMessage, type WorkerMessage } from './protocol'

/** How long a job may take to notice that it should stop, before its thread is replaced. */
const GRACE_MS = 150
const WATCH_MS = 25

/** The plain searches recurse once for each tile of a route. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 12, stackSizeMb: 64 }
/** A solver's share keeps the whole process under 1 GB. */
const HEAP_MB = { solving: 600, files: 2048 }

export interface ThreadOptions {
  script?: string
  /** Whether it runs at a low priority, so that painting and the live verdict come first. */
  givesWay?: boolean
  /** Whether it reads or writes whole files, and so may take more memory than a solver. */
  holdsFiles?: boolean
  /** How long it may stand idle before it ends and gives its memory back. */
  idleMs?: number
}

/** One worker that runs a job at a time, and is replaced if it crashes or will not stop. */
export class Thread {
  private worker: Worker | null = null
  private signals = new Signals()
  private lastId = 0
  private receive: ((message: WorkerMessage) => void) | null = null

  private idleTimer?: NodeJS.Timeout

  constructor(private readonly options: ThreadOptions) {}

  warm(): Worker {
    if (this.worker) return this.worker
    this.signals = new Signals()
    const { script = builtFile('main', 'worker.js'), givesWay, holdsFiles } = this.options
    const worker = new Worker(script, {
      argv: givesWay ? [GIVES_WAY] : [],
      // The host's own flags, such as --input-type, are not for this script.
      execArgv: [],
      workerData: this.signals.buffer,
      resourceLimits: {
        ...RESOURCE_LIMITS,
        maxOldGenerationSizeMb: holdsFiles ? HEAP_MB.files : HEAP_MB.solving,
      },
      // Engines print diagnostics, which must not mix with a command's results.
      stdout: true,
    })
    // A worker that has been discarded may still be heard from.
    const lost = (reason: string) => this.worker === worker && this.discard(reason)
    const crashed = (cause: string) => lost(`the solver crashed (${cause})`)
    worker.on('message', (message) => this.worker === worker && this.receive?.(message))
    worker.on('error', ({ code, message }: NodeJS.ErrnoException) =>
      code === 'ERR_WORKER_OUT_OF_MEMORY' ? lost(OUT_OF_MEMORY) : crashed(message),
    )
    worker.on('messageerror', ({ message }) => lost(`the answer could not be read (${message})`))
    worker.on('exit', (code) => crashed(`exit code ${code}`))
    worker.unref()
    return (this.worker = worker)
  }

  run<J extends JobName>(
    job: J,
    input: JobInput<J>,
    control: JobControl<J>,
  ): Promise<JobResult<J>> {
    const { signal, onProgress } = control
    const worker = this.warm()
    clearTimeout(this.idleTimer)
    const id = ++this.lastId
    let cancelledAt = Infinity
    const cancel = () => {
      this.signals.cancel(id)
      cancelledAt = Date.now()
    }
    signal?.addEventListener('abort', cancel)
    this.signals.promiseWithin(Infinity)
    const footprint = new Footprint()
    const watchdog = setInterval(() => {
      if (Date.now() - cancelledAt > GRACE_MS) this.discard(CANCELLED)
      else if (this.signals.msOverdue > GRACE_MS) this.discard(TIMED_OUT)
      else if (this.signals.hasDeadline && footprint.isTooLarge()) this.discard(OUT_OF_MEMORY)
    }, WATCH_MS)

    return new Promise((resolve, reject) => {
      this.receive = (message) => {
        if (message.type === 'progress') {
          if (!signal?.aborted) onProgress?.(message.value as JobProgress<J>)
          return
        }
        this.receive = null
        clearInterval(watchdog)
        if (footprint.end()) this.discard(OUT_OF_MEMORY)
        const { idleMs } = this.options
        if (idleMs) this.idleTimer = setTimeout(() => this.discard(CANCELLED), idleMs).unref()
        signal?.removeEventListener('abort', cancel)
        if (signal?.aborted) reject(new Error(CANCELLED))
        else if (message.type === 'result') resolve(message.value as JobResult<J>)
        else reject(new (message.type === 'stopped' ? JobStopped : Error)(message.message))
      }
      try {
        worker.postMessage({ id, job, input } satisfies JobMessage)
      } catch (error) {
        this.receive({ type: 'error', message: messageOf(error) })
      }
    })
  }

  /** Ends the worker, and fails its job with the reason. The next job starts a fresh one. */
  discard(reason: string): void {
    void this.worker?.terminate()
    this.worker = null
    this.receive?.({ type: 'stopped', message: reason })
  }
}
