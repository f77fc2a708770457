import type { Cells } from '@shared/board/values'
import type { Budget } from './budget'
import type { Domains, Propagator } from './propagator'
import type { Removals } from './reasoning'

/** A propagator's place in the queues. Many boards share one, so its marks are stamps. */
export class Watcher {
  queued = 0
  heeded = 0

  constructor(readonly propagator: Propagator) {}
}

/** Some watchers, and for each cell those that watch it. */
export interface Network<W extends Watcher = Watcher> {
  watchers: W[]
  at: (W[] | undefined)[]
}

export function networkOf<W extends Watcher>(watchers: W[], area: number): Network<W> {
  const at = new Array<W[] | undefined>(area).fill(undefined)
  for (const each of watchers) {
    const { cells } = each.propagator
    for (let i = 0; i < cells.length; i++) (at[cells[i]] ??= []).push(each)
  }
  return { watchers, at }
}

/** Values that must be somewhere among some cells. */
export interface Held {
  cells: Cells
  values: number
}

/** Inner-loop steps to a unit of work. */
const STEPS = 60

let stamps = 0

/** Narrows candidates by some rules until nothing more follows, and can take that back. */
export class Propagation implements Domains {
  steps = 0
  budget?: Budget
  /** Each cell that has changed, followed by what it held before. */
  readonly trail: number[] = []
  /** Collects what `mustHold` is told. */
  held?: Held[]
  /** The one that last failed. */
  culprit?: Watcher
  private readonly cheap: Watcher[] = []
  private readonly dear: Watcher[] = []
  private turn = ++stamps
  /** Above 0, only the watchers with this stamp are woken. */
  private focus = 0

  constructor(
    public masks: Int32Array,
    private readonly networks: readonly Network[],
  ) {}

  wakeAll(): this {
    for (const { watchers } of this.networks) for (const each of watchers) this.wake(each)
    return this
  }

  /** From now on, only these are applied, and they are all due. */
  heedOnly(watchers: readonly Watcher[]): void {
    this.focus = ++stamps
    for (const each of watchers) {
      each.heeded = this.focus
      this.wake(each)
    }
  }

  keep(cell: number, values: number): boolean {
    const before = this.masks[cell]
    if ((before & ~values) === 0) return true
    if ((before & values) === 0) return false
    this.trail.push(cell, before)
    this.masks[cell] = before & values
    const { networks, focus } = this
    for (let r = 0; r < networks.length; r++) {
      const watchers = networks[r].at[cell]
      if (watchers === undefined) continue
      this.steps += watchers.length
      for (let i = 0; i < watchers.length; i++)
        if (focus === 0 || watchers[i].heeded === focus) this.wake(watchers[i])
    }
    return true
  }

  mustHold(cells: Cells, values: number): boolean {
    this.held?.push({ cells, values })
    return true
  }

  /** False on a contradiction. */
  settle(budget: Budget): boolean {
    const { cheap, dear } = this
    this.budget = budget
    let isAlive = true
    for (let next; isAlive && (next = cheap.pop() ?? dear.pop());) {
      const { propagator } = next
      if (!propagator.isThorough) next.queued = 0
      this.steps += 4
      isAlive = propagator.narrow(this)
      if (propagator.isThorough) next.queued = 0
      if (!isAlive) this.culprit = next
    }
    if (!isAlive) this.forget()
    budget.spend(this.steps / STEPS)
    this.steps = 0
    return isAlive
  }

  /** What each cell on the trail has lost. */
  removals(): Removals {
    const { trail, masks } = this
    const removed: Removals = []
    for (let i = 0; i < trail.length; i += 2)
      if (!removed.some(([cell]) => cell === trail[i]))
        removed.push([trail[i], trail[i + 1] ^ masks[trail[i]]])
    return removed
  }

  /** Goes back to when the trail had this length. */
  undo(length: number): void {
    const { trail, masks } = this
    while (trail.length > length) {
      const before = trail.pop() as number
      masks[trail.pop() as number] = before
    }
    this.forget()
  }

  private wake(watcher: Watcher): void {
    if (watcher.queued === this.turn) return
    watcher.queued = this.turn
    ;(watcher.propagator.isDear ? this.dear : this.cheap).push(watcher)
  }

  private forget(): void {
    if (this.cheap.length + this.dear.length === 0) return
    this.cheap.length = this.dear.length = 0
    this.turn = ++stamps
  }
}

const alone = new Propagation(new Int32Array(0), [])

/** All that a few propagators take from the candidates, or null if they cannot be met. */
export function removalsBy(
  propagators: readonly Propagator[],
  candidates: Int32Array,
  budget?: Budget,
  held?: Held[],
): Removals | null {
  alone.masks = candidates
  alone.budget = budget
  alone.held = held
  try {
    for (let before = -1; alone.trail.length > before;) {
      before = alone.trail.length
      if (held) held.length = 0
      for (const each of propagators) if (!each.narrow(alone)) return null
    }
    return alone.removals()
  } finally {
    alone.undo(0)
  }
}
