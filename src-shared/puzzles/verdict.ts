import type { Solution } from '@shared/board/values'

export const VERDICTS = ['unique', 'multiple', 'none', 'unknown'] as const
export type Verdict = (typeof VERDICTS)[number]

export const ENGINE_NAMES = ['auto', 'backtrack', 'propagate', 'sat', 'cpsat', 'asp'] as const
export type EngineName = (typeof ENGINE_NAMES)[number]

export const TIMED_OUT = 'time ran out'
export const OUT_OF_MEMORY = 'memory ran out'
export const CANCELLED = 'cancelled'

export interface Judged {
  verdict: Verdict
  /** Present when a rule that no solver reads leaves the verdict unknown: that under the others. */
  checked?: Verdict
}

/** What the solver itself found. */
export const checkedOf = ({ verdict, checked }: Judged): Verdict => checked ?? verdict

/** The count and the solutions are those of the checked rules. */
export interface Judgement extends Judged {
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
  checked,
  ...found
}: Omit<Judgement, 'solutions' | 'ms'>): string {
  const { count, exact, stopped } = found
  if (checked && checked !== 'unknown')
    return `${describeJudgement({ ...found, verdict: checked })} under the checked rules`
  if (verdict === 'unique') return 'Exactly one solution'
  if (verdict === 'none') return 'No solution'
  if (verdict === 'multiple') return `${Math.max(count, 2)}${exact ? '' : ' or more'} solutions`
  return `${count > 0 ? 'One solution so far' : 'Nothing proved'}: ${stopped}`
}
