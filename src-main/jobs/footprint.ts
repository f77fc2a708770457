/**
 * What a solver may add to the process. That leaves room under 1 GB for WebAssembly to finish a
 * large copy, which ending its thread does not interrupt.
 */
const MOST_GROWTH = 600e6
/** A worker that has added this much is not kept, since WebAssembly never gives memory back. */
const MOST_KEPT = 150e6

let running = 0

/**
 * How much the process grows during a job. A cap on a worker's heap misses what the WebAssembly
 * engines take, and only the process as a whole can be measured, so jobs that overlap pool their shares.
 */
export class Footprint {
  private start?: number
  private growth = 0
  private shares = 1

  constructor() {
    running++
  }

  /** The first measure is the baseline, so a short job costs none. */
  isTooLarge(): boolean {
    const bytes = process.memoryUsage.rss()
    this.growth = bytes - (this.start ??= bytes)
    this.shares = Math.max(this.shares, running)
    return this.growth > this.shares * MOST_GROWTH
  }

  /** Gives whether the worker has grown too much to keep. */
  end(): boolean {
    running--
    return this.growth > this.shares * MOST_KEPT
  }
}
