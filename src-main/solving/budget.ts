import { CANCELLED, OUT_OF_MEMORY, TIMED_OUT } from '@shared/puzzles/verdict'

export class BudgetSpent extends Error {
  constructor(
    readonly budget: Budget,
    reason: string,
  ) {
    super(reason)
  }
}

export interface Limits {
  /** Units of about a microsecond that, unlike time, come out the same on every machine. */
  work?: number
  ms?: number
  isCancelled?: () => boolean
  /** Told the share of `work` that is spent, each time that another hundredth is. */
  onProgress?: (share: number) => void
}

const WORK_BETWEEN_POLLS = 200
/** With its garbage and all else, a job that builds this much stays under 1 GB. */
const MOST_BYTES = 300e6

/** Solvers report their work here. When a limit is passed, `spend` throws `BudgetSpent`. */
export class Budget {
  spent = 0
  private nextPoll = 0
  private reported = 0
  private percent = 0
  private readonly deadline: number

  constructor(
    private readonly limits: Limits = {},
    private readonly parent?: Budget,
  ) {
    this.deadline = limits.ms === undefined ? Infinity : performance.now() + limits.ms
  }

  get msLeft(): number {
    return Math.min(this.deadline - performance.now(), this.parent?.msLeft ?? Infinity)
  }

  spend(work = 1): void {
    this.spent += work
    if (this.spent >= this.nextPoll) this.poll()
  }

  /** Tests every limit now. */
  poll(): void {
    this.reportToParent()
    const { work = Infinity, isCancelled, onProgress } = this.limits
    this.nextPoll = this.spent + WORK_BETWEEN_POLLS
    if (isCancelled?.()) throw new BudgetSpent(this, CANCELLED)
    if (this.spent > work) throw new BudgetSpent(this, 'the search was too long')
    this.checkDeadline()
    if (onProgress && 100 * this.spent >= (this.percent + 1) * work) {
      this.percent = Math.floor((100 * this.spent) / work)
      onProgress(this.percent / 100)
    }
  }

  /**
   * Tests only the clock and the job's Cancel. Setting up calls this in place of `spend`, so that
   * what a seed gives does not depend on what happens to be built already.
   */
  checkClock(): void {
    if (this.parent) this.parent.checkClock()
    else if (this.limits.isCancelled?.()) throw new BudgetSpent(this, CANCELLED)
    this.checkDeadline()
  }

  /** Told roughly how large a thing has grown, it gives up before that can fill the memory. */
  checkRoom(bytes: number): void {
    if (bytes > MOST_BYTES) throw new BudgetSpent(this, OUT_OF_MEMORY)
    this.checkClock()
  }

  /** Runs `task` on a share of this budget. Undefined means that the share ran out. */
  attempt<T>(limits: Limits, task: (share: Budget) => T): T | undefined {
    const share = new Budget(limits, this)
    try {
      const result = task(share)
      share.reportToParent()
      return result
    } catch (error) {
      if (error instanceof BudgetSpent && error.budget === share) return undefined
      throw error
    }
  }

  private checkDeadline(): void {
    if (this.deadline !== Infinity && performance.now() > this.deadline) {
      throw new BudgetSpent(this, TIMED_OUT)
    }
  }

  private reportToParent(): void {
    const fresh = this.spent - this.reported
    this.reported = this.spent
    this.parent?.spend(fresh)
  }
}

/** Runs a task that keeps its own results. Gives the reason if a budget cut it short. */
export function stopReason(task: () => unknown): string | undefined {
  try {
    task()
  } catch (error) {
    if (error instanceof BudgetSpent) return error.message
    throw error
  }
}
