import { checkPuzzle } from '@shared/check'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { duration } from '@shared/lab/figures'
import { consensusOf, describeConsensus, verifyPuzzle, type Verification } from '@shared/lab/verify'
import { describeJudgement, type EngineName, type Judgement } from '@shared/verdict'
import type { ReadOptions } from '../formats/format'
import { runInline } from '../jobs/inline'
import { Pool } from '../jobs/pool'
import { headingOf, readInputs, type Input } from './input'
import { failWith, NOT_MET, print } from './output'
import { alignColumns } from './text-table'

export interface CheckFlags extends ReadOptions {
  engine: EngineName | 'all'
  presolve: boolean
  limit?: number
  timeout: number
  json?: boolean
}

const textsOf = (findings: { text: string }[]) => findings.map(({ text }) => text)

const rounded = (ms: number) => Math.ceil(ms * 1e4) / 1e4

const verificationKeys = ({ answers, disagreements }: Verification) => ({
  engines: answers.map(({ solutions, ...answer }) => ({ ...answer, ms: rounded(answer.ms) })),
  disagreements,
})

function verificationLines(verification: Verification): string[] {
  const rows = verification.answers.map((answer) => [
    answer.engine,
    answer.verdict,
    describeJudgement(answer).toLowerCase(),
    duration(answer.ms),
  ])
  return [...alignColumns(rows, 3), `${describeConsensus(verification)}.`].map(
    (line) => `  ${line}`,
  )
}

function jsonReport({ puzzle }: Input, judgement: Judgement, verification?: Verification): string {
  const { verdict, count, solutions, ms, ...rest } = judgement
  const problems = textsOf(rulesOf(puzzle).problems(puzzle))
  const warnings = textsOf(rulesOf(puzzle).warnings(puzzle))
  const extras = { warnings, ...rest, ...(verification && verificationKeys(verification)) }
  return JSON.stringify({ verdict, count, solutions, problems, ms: rounded(ms), ...extras })
}

function verdictReport(input: Input, judgement: Judgement, verification?: Verification): string {
  const { puzzle } = input
  const detail = describeJudgement(judgement).toLowerCase()
  return [
    `${headingOf(input)}: ${judgement.verdict}, ${detail}`,
    ...textsOf(rulesOf(puzzle).problems(puzzle)).map((text) => `  problem: ${text}`),
    ...textsOf(rulesOf(puzzle).warnings(puzzle)).map((text) => `  warning: ${text}`),
    ...(verification ? verificationLines(verification) : []),
  ].join('\n')
}

function boardReport(input: Input, judgement: Judgement, verification?: Verification): string {
  const board = rulesOf(input.puzzle).text(input.puzzle, judgement.solutions[0])
  return `${verdictReport(input, judgement, verification)}\n${board}\n`
}

async function judgeFiles(files: string[], flags: CheckFlags, textReport: typeof verdictReport) {
  const { engine, presolve, limit = 2, timeout, json } = flags
  // `auto` polls its own deadline. The others may have to be ended from outside.
  const run = engine === 'auto' ? runInline : new Pool(1).run
  const options = { presolve, limit, keep: 2, timeoutMs: timeout * 1000 }

  async function answer(puzzle: Puzzle): Promise<[Judgement, Verification?]> {
    if (engine !== 'all')
      return [await checkPuzzle(run, { puzzle, options: { ...options, engine } })]
    const verification = await verifyPuzzle(run, puzzle, options)
    return [consensusOf(verification), verification]
  }

  for await (const input of readInputs(files, flags)) {
    const [judgement, verification] = await answer(input.puzzle)
    if (judgement.verdict !== 'unique') failWith(NOT_MET)
    await print((json ? jsonReport : textReport)(input, judgement, verification))
    for (const text of verification?.disagreements ?? []) {
      failWith(NOT_MET, `ENGINES DISAGREE on ${headingOf(input)}: ${text}`)
    }
  }
}

export const check = (files: string[], flags: CheckFlags) => judgeFiles(files, flags, verdictReport)

export const solve = (files: string[], flags: CheckFlags) => judgeFiles(files, flags, boardReport)
