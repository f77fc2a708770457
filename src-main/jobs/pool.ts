import type { RunJob } from '@shared/jobs/jobs'
import { CANCELLED } from '@shared/puzzles/verdict'
import { Thread, type ThreadOptions } from './thread'

/** Runs jobs in the order asked, on threads that start when first needed. */
export class Pool {
  private readonly threads: Thread[]
  private readonly idle: Thread[]
  private readonly waiting = new Set<(thread: Thread) => void>()
  private isClosed = false

  constructor(size: number, options: ThreadOptions = {}) {
    this.threads = Array.from({ length: size }, () => new Thread(options))
    this.idle = [...this.threads]
  }

  get size(): number {
    return this.threads.length
  }

  warm(): void {
    for (const thread of this.threads) thread.warm()
  }

  readonly run: RunJob = async (job, input, control = {}) => {
    const thread = this.idle.pop() ?? (await this.nextFree(control.signal))
    try {
      if (this.isClosed || control.signal?.aborted) throw new Error(CANCELLED)
      return await thread.run(job, input, control)
    } finally {
      const [next] = this.waiting
      this.waiting.delete(next)
      if (next) next(thread)
      else this.idle.push(thread)
    }
  }

  /** A job that is cancelled while it waits leaves the queue at once. */
  private nextFree(signal?: AbortSignal): Promise<Thread> {
    return new Promise((resolve, reject) => {
      const take = (thread: Thread) => {
        signal?.removeEventListener('abort', leave)
        resolve(thread)
      }
      const leave = () => {
        this.waiting.delete(take)
        reject(new Error(CANCELLED))
      }
      this.waiting.add(take)
      if (signal?.aborted) leave()
      else signal?.addEventListener('abort', leave)
    })
  }

  /** Fails every job that is running or waiting. */
  close(): void {
    this.isClosed = true
    for (const thread of this.threads) thread.discard(CANCELLED)
  }
}
