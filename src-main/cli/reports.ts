import { range } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { duration } from '@shared/lab/figures'
import { describeConsensus } from '@shared/lab/verify'
import { settersAnswerOf } from '@shared/puzzles/house-rules'
import { hardestStep, type Step } from '@shared/puzzles/logic'
import { gridOf } from '@shared/puzzles/puzzle'
import { describeJudgement } from '@shared/puzzles/verdict'
import type { CheckResult, ExplainResult, GradeResult } from '@main/api/results'
import { headingOf, type Input } from './input'
import { alignColumns } from './output'

/* Results as text for people. */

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

export function verdictReport(input: Input, result: CheckResult): string {
  return [
    `${headingOf(input)}: ${result.verdict}, ${describeJudgement(result).toLowerCase()}`,
    ...result.problems.map((text) => `problem: ${text}`),
    ...result.warnings.map((text) => `warning: ${text}`),
    ...engineLines(result),
  ].join('\n  ')
}

export function boardReport(input: Input, result: CheckResult): string {
  const solution = result.checked ? settersAnswerOf(input.puzzle) : result.solutions[0]
  return `${verdictReport(input, result)}\n${rulesOf(input.puzzle).text(input.puzzle, solution)}\n`
}

function gradeSummary(result: GradeResult, upTo?: string): string {
  const { verdict, difficulty, score, logical, steps, stopped } = result
  if (stopped) return `not graded, ${stopped}`
  if (!difficulty && upTo)
    return `${plural(steps.length, 'step')} up to ${upTo}, which do not solve it; its verdict is ${verdict}`
  if (!difficulty) return `not graded, since its verdict is ${verdict}`
  const hardest = `hardest step: ${steps[hardestStep(steps)]?.technique ?? 'none'}`
  return `${difficulty}, score ${score?.toFixed(2)}, ${logical ? hardest : 'needs search'}`
}

/** An argument that is too long for its line goes below it. */
function stepLines({ technique, text, lines = [] }: Step, index: number): string[] {
  const below = lines.join(' ') === text ? [] : lines
  return [`  ${index + 1}. ${technique}: ${text}`, ...below.map((line) => `       ${line}`)]
}

export function gradeReport(
  input: Input,
  result: GradeResult,
  { steps, upTo }: { steps?: boolean; upTo?: string },
): string {
  const lines = steps || upTo ? result.steps.flatMap(stepLines) : []
  return [`${headingOf(input)}: ${gradeSummary(result, upTo)}`, ...lines].join('\n')
}

/** A map with # for each cell that varies, and ? for each that still might. */
function ambiguityMap(puzzle: Puzzle, { cells, undecided }: ExplainResult): string[] {
  const { width, height } = gridOf(puzzle)
  const [varying, open] = [new Set(cells), new Set(undecided)]
  const sign = (cell: number) => (varying.has(cell) ? '#' : open.has(cell) ? '?' : '.')
  const rows = range(height).map((row) => range(width, row * width))
  return rows.map((row) => row.map(sign).join(' '))
}

export function explanationReport(input: Input, result: ExplainResult): string {
  const { text, core, parts, rules = [], cells } = result
  return [
    `${headingOf(input)}: ${text}`,
    ...(core && parts?.length ? [rulesOf(input.puzzle).text(core)] : []),
    ...rules.map((rule) => `Rule: ${rule}`),
    ...(cells ? ambiguityMap(input.puzzle, result) : []),
  ].join('\n')
}
