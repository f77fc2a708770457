import { parse } from 'node:path'
import type { KindName } from '@shared/kinds'
import { hasDemands, withNamesRead, type Demands } from '@shared/puzzles/demands'
import type { TextFormat } from '@shared/puzzles/format-names'
import { checkWith, explainWith, gradeWith, repairWith } from '@main/api/operations'
import type { CheckOptions, GradeOptions, RepairOptions, Timed } from '@main/api/options'
import type { ReadOptions } from '@main/formats/format'
import { runInline } from '@main/jobs/inline'
import { Pool } from '@main/jobs/pool'
import { writtenTo } from '@main/storage/earlier-paths'
import { writeWhole } from '@main/storage/writing'
import { headingOf, readInputs, readPack } from './input'
import { alignColumns, blameCall, failWith, NOT_MET, print, warn } from './output'
import { boardReport, explanationReport, gradeReport, verdictReport } from './reports'

/* The commands that do no more than read, ask and print. Most answer for each puzzle as it is read. */

interface Flags extends ReadOptions {
  json?: boolean
}

/** Its thread starts with the first job. */
const pool = new Pool(1)

const judging = (report: typeof boardReport) =>
  async function (files: string[], flags: Flags & CheckOptions): Promise<void> {
    // `auto` polls its own deadline. The others may have to be ended from outside.
    const run = flags.engine === 'auto' ? runInline : pool.run
    for await (const input of readInputs(files, flags)) {
      const result = await checkWith(run, input.puzzle, flags)
      if (result.verdict !== 'unique') failWith(NOT_MET)
      await print(flags.json ? JSON.stringify(result) : report(input, result))
      for (const text of result.disagreements ?? [])
        failWith(NOT_MET, `ENGINES DISAGREE on ${headingOf(input)}: ${text}`)
    }
  }

export const check = judging(verdictReport)
export const solve = judging(boardReport)

/** To name a technique wrongly is a wrong call, which is not the same as asking too much. */
export async function checkNames(kind: KindName, demands: Demands): Promise<void> {
  if (!hasDemands(demands)) return
  await runInline('techniques', { kind })
    .then((known) => withNamesRead(demands, known, kind))
    .catch(blameCall)
}

export async function grade(files: string[], flags: Flags & GradeOptions & { steps?: boolean }) {
  for await (const input of readInputs(files, flags)) {
    await checkNames(input.puzzle.kind, flags)
    const result = await gradeWith(pool.run, input.puzzle, flags)
    if (!result.difficulty) failWith(NOT_MET)
    await print(flags.json ? JSON.stringify(result) : gradeReport(input, result, flags))
  }
}

export async function explain(files: string[], flags: Flags & Timed): Promise<void> {
  for await (const input of readInputs(files, flags)) {
    const result = await explainWith(pool.run, input.puzzle, flags)
    if (result.verdict !== 'unique') failWith(NOT_MET)
    await print(flags.json ? JSON.stringify(result) : explanationReport(input, result))
  }
}

export async function repair(files: string[], flags: Flags & RepairOptions): Promise<void> {
  for await (const input of readInputs(files, flags)) {
    await checkNames(input.puzzle.kind, flags)
    const onObstacle = (text: string) => failWith(NOT_MET, `${headingOf(input)}: ${text}`)
    const onWarning = (text: string) => warn(`${headingOf(input)}: ${text}`)
    const options = { ...flags, onObstacle, onWarning }
    await print(JSON.stringify(await repairWith(pool.run, input.puzzle, options)))
  }
}

export async function techniques(kind: KindName, { json }: Flags): Promise<void> {
  const known = await runInline('techniques', { kind })
  const rows = known.map(({ technique, difficulty, text }) => ({ technique, difficulty, text }))
  const lines = json
    ? rows.map((row) => JSON.stringify(row))
    : alignColumns(rows.map(Object.values), 3)
  await print(lines.join('\n'))
}

export async function convert(
  files: string[],
  { to: format, output, kind }: Flags & { to: TextFormat; output?: string },
): Promise<void> {
  const pack = await readPack(files, { kind }, parse(output ?? 'Puzzles').name)
  if (!pack) return
  const text = await runInline('write', { format, pack: writtenTo(output ?? '-', pack) })
  if (output) await writeWhole(output, text)
  else if (text) await print(text.replace(/\n$/, ''))
}
