/** One piece of background work at a time. It is the only thing in the page that cancels a job. */
export class Task {
  isRunning = $state(false)
  private controller?: AbortController

  /** Cancels the run before it. A run that is cancelled gives undefined, whatever it came to. */
  async run<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    this.controller?.abort()
    const { signal } = (this.controller = new AbortController())
    this.isRunning = true
    try {
      const result = await work(signal)
      return signal.aborted ? undefined : result
    } catch (error) {
      if (!signal.aborted) throw error
    } finally {
      if (!signal.aborted) this.isRunning = false
    }
  }

  readonly cancel = (): void => {
    this.controller?.abort()
    this.isRunning = false
  }
}
