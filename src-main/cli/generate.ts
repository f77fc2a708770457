import { extname } from 'node:path'
import { messageOf } from '@shared/base/words'
import { generateBatch, searchText, type Batch } from '@shared/jobs/batch'
import { RULES, type KindName, type Puzzle } from '@shared/kinds'
import { faultsIn } from '@shared/puzzles/earlier'
import { batchFor } from '@main/api/operations'
import type { GenerateOptions } from '@main/api/options'
import { writePuzzles } from '@main/formats'
import { Pool } from '@main/jobs/pool'
import { checkWritable, writeWhole } from '@main/storage/writing'
import { readWith } from './named-file'
import {
  BAD_INPUT,
  failWith,
  INTERRUPTED,
  interruption,
  NOT_MET,
  print,
  showProgress,
  warn,
} from './output'
import { readRules } from './rules'
import { checkNames } from './techniques'

interface GenerateFlags extends Omit<GenerateOptions, 'kind' | 'rules' | 'picture' | 'avoid'> {
  avoid?: string[]
  rules?: string
  picture?: string
  output?: string
}

export async function generate(
  kind: KindName,
  { output, rules, picture, avoid = [], ...flags }: GenerateFlags,
): Promise<void> {
  if (!picture && flags.size === undefined)
    return failWith(BAD_INPUT, 'the option --size is required, unless there is a --picture')
  let batch: Batch
  try {
    batch = batchFor({
      kind,
      ...flags,
      rules: rules === undefined ? undefined : await readRules(rules),
      picture:
        picture === undefined
          ? undefined
          : await readWith(picture, (await import('@main/formats/screenshot')).readArtwork),
      avoid: await Promise.all(
        avoid.map(async (path) => (await import('@main/storage/earlier-packs')).readEarlier(path)),
      ),
      onWarning: warn,
    })
    const faults = faultsIn(batch.avoid ?? [])
    if (faults.length > 0) throw new Error(faults.join('\n'))
  } catch (error) {
    return failWith(BAD_INPUT, messageOf(error))
  }
  if (!(await checkNames(kind, flags))) return
  const { seed, count } = batch
  if (output) await checkWritable(output)
  if (flags.seed === undefined) showProgress(`Seed ${seed}\n`)

  const pool = new Pool(batch.jobs)
  const signal = interruption()
  const puzzles: Puzzle[] = []
  let made = 0
  const onSearch = (share: number) => showProgress(`${made} of ${count}; ${searchText(share)}`)
  try {
    for await (const puzzle of generateBatch(pool.run, batch, signal, onSearch)) {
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
  await writeWhole(
    output,
    writePuzzles(format, { title: batch.requests[0].rules?.name ?? RULES[kind].label, puzzles }),
  ).catch((error) =>
    failWith(NOT_MET, `${messageOf(error)}; --seed ${seed} makes the same puzzles again`),
  )
}
