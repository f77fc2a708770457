import type { Random } from '@shared/base/random'

export interface Walk<S> {
  /** A state that costs this much more is taken about one time in three. */
  temperature: number
  /** How many moves may be tried in all, and how many in a row that set no record. */
  moves?: number
  patience?: number
  /** A record must be better than the last by more than this. */
  margin?: number
  /**
   * A state near this one, or null. One that would cost more than `worst` is not taken, so it need
   * not be measured exactly, and a move that was made in place must be taken back.
   */
  next(current: S, worst: number): S | null
  isDone?(state: S): boolean
}

/** Walks towards lower cost, with some steps uphill. Gives a state that is done, or else the last. */
export function annealed<S extends { cost: number }>(
  start: S,
  random: Random,
  walk: Walk<NoInfer<S>>,
): S {
  const { temperature, patience = Infinity, margin = 0, next, isDone } = walk
  if (isDone?.(start)) return start
  let [current, record] = [start, start.cost]
  for (let left = walk.moves ?? Infinity, idle = 0; left > 0 && idle < patience; left--, idle++) {
    const worst = current.cost - temperature * Math.log(1 - random.next())
    const state = next(current, worst)
    if (state && isDone?.(state)) return state
    if (state && state.cost <= worst) current = state
    if (current.cost < record - margin) [record, idle] = [current.cost, 0]
  }
  return current
}
