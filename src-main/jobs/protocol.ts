import type { JobName } from '@shared/jobs/jobs'

export interface JobMessage {
  id: number
  job: JobName
  input: unknown
}

export type WorkerMessage =
  | { type: 'progress'; value: unknown }
  | { type: 'result'; value: unknown }
  | { type: 'error' | 'stopped'; message: string }

/** The argument that starts a worker at a low priority. */
export const GIVES_WAY = 'gives-way'

const CANCELLED_JOB = 0
const DEADLINE = 1

/** Shared memory, which both threads can use while the worker is too busy to take a message. */
export class Signals {
  private readonly slots: Float64Array

  constructor(readonly buffer = new SharedArrayBuffer(16)) {
    this.slots = new Float64Array(buffer)
  }

  cancel(id: number): void {
    this.slots[CANCELLED_JOB] = id
  }

  isCancelled(id: number): boolean {
    return this.slots[CANCELLED_JOB] === id
  }

  /** The worker undertakes to be done with its current step in this many milliseconds. */
  promiseWithin(ms: number): void {
    this.slots[DEADLINE] = Date.now() + ms
  }

  get hasDeadline(): boolean {
    return this.slots[DEADLINE] < Infinity
  }

  get msOverdue(): number {
    return Date.now() - this.slots[DEADLINE]
  }
}
