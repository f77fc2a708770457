import { distinct } from '@shared/base/lists'
import { messageOf } from '@shared/base/words'
import { RULES, type KindName } from '@shared/kinds'
import { contenderOf, setupOf, type Contender } from '@shared/lab/contenders'
import { runExperiment, type LabProgress, type LabPuzzle } from '@shared/lab/experiment'
import { generatedLabPuzzles } from '@shared/lab/generated'
import { disagreementsIn, type LabExport, type Results } from '@shared/lab/results'
import type { Pair } from '@shared/lab/statistics'
import {
  describeAgreement,
  differenceTable,
  failuresIn,
  summaryTable,
  type Table,
} from '@shared/lab/tables'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import type { ReadOptions } from '@main/formats/format'
import { Pool } from '@main/jobs/pool'
import { writeWhole } from '@main/storage/writing'
import { readInputs } from './input'
import { alignColumns, failWith, interruption, NOT_MET, print, WrongCall } from './output'

interface BenchFlags extends ReadOptions {
  generate?: KindName
  sizes?: number[]
  count: number
  seed: string
  engines?: Contender[]
  presolve: boolean
  repeats: number
  timeout: number
  compare?: Pair
  json?: boolean
  output?: string
  csv?: string
  runsCsv?: string
  chart?: string
  compareChart?: string
}

const MS_BETWEEN_REPORTS = process.stderr.isTTY ? 100 : 5000

/** One line that is written over on a terminal, and an occasional line in a log. */
function progressReporter(): (progress: LabProgress) => void {
  let lastReport = performance.now()
  return ({ done, total }) => {
    if (done < total && performance.now() - lastReport < MS_BETWEEN_REPORTS) return
    lastReport = performance.now()
    process.stderr.write(
      `${done} of ${total} runs${process.stderr.isTTY && done < total ? '\r' : '\n'}`,
    )
  }
}

function enginesOf({ engines, compare, presolve }: BenchFlags): Contender[] {
  const listed = (engines ?? compare ?? ENGINE_NAMES).map((name) =>
    presolve ? name : contenderOf({ ...setupOf(name), presolve }),
  )
  return distinct([...listed, ...(compare ?? [])])
}

const textOf = ({ title, headings, names, rows }: Table): string =>
  [title, ...alignColumns([headings, ...rows], names), ''].join('\n')

function reportsOf(results: Results, { json, compare }: BenchFlags): string[] {
  if (json) return results.puzzles.map((puzzle) => JSON.stringify(puzzle))
  const tables = [summaryTable(results), ...(compare ? [differenceTable(results, compare)] : [])]
  return [...tables.map(textOf), `${describeAgreement(results)}.`]
}

const imageFormatOf = (path: string) => (/\.svg$/i.test(path) ? 'svg' : 'png')

async function writeFiles(results: Results, flags: BenchFlags): Promise<void> {
  const { output, csv, runsCsv, chart, compareChart, compare } = flags
  async function write(path: string, format: LabExport, pair?: Pair) {
    const { labFile } = await import('@main/publish/lab-files')
    await writeWhole(path, labFile(format, results, pair)).catch((error: unknown) =>
      failWith(NOT_MET, messageOf(error)),
    )
  }
  if (output) await write(output, 'json', compare)
  if (csv) await write(csv, 'csv')
  if (runsCsv) await write(runsCsv, 'runs')
  if (chart) await write(chart, imageFormatOf(chart))
  if (compareChart) await write(compareChart, imageFormatOf(compareChart), compare)
}

export async function bench(files: string[], flags: BenchFlags): Promise<void> {
  if (flags.compareChart && !flags.compare)
    throw new WrongCall('--compare-chart needs --compare, to say which two engines')
  const labPuzzles: LabPuzzle[] = []
  for await (const { file, ...input } of readInputs(files, flags))
    labPuzzles.push({ ...input, source: file })
  const pool = new Pool(1)
  if (flags.generate) {
    const { generate: kind, sizes = [RULES[kind].sizes.usual], count, seed } = flags
    labPuzzles.push(...(await generatedLabPuzzles(pool.run, { kind, sizes, count, seed })))
  }
  if (labPuzzles.length === 0) throw new WrongCall('there are no puzzles to time')

  const { repeats, timeout } = flags
  const results = await runExperiment(
    pool.run,
    { labPuzzles, engines: enginesOf(flags), repeats, timeoutMs: timeout * 1000 },
    { signal: interruption(), onProgress: progressReporter() },
  )
  // Files first, because a reader that closes standard output ends the process.
  await writeFiles(results, flags)
  for (const text of reportsOf(results, flags)) await print(text)
  if (!results.complete) failWith(NOT_MET, 'cancelled; the results cover only the runs that ended')
  for (const text of failuresIn(results)) failWith(NOT_MET, text)
  for (const text of disagreementsIn(results)) failWith(NOT_MET, `ENGINES DISAGREE on ${text}`)
}
