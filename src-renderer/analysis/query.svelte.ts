import { untrack } from 'svelte'
import { messageOf } from '@shared/base/words'
import { Task } from './task.svelte'

/** Strokes come closer together than this, so analysis never competes with a moving brush. */
const PAUSE_MS = 40

interface Control<T> {
  signal: AbortSignal
  onProgress(partial: T): void
}

interface Options {
  pauseMs?: number
  /** Gives what the question is about. While that is the same, `shown` keeps the last answer. */
  lingers?(): unknown
}

/** An answer that is worked out in the background, and dropped as soon as its question changes. */
export class Query<T> {
  private found = $state.raw<{
    question: unknown
    value?: T
    error?: string
    isFinal: boolean
  } | null>(null)
  private last = $state.raw<{ subject: unknown; value: T }>()
  private readonly task = new Task()
  private readonly question: unknown
  private readonly current: typeof this.found

  /** `ask` gives a value that stands for the question, or a false one while there is none. */
  constructor(
    ask: () => unknown,
    private readonly work: (control: Control<T>) => Promise<T>,
    private readonly options: Options = {},
  ) {
    this.question = $derived.by(ask)
    this.current = $derived(
      this.question && this.found?.question === this.question ? this.found : null,
    )
  }

  get value(): T | undefined {
    return this.current?.value
  }

  /** The answer or, until it comes, the one before, so that what shows it does not flicker. */
  get shown(): T | undefined {
    const { last } = this
    const lingers = this.isWorking && last?.subject === this.options.lingers?.()
    return this.value ?? (lingers ? last?.value : undefined)
  }

  get error(): string | undefined {
    return this.current?.error
  }

  get isWorking(): boolean {
    return Boolean(this.question) && !this.current?.isFinal
  }

  /** False during the pause, so that what shows the answer does not hold up the verdict. */
  get hasStarted(): boolean {
    return this.current !== null
  }

  /** Call once, from a component. */
  follow(): this {
    // Before the page is redrawn, so that with no pause the worker starts while the page paints.
    $effect.pre(() => {
      const { question } = this
      if (!question || untrack(() => this.current?.isFinal)) return
      const { pauseMs = PAUSE_MS } = this.options
      const ask = () => void untrack(() => this.answer(question))
      const timer = pauseMs > 0 ? setTimeout(ask, pauseMs) : ask()
      return () => {
        clearTimeout(timer)
        this.task.cancel()
      }
    })
    return this
  }

  private async answer(question: unknown): Promise<void> {
    this.found = { question, isFinal: false }
    const onProgress = (value: T) => (this.found = { question, value, isFinal: false })
    try {
      const value = await this.task.run((signal) => this.work({ signal, onProgress }))
      if (value === undefined) return
      this.found = { question, value, isFinal: true }
      if (this.options.lingers) this.last = { subject: this.options.lingers(), value }
    } catch (error) {
      this.found = { question, value: this.value, error: messageOf(error), isFinal: true }
    }
  }
}

/** For a derived value that can be set, and is put back whenever the cause changes. */
export const afresh = <T>(_cause: unknown, value: T): T => value
