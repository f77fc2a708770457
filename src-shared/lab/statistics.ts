import { mean, sampleVariance } from 'simple-statistics'
import { groupBy } from '@shared/base/lists'
import type { Contender } from './contenders'
import type { PuzzleResult, Results, Run } from './results'

/** The puzzles of one kind and size. */
export interface Group {
  kind: string
  size: string
}

/** Times are in milliseconds, and null where too few runs finished. */
export interface Summary extends Group {
  engine: Contender
  puzzles: number
  finished: number
  timeouts: number
  failures: number
  mean: number | null
  variance: number | null
  deviation: number | null
}

export type Pair = [Contender, Contender]

export interface Difference extends Group {
  /** How many puzzles both engines finished every time, and how many they did not. */
  puzzles: number
  leftOut: number
  first: number | null
  second: number | null
  /** How much longer the first engine took than the second, as a percentage of the second. */
  percent: number | null
}

const area = ({ width, height }: PuzzleResult) => width * height

export function groupsOf(results: Results): (Group & { members: PuzzleResult[] })[] {
  const groups = groupBy(results.puzzles, ({ kind, width, height }) => `${kind} ${width} ${height}`)
  return [...groups.values()]
    .sort(([a], [b]) => a.kind.localeCompare(b.kind) || area(a) - area(b) || a.width - b.width)
    .map((members) => {
      const [{ kind, width, height }] = members
      return { kind, size: `${width}×${height}`, members }
    })
}

const runsOf = (puzzles: PuzzleResult[], engine: Contender): Run[] =>
  puzzles.flatMap(({ runs }) => runs.filter((run) => run.engine === engine))

const timesOf = (runs: Run[]): number[] => runs.flatMap(({ ms }) => ms ?? [])

const meanOf = (times: number[]): number | null => (times.length > 0 ? mean(times) : null)

/** A row for each group and engine, in that order. */
export const summarize = (results: Results): Summary[] =>
  groupsOf(results).flatMap(({ members, ...group }) =>
    results.engines.map((engine) => {
      const runs = runsOf(members, engine)
      const times = timesOf(runs)
      const variance = times.length > 1 ? sampleVariance(times) : null
      return {
        ...group,
        engine,
        puzzles: members.length,
        finished: times.length,
        timeouts: runs.filter(({ outcome }) => outcome === 'timeout').length,
        failures: runs.filter(({ outcome }) => outcome === 'failed').length,
        mean: meanOf(times),
        variance,
        deviation: variance === null ? null : Math.sqrt(variance),
      }
    }),
  )

/** Like against like: otherwise an engine would look quicker for timing out on the hard puzzles. */
export function compare(results: Results, pair: Pair): Difference[] {
  const bothFinished = (puzzle: PuzzleResult) =>
    pair.every((engine) => timesOf(runsOf([puzzle], engine)).length === results.repeats)
  return groupsOf(results).map(({ members, ...group }) => {
    const shared = members.filter(bothFinished)
    const [first, second] = pair.map((engine) => meanOf(timesOf(runsOf(shared, engine))))
    const percent = first !== null && second ? (100 * (first - second)) / second : null
    const leftOut = members.length - shared.length
    return { ...group, puzzles: shared.length, leftOut, first, second, percent }
  })
}
