import { hardestStep } from '@shared/puzzles/logic'
import { gradeWith } from '@main/api/operations'
import type { GradeResult } from '@main/api/results'
import type { ReadOptions } from '@main/formats/format'
import { Pool } from '@main/jobs/pool'
import { headingOf, readInputs } from './input'
import { failWith, NOT_MET, print } from './output'

interface GradeFlags extends ReadOptions {
  timeout: number
  steps?: boolean
  json?: boolean
}

function summary({ verdict, difficulty, score, logical, steps, stopped }: GradeResult): string {
  if (stopped) return `not graded, ${stopped}`
  if (!difficulty) return `not graded, since its verdict is ${verdict}`
  const how = logical
    ? `hardest step: ${steps[hardestStep(steps)]?.technique ?? 'none'}`
    : 'needs search'
  return `${difficulty}, score ${score?.toFixed(2)}, ${how}`
}

export async function grade(files: string[], flags: GradeFlags): Promise<void> {
  const { run } = new Pool(1)
  for await (const input of readInputs(files, flags)) {
    const result = await gradeWith(run, input.puzzle, flags)
    if (!result.difficulty) failWith(NOT_MET)
    if (flags.json) {
      await print(JSON.stringify(result))
    } else {
      const lines = flags.steps
        ? result.steps.map(({ technique, text }, i) => `  ${i + 1}. ${technique}: ${text}`)
        : []
      await print([`${headingOf(input)}: ${summary(result)}`, ...lines].join('\n'))
    }
  }
}
