import { range } from '@shared/base/lists'
import { checkPuzzle, isTimeout } from '@shared/jobs/check'
import type { RunJob } from '@shared/jobs/jobs'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import { checkedOf, type Judgement } from '@shared/puzzles/verdict'
import { disagreementsAmong, type Answer } from './agreement'
import { setupOf, type Contender } from './contenders'
import type { PuzzleResult, Results, Run } from './results'

/** A puzzle, the file or pack that it came from, and its place there, from 1. */
export interface LabPuzzle {
  puzzle: Puzzle
  source: string
  number: number
}

export interface Plan {
  labPuzzles: readonly LabPuzzle[]
  engines: Contender[]
  repeats: number
  timeoutMs: number
}

export interface LabProgress {
  done: number
  total: number
  /** The same object every time, growing as the experiment goes on. */
  results: Results
}

interface Control {
  signal?: AbortSignal
  onProgress?: (progress: LabProgress) => void
}

export const runsIn = ({ labPuzzles, engines, repeats }: Plan): number =>
  labPuzzles.length * engines.length * repeats

function measure(judgement: Judgement, timeoutMs: number): Omit<Run, 'engine' | 'repeat'> {
  const { verdict, ms, stopped } = judgement
  // An engine that cannot be interrupted may answer a little late.
  if (isTimeout(judgement) || (!stopped && ms > timeoutMs)) {
    return { outcome: 'timeout', verdict, ms: null }
  }
  if (stopped) return { outcome: 'failed', verdict, ms: null, error: stopped }
  return { outcome: 'finished', verdict, ms }
}

function emptyResult({ puzzle, source, number }: LabPuzzle): PuzzleResult {
  const { width, height } = gridOf(puzzle)
  const [title, kind] = [puzzle.title ?? '', rulesOf(puzzle).variant(puzzle)]
  return { source, number, title, kind, width, height, runs: [], disagreements: [] }
}

/**
 * Times the proof of each puzzle's verdict. Runs go one at a time and the engines take turns, so
 * that a busy spell on the machine falls on all alike. Cancelling keeps the runs that had ended.
 */
export async function runExperiment(
  run: RunJob,
  plan: Plan,
  { signal, onProgress }: Control = {},
): Promise<Results> {
  const { labPuzzles, engines, repeats, timeoutMs } = plan
  const results: Results = { engines, repeats, timeoutMs, complete: false, puzzles: [] }
  const turns = range(repeats, 1).flatMap((repeat) => engines.map((engine) => ({ engine, repeat })))
  let done = 0
  for (const labPuzzle of labPuzzles) {
    const result = emptyResult(labPuzzle)
    // Repeats nearly always answer alike, and need comparing only when they do not.
    const answers = new Map<string, Answer>()
    for (const { engine, repeat } of turns) {
      const options = { ...setupOf(engine), limit: 2, keep: 1, timeoutMs }
      const input = { puzzle: labPuzzle.puzzle, options }
      const judgement = await checkPuzzle(run, input, { signal }, 'trial')
      if (signal?.aborted) return results
      const { solutions } = judgement
      answers.set(`${engine} ${checkedOf(judgement)} ${solutions}`, { engine, ...judgement })
      if (result.runs.length === 0) results.puzzles.push(result)
      result.runs.push({ engine, repeat, ...measure(judgement, timeoutMs) })
      result.disagreements = disagreementsAmong([...answers.values()])
      onProgress?.({ done: ++done, total: runsIn(plan), results })
    }
  }
  return { ...results, complete: true }
}
