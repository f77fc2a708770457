const MAX_STEPS = 500

/** An immutable undo history of snapshots. */
export interface History<T> {
  past: readonly T[]
  present: T
  future: readonly T[]
  /** The gesture that made the present, with the redo steps that it displaced. */
  open?: { gesture: unknown; future: readonly T[] }
}

export const historyOf = <T>(present: T): History<T> => ({ past: [], present, future: [] })

/** Changes in a row that name the same gesture make one step. */
export function record<T>(history: History<T>, present: T, gesture?: unknown): History<T> {
  if (gesture !== undefined && history.open?.gesture === gesture) return { ...history, present }
  const past = [...history.past.slice(1 - MAX_STEPS), history.present]
  return { past, present, future: [], open: { gesture, future: history.future } }
}

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history
  if (past.length === 0) return history
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] }
}

export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history
  if (future.length === 0) return history
  return { past: [...past, present], present: future[0], future: future.slice(1) }
}

/** As if the gesture had never begun. */
export function abandon<T>(history: History<T>, gesture: unknown): History<T> {
  const { open } = history
  return open && open.gesture === gesture ? { ...undo(history), future: open.future } : history
}
