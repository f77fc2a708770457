import { extname } from 'node:path'
import * as v from 'valibot'
import { messageOf } from '@shared/base/words'
import { describeIssue } from '@shared/board/fields'
import type { NamedRules } from '@shared/genres/genre'
import { generateBatch, searchText, type Batch } from '@shared/jobs/batch'
import { RULES, type KindName, type Puzzle } from '@shared/kinds'
import { faultsIn } from '@shared/puzzles/earlier'
import { askedRulesSchema } from '@shared/rules/schema'
import { batchFor } from '@main/api/operations'
import type { GenerateOptions } from '@main/api/options'
import { writePuzzles } from '@main/formats'
import { parsedJson } from '@main/formats/json-syntax'
import { runInline } from '@main/jobs/inline'
import { Pool } from '@main/jobs/pool'
import { decodeText } from '@main/storage/files'
import { checkWritable, writeWhole } from '@main/storage/writing'
import { checkNames } from './commands'
import { readWith } from './input'
import {
  blameCall,
  failWith,
  INTERRUPTED,
  interruption,
  NOT_MET,
  print,
  showProgress,
  warn,
} from './output'

interface GenerateFlags extends Omit<GenerateOptions, 'kind' | 'rules' | 'picture' | 'avoid'> {
  avoid?: string[]
  rules?: string
  picture?: string
  output?: string
}

async function readRules(path: string): Promise<NamedRules> {
  const json = parsedJson(await readWith(path, decodeText))
  if ('error' in json) throw new Error(`${path}:${json.line}: ${json.error}`)
  const parsed = v.safeParse(askedRulesSchema, json.value)
  if (parsed.success) return parsed.output
  throw new Error(`${path}: ${describeIssue(parsed.issues[0])}`)
}

/** With the files that its flags name read. */
async function batchOf(kind: KindName, asked: GenerateFlags): Promise<Batch> {
  const { output, rules, picture, avoid = [], ...flags } = asked
  if (!picture && flags.size === undefined)
    throw new Error('the option --size is required, unless there is a --picture')
  const readArtwork = (bytes: Uint8Array) => runInline('readArtwork', new Uint8Array(bytes))
  const batch = batchFor({
    kind,
    ...flags,
    rules: rules === undefined ? undefined : await readRules(rules),
    picture: picture === undefined ? undefined : await readWith(picture, readArtwork),
    avoid: await Promise.all(avoid.map((path) => runInline('readEarlier', { path }))),
    onWarning: warn,
  })
  const faults = faultsIn(batch.avoid ?? [])
  if (faults.length > 0) throw new Error(faults.join('\n'))
  return batch
}

export async function generate(kind: KindName, flags: GenerateFlags): Promise<void> {
  const batch = await batchOf(kind, flags).catch(blameCall)
  await checkNames(kind, flags)
  const { output } = flags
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
  const title = batch.requests[0].rules?.name ?? RULES[kind].label
  await writeWhole(output, writePuzzles(format, { title, puzzles })).catch((error) =>
    failWith(NOT_MET, `${messageOf(error)}; --seed ${seed} makes the same puzzles again`),
  )
}
