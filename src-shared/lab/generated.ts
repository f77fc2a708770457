import { generateBatch } from '@shared/jobs/batch'
import type { RunJob } from '@shared/jobs/jobs'
import { RULES, type KindName } from '@shared/kinds'
import type { LabPuzzle } from './experiment'

interface Sampling {
  kind: KindName
  sizes: number[]
  /** At each size. */
  count: number
  seed: string
}

export async function generatedLabPuzzles(
  run: RunJob,
  sampling: Sampling,
  signal?: AbortSignal,
): Promise<LabPuzzle[]> {
  const { kind, sizes, count, seed } = sampling
  const source = `the ${RULES[kind].label} generator`
  const labPuzzles: LabPuzzle[] = []
  for (const size of sizes) {
    const batch = { requests: [{ kind, size }], seed, first: 0, count, jobs: 1 }
    for await (const puzzle of generateBatch(run, batch, signal)) {
      labPuzzles.push({ puzzle, source, number: labPuzzles.length + 1 })
    }
  }
  return labPuzzles
}
