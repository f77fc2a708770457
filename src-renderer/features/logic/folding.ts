import { hardestStep, type Step } from '@shared/puzzles/logic'

/** The steps from `first` up to but not `end`, as indexes. */
export interface Run {
  first: number
  end: number
  isFolded: boolean
}

const SHORTEST_FOLD = 3

/** Splits a path into runs, of which those of easy steps fold. Its hardest step always shows. */
export function runsOf(steps: readonly Step[]): Run[] {
  const hardest = hardestStep(steps)
  const isRoutine = (index: number) => steps[index].difficulty === 'easy' && index !== hardest
  const runs: Run[] = []
  for (let first = 0, end = 1; first < steps.length; first = end++) {
    while (end < steps.length && isRoutine(end) === isRoutine(first)) end++
    runs.push({ first, end, isFolded: isRoutine(first) && end - first >= SHORTEST_FOLD })
  }
  return runs
}
