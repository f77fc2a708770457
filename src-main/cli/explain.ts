import { range } from '@shared/base/lists'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import { explainWith } from '@main/api/operations'
import type { ExplainResult } from '@main/api/results'
import type { ReadOptions } from '@main/formats/format'
import { Pool } from '@main/jobs/pool'
import { headingOf, readInputs } from './input'
import { failWith, NOT_MET, print } from './output'

interface ExplainFlags extends ReadOptions {
  timeout: number
  json?: boolean
}

/** The core, or a map with # for each cell that varies and ? for each that still might. */
function picture(puzzle: Puzzle, result: ExplainResult): string[] {
  const { core, parts, rules = [], cells, undecided } = result
  if (core)
    return [
      ...(parts?.length ? [rulesOf(puzzle).text(core)] : []),
      ...rules.map((rule) => `Rule: ${rule}`),
    ]
  if (!cells) return []
  const { width, height } = gridOf(puzzle)
  const [varying, open] = [new Set(cells), new Set(undecided)]
  const sign = (cell: number) => (varying.has(cell) ? '#' : open.has(cell) ? '?' : '.')
  return range(height).map((row) =>
    range(width, row * width)
      .map(sign)
      .join(' '),
  )
}

export async function explain(files: string[], flags: ExplainFlags): Promise<void> {
  const { run } = new Pool(1)
  for await (const input of readInputs(files, flags)) {
    const result = await explainWith(run, input.puzzle, flags)
    if (result.verdict !== 'unique') failWith(NOT_MET)
    await print(
      flags.json
        ? JSON.stringify(result)
        : [`${headingOf(input)}: ${result.text}`, ...picture(input.puzzle, result)].join('\n'),
    )
  }
}
