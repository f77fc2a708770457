export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]

export const figure = (value: number): string => String(Number(value.toPrecision(3)))

/** One line of the benchmark's table. */
export function report(work: string, measured: string, target?: string, isMet?: boolean): void {
  const verdict = target ? `${target}: ${isMet ? 'met' : 'NOT MET'}` : ''
  console.log(`| ${work} | ${measured} | ${verdict} |`)
}

export const skip = (work: string, reason: string): void => report(work, `skipped: ${reason}`)

export function time(ms: number): string {
  if (ms < 0.1) return `${figure(ms * 1000)} µs`
  return ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`
}

/** Our time beside a peer's, which should be `lead` times as long. */
export function reportLead(work: string, ours: number, peer: string, theirs: number, lead: number) {
  const ratio =
    ours <= theirs ? `${figure(theirs / ours)}× faster` : `${figure(ours / theirs)}× slower`
  const measured = `${time(ours)}; ${peer} ${time(theirs)}; ${ratio}`
  report(work, measured, `${lead}× faster`, theirs / ours >= lead)
}

export function msOf(task: () => unknown): number {
  const started = performance.now()
  task()
  return performance.now() - started
}
