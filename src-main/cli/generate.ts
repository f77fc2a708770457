import { availableParallelism } from 'node:os'
import { extname } from 'node:path'
import { generateBatch } from '@shared/batch'
import { optionFault, type GenerateRequest } from '@shared/generation'
import { RULES, type KindName, type Puzzle } from '@shared/kinds'
import { freshSeed } from '@shared/random'
import { messageOf } from '@shared/words'
import { writePuzzles } from '../formats'
import { Pool } from '../jobs/pool'
import { checkWritable, writeWhole } from '../storage/writing'
import {
  BAD_INPUT,
  failWith,
  INTERRUPTED,
  interruption,
  NOT_MET,
  print,
  showProgress,
} from './output'

interface GenerateFlags extends Omit<GenerateRequest, 'kind'> {
  count: number
  first: number
  seed?: string
  jobs?: number
  output?: string
}

export async function generate(kind: KindName, flags: GenerateFlags): Promise<void> {
  const {
    count,
    first,
    seed = String(freshSeed()),
    jobs = availableParallelism(),
    output,
    ...options
  } = flags
  const request = { kind, ...options }
  const fault = optionFault(request)
  if (fault) return failWith(BAD_INPUT, fault)
  if (output) await checkWritable(output)
  if (flags.seed === undefined) showProgress(`Seed ${seed}\n`)

  const pool = new Pool(Math.min(jobs, count, 4 * availableParallelism()))
  const signal = interruption()
  const puzzles: Puzzle[] = []
  let made = 0
  try {
    const batch = { request, seed, first, count, jobs: pool.size }
    for await (const puzzle of generateBatch(pool.run, batch, signal)) {
      showProgress('')
      if (output) puzzles.push(puzzle)
      else await print(JSON.stringify(puzzle))
      showProgress(`${++made} of ${count}`)
    }
    showProgress('')
  } catch (error) {
    showProgress('')
    if (signal.aborted) failWith(INTERRUPTED, `stopped after ${made} of ${count}`)
    else failWith(NOT_MET, messageOf(error))
  }
  pool.close()
  if (!output || puzzles.length === 0) return
  const format = ['.regent', '.json'].includes(extname(output).toLowerCase()) ? 'regent' : 'jsonl'
  await writeWhole(output, writePuzzles(format, { title: RULES[kind].label, puzzles })).catch(
    (error) =>
      failWith(NOT_MET, `${messageOf(error)}; --seed ${seed} makes the same puzzles again`),
  )
}
