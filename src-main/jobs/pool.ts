import type { RunJob } from '@shared/jobs'
import { CANCELLED } from '@shared/verdict'
import { Thread, type ThreadOptions } from './thread'

/** Runs jobs in the order asked, on threads that start when first needed. */
export class Pool {
  private readonly threads: Thread[]
  private readonly idle: Thread[]
  private readonly waiting: ((thread: Thread) => void)[] = []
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
    const thread = this.idle.pop() ?? (await new Promise<Thread>((take) => this.waiting.push(take)))
    try {
      if (this.isClosed || control.signal?.aborted) throw new Error(CANCELLED)
      return await thread.run(job, input, control)
    } finally {
      const next = this.waiting.shift()
      if (next) next(thread)
      else this.idle.push(thread)
    }
  }

  /** Fails every job that is running or waiting. */
  close(): void {
    this.isClosed = true
    for (const thread of this.threads) thread.discard(CANCELLED)
  }
}
