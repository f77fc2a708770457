import { distinct } from '@shared/base/lists'
import { hardestStep, type Step } from './logic'

/** The steps from `first` up to but not `end`, as indexes. */
export interface Run {
  first: number
  end: number
  isFolded: boolean
}

const SHORTEST_FOLD = { easy: 3, alike: 2 }

/** Splits a path into runs that fold: of easy steps, or of one technique. Its hardest step always shows. */
export function runsOf(steps: readonly Step[]): Run[] {
  const hardest = hardestStep(steps)
  const sortOf = (index: number) =>
    index !== hardest && (steps[index].difficulty === 'easy' || steps[index].technique)
  const runs: Run[] = []
  for (let first = 0, end = 1; first < steps.length; first = end++) {
    while (end < steps.length && sortOf(end) === sortOf(first)) end++
    const shortest = SHORTEST_FOLD[steps[first].difficulty === 'easy' ? 'easy' : 'alike']
    runs.push({ first, end, isFolded: end - first >= shortest })
  }
  return runs
}

/** "3 hard steps · Look ahead". */
export function runText(steps: readonly Step[], { first, end }: Run): string {
  const techniques = distinct(steps.slice(first, end).map(({ technique }) => technique))
  return `${end - first} ${steps[first].difficulty} steps · ${techniques.join(', ')}`
}
