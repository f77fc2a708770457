import { hardestStep, type Grade } from '@shared/logic'
import type { ReadOptions } from '../formats/format'
import { runInline } from '../jobs/inline'
import { headingOf, readInputs } from './input'
import { failWith, NOT_MET, print } from './output'

interface GradeFlags extends ReadOptions {
  timeout: number
  steps?: boolean
  json?: boolean
}

function summary({ verdict, difficulty, score, logical, steps, stopped }: Grade): string {
  if (stopped) return `not graded, ${stopped}`
  if (!difficulty) return `not graded, since its verdict is ${verdict}`
  const how = logical
    ? `hardest step: ${steps[hardestStep(steps)]?.technique ?? 'none'}`
    : 'needs search'
  return `${difficulty}, score ${score?.toFixed(2)}, ${how}`
}

export async function grade(files: string[], flags: GradeFlags): Promise<void> {
  for await (const input of readInputs(files, flags)) {
    const result = await runInline('grade', {
      puzzle: input.puzzle,
      timeoutMs: flags.timeout * 1000,
    })
    const { start, difficulty, score, logical, steps, ...rest } = result
    if (!difficulty) failWith(NOT_MET)
    if (flags.json) {
      await print(JSON.stringify({ difficulty, score, logical, steps, ...rest }))
    } else {
      const lines = flags.steps
        ? steps.map(({ technique, text }, i) => `  ${i + 1}. ${technique}: ${text}`)
        : []
      await print([`${headingOf(input)}: ${summary(result)}`, ...lines].join('\n'))
    }
  }
}
