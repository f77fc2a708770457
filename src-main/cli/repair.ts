import type { ReadOptions } from '../formats/format'
import { runInline } from '../jobs/inline'
import { headingOf, readInputs } from './input'
import { failWith, NOT_MET, print } from './output'

interface RepairFlags extends ReadOptions {
  seed: string
  timeout: number
}

export async function repair(files: string[], flags: RepairFlags): Promise<void> {
  for await (const input of readInputs(files, flags)) {
    const { suggestions, obstacle } = await runInline('repair', {
      puzzle: input.puzzle,
      seed: flags.seed,
      timeoutMs: flags.timeout * 1000,
    })
    if (obstacle) failWith(NOT_MET, `${headingOf(input)}: ${obstacle}`)
    await print(JSON.stringify(suggestions[0]?.puzzle ?? null))
  }
}
