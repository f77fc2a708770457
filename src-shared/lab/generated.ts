import { generateBatch } from '../batch'
import type { RunJob } from '../jobs'
import { RULES, type KindName } from '../kinds'
import type { Specimen } from './experiment'

export interface Sampling {
  kind: KindName
  sizes: number[]
  /** At each size. */
  count: number
  seed: string
}

export async function generatedSpecimens(
  run: RunJob,
  sampling: Sampling,
  signal?: AbortSignal,
): Promise<Specimen[]> {
  const { kind, sizes, count, seed } = sampling
  const source = `the ${RULES[kind].label} generator`
  const specimens: Specimen[] = []
  for (const size of sizes) {
    const batch = { request: { kind, size }, seed, first: 0, count, jobs: 1 }
    for await (const puzzle of generateBatch(run, batch, signal)) {
      specimens.push({ puzzle, source, number: specimens.length + 1 })
    }
  }
  return specimens
}
