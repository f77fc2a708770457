import type { Solution } from '@shared/board/values'

export const VERDICTS = ['unique', 'multiple', 'none', 'unknown'] as const
export type Verdict = (typeof VERDICTS)[number]

export const ENGINE_NAMES = ['auto', 'backtrack', 'propagate', 'sat', 'cpsat', 'asp'] as const
export type EngineName = (typeof ENGINE_NAMES)[number]

export const TIMED_OUT = 'time ran out'
export const OUT_OF_MEMORY = 'memory ran out'
export const CANCELLED = 'cancelled'

export interface Judgement {
  verdict: Verdict
  /** Solutions found, up to the limit. */
  count: number
  /** True when the search ran to its end, so that there are no more than `count`. */
  exact: boolean
  solutions: Solution[]
  ms: number
  /** Why the search stopped early, if it did. */
  stopped?: string
}

export const unknownJudgement = (stopped: string, ms = 0): Judgement => ({
  verdict: 'unknown',
  count: 0,
  exact: false,
  solutions: [],
  ms,
  stopped,
})

export function describeJudgement({
  verdict,
  count,
  exact,
  stopped,
}: Omit<Judgement, 'solutions'>): string {
  if (verdict === 'unique') return 'Exactly one solution'
  if (verdict === 'none') return 'No solution'
  if (verdict === 'multiple') return `${Math.max(count, 2)}${exact ? '' : ' or more'} solutions`
  return `${count > 0 ? 'One solution so far' : 'Nothing proved'}: ${stopped}`
}
