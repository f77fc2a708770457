import type { Puzzle } from '@shared/kinds'
import { doc } from '@renderer/document/document.svelte'
import { lifecycle } from '@renderer/document/open-pack'
import { toolState } from '@renderer/document/tool-state.svelte'

const DELIVERY_MS = 200
/** A delivery is an undo step, so it waits this long after an edit for that to be taken back. */
const AFTER_EDIT_MS = 10_000

/** Adds a batch's puzzles to the pack a few at a time, where that will not disturb the setter. */
export class Delivery {
  private readonly opening = doc.opening
  private readonly gesture = Symbol()
  private entries = doc.entries
  private made = 0
  private dueAt = 0
  private heldUntil = 0

  constructor(private readonly onProgress: (made: number) => void) {
    onProgress(0)
  }

  async add(puzzle: Puzzle): Promise<void> {
    if (doc.opening !== this.opening) return
    await lifecycle.receive(puzzle)
    this.made++
    const now = Date.now()
    if (now < this.dueAt) return
    this.dueAt = now + DELIVERY_MS
    this.onProgress(this.made)
    if (doc.entries !== this.entries)
      [this.entries, this.heldUntil] = [doc.entries, now + AFTER_EDIT_MS]
    // Not in the middle of a stroke, which would become two undo steps.
    const isFree = !toolState.isDragging && lifecycle.phase.name === 'editing'
    if (isFree && now >= this.heldUntil) this.finish()
  }

  /** Adds all that waits, and gives the number added in all. */
  finish(): number {
    if (doc.opening !== this.opening) return 0
    doc.appendWaiting(this.gesture)
    this.entries = doc.entries
    return this.made
  }
}
