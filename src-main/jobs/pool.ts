import type { RunJob } from '@shared/jobs'
import { builtFile } from '../paths'
import { CANCELLED } from '@shared/verdict'
import { Thread } from './thread'

/** Runs jobs in the order asked, on threads that start when first needed and then stay warm. */
export class Pool {
  private readonly threads: Thread[]
  private readonly idle: Thread[]
  private readonly waiting: ((thread: Thread) => void)[] = []

  constructor(size: number, script = builtFile('main', 'worker.js')) {
    this.threads = Array.from({ length: size }, () => new Thread(script))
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
      if (control.signal?.aborted) throw new Error(CANCELLED)
      return await thread.run(job, input, control)
    } finally {
      const next = this.waiting.shift()
      if (next) next(thread)
      else this.idle.push(thread)
    }
  }

  close(): void {
    this.waiting.length = 0
    for (const thread of this.threads) thread.discard(CANCELLED)
  }
}
