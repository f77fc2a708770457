import { varyingCells, type Explanation } from '@shared/coauthor'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { range } from '@shared/lists'
import { gridOf } from '@shared/puzzle'
import type { ReadOptions } from '../formats/format'
import { runInline } from '../jobs/inline'
import { headingOf, readInputs } from './input'
import { failWith, NOT_MET, print } from './output'

interface ExplainFlags extends ReadOptions {
  timeout: number
  json?: boolean
}

function record({ verdict, text, clash, ambiguity }: Explanation) {
  const undecided = ambiguity?.undecided.flatMap((mask, cell) => (mask ? cell : []))
  return { verdict, text, ...clash, cells: ambiguity && varyingCells(ambiguity), undecided }
}

/** The core, or a map with # for each cell that varies and ? for each that still might. */
function picture(puzzle: Puzzle, { clash, ambiguity }: Explanation): string[] {
  if (clash) return clash.parts.length > 0 ? [rulesOf(puzzle).text(clash.core)] : []
  if (!ambiguity) return []
  const { width, height } = gridOf(puzzle)
  const varying = new Set(varyingCells(ambiguity))
  const sign = (cell: number) => (varying.has(cell) ? '#' : ambiguity.undecided[cell] ? '?' : '.')
  return range(height).map((row) =>
    range(width, row * width)
      .map(sign)
      .join(' '),
  )
}

export async function explain(files: string[], flags: ExplainFlags): Promise<void> {
  for await (const input of readInputs(files, flags)) {
    const { puzzle } = input
    const result = await runInline('explain', { puzzle, timeoutMs: flags.timeout * 1000 })
    if (result.verdict !== 'unique') failWith(NOT_MET)
    await print(
      flags.json
        ? JSON.stringify(record(result))
        : [`${headingOf(input)}: ${result.text}`, ...picture(puzzle, result)].join('\n'),
    )
  }
}
