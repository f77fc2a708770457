import { checkPuzzle } from '@shared/check'
import { rulesOf } from '@shared/kinds'
import { describeJudgement, type EngineName, type Judgement } from '@shared/verdict'
import type { ReadOptions } from '../formats/format'
import { runInline } from '../jobs/inline'
import { Pool } from '../jobs/pool'
import { headingOf, readInputs, type Input } from './input'
import { failWith, NOT_MET, print } from './output'

export interface CheckFlags extends ReadOptions {
  engine: EngineName
  limit?: number
  timeout: number
  json?: boolean
}

const textsOf = (findings: { text: string }[]) => findings.map(({ text }) => text)

function jsonReport({ puzzle }: Input, judgement: Judgement): string {
  const { verdict, count, solutions, ms, ...rest } = judgement
  const problems = textsOf(rulesOf(puzzle).problems(puzzle))
  const warnings = textsOf(rulesOf(puzzle).warnings(puzzle))
  const roundedMs = Math.ceil(ms * 1e4) / 1e4
  return JSON.stringify({ verdict, count, solutions, problems, ms: roundedMs, warnings, ...rest })
}

function verdictReport(input: Input, judgement: Judgement): string {
  const { puzzle } = input
  const detail = describeJudgement(judgement).toLowerCase()
  return [
    `${headingOf(input)}: ${judgement.verdict}, ${detail}`,
    ...textsOf(rulesOf(puzzle).problems(puzzle)).map((text) => `  problem: ${text}`),
    ...textsOf(rulesOf(puzzle).warnings(puzzle)).map((text) => `  warning: ${text}`),
  ].join('\n')
}

function boardReport(input: Input, judgement: Judgement): string {
  const board = rulesOf(input.puzzle).text(input.puzzle, judgement.solutions[0])
  return `${verdictReport(input, judgement)}\n${board}\n`
}

async function judgeFiles(files: string[], flags: CheckFlags, textReport: typeof verdictReport) {
  const { engine, limit = 2, timeout, json } = flags
  // `auto` polls its own deadline. The others may have to be ended from outside.
  const run = engine === 'auto' ? runInline : new Pool(1).run
  const options = { engine, limit, keep: 2, timeoutMs: timeout * 1000 }
  for await (const input of readInputs(files, flags)) {
    const judgement = await checkPuzzle(run, { puzzle: input.puzzle, options })
    if (judgement.verdict !== 'unique') failWith(NOT_MET)
    await print((json ? jsonReport : textReport)(input, judgement))
  }
}

export const check = (files: string[], flags: CheckFlags) => judgeFiles(files, flags, verdictReport)

export const solve = (files: string[], flags: CheckFlags) => judgeFiles(files, flags, boardReport)
