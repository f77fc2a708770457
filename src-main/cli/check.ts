import { rulesOf } from '@shared/kinds'
import { duration } from '@shared/lab/figures'
import { describeConsensus } from '@shared/lab/verify'
import { settersAnswerOf } from '@shared/puzzles/house-rules'
import { describeJudgement } from '@shared/puzzles/verdict'
import { checkWith } from '@main/api/operations'
import type { CheckOptions } from '@main/api/options'
import type { CheckResult } from '@main/api/results'
import type { ReadOptions } from '@main/formats/format'
import { runInline } from '@main/jobs/inline'
import { Pool } from '@main/jobs/pool'
import { headingOf, readInputs, type Input } from './input'
import { failWith, NOT_MET, print } from './output'
import { alignColumns } from './text-table'

interface CheckFlags extends ReadOptions, CheckOptions {
  json?: boolean
}

function engineLines({ engines, disagreements = [] }: CheckResult): string[] {
  if (!engines) return []
  const rows = engines.map((answer) => [
    answer.engine,
    answer.verdict,
    describeJudgement(answer).toLowerCase(),
    duration(answer.ms),
  ])
  return [...alignColumns(rows, 3), `${describeConsensus({ answers: engines, disagreements })}.`]
}

function verdictReport(input: Input, result: CheckResult): string {
  return [
    `${headingOf(input)}: ${result.verdict}, ${describeJudgement(result).toLowerCase()}`,
    ...result.problems.map((text) => `problem: ${text}`),
    ...result.warnings.map((text) => `warning: ${text}`),
    ...engineLines(result),
  ].join('\n  ')
}

function boardReport(input: Input, result: CheckResult): string {
  const solution = result.checked ? settersAnswerOf(input.puzzle) : result.solutions[0]
  const board = rulesOf(input.puzzle).text(input.puzzle, solution)
  return `${verdictReport(input, result)}\n${board}\n`
}

async function judgeFiles(files: string[], flags: CheckFlags, textReport: typeof verdictReport) {
  // `auto` polls its own deadline. The others may have to be ended from outside.
  const run = flags.engine === 'auto' ? runInline : new Pool(1).run
  for await (const input of readInputs(files, flags)) {
    const result = await checkWith(run, input.puzzle, flags)
    if (result.verdict !== 'unique') failWith(NOT_MET)
    await print(flags.json ? JSON.stringify(result) : textReport(input, result))
    for (const text of result.disagreements ?? []) {
      failWith(NOT_MET, `ENGINES DISAGREE on ${headingOf(input)}: ${text}`)
    }
  }
}

export const check = (files: string[], flags: CheckFlags) => judgeFiles(files, flags, verdictReport)

export const solve = (files: string[], flags: CheckFlags) => judgeFiles(files, flags, boardReport)
