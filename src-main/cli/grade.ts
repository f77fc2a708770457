import { plural } from '@shared/base/words'
import { hardestStep, type Step } from '@shared/puzzles/logic'
import { gradeWith } from '@main/api/operations'
import type { GradeResult } from '@main/api/results'
import type { ReadOptions } from '@main/formats/format'
import { Pool } from '@main/jobs/pool'
import { headingOf, readInputs } from './input'
import { failWith, NOT_MET, print } from './output'
import { checkNames } from './techniques'

interface GradeFlags extends ReadOptions {
  timeout: number
  steps?: boolean
  upTo?: string
  json?: boolean
}

function summary(result: GradeResult, upTo?: string): string {
  const { verdict, difficulty, score, logical, steps, stopped } = result
  if (stopped) return `not graded, ${stopped}`
  if (!difficulty && upTo)
    return `${plural(steps.length, 'step')} up to ${upTo}, which do not solve it; its verdict is ${verdict}`
  if (!difficulty) return `not graded, since its verdict is ${verdict}`
  const how = logical
    ? `hardest step: ${steps[hardestStep(steps)]?.technique ?? 'none'}`
    : 'needs search'
  return `${difficulty}, score ${score?.toFixed(2)}, ${how}`
}

/** An argument that is too long for its line goes below it. */
function stepLines({ technique, text, lines = [] }: Step, index: number): string[] {
  const below = lines.join(' ') === text ? [] : lines
  return [`  ${index + 1}. ${technique}: ${text}`, ...below.map((line) => `       ${line}`)]
}

export async function grade(files: string[], flags: GradeFlags): Promise<void> {
  const { run } = new Pool(1)
  for await (const input of readInputs(files, flags)) {
    if (!(await checkNames(input.puzzle.kind, flags))) return
    const result = await gradeWith(run, input.puzzle, flags)
    if (!result.difficulty) failWith(NOT_MET)
    if (flags.json) {
      await print(JSON.stringify(result))
    } else {
      const lines = flags.steps || flags.upTo ? result.steps.flatMap(stepLines) : []
      await print([`${headingOf(input)}: ${summary(result, flags.upTo)}`, ...lines].join('\n'))
    }
  }
}
