import { repairWith } from '@main/api/operations'
import type { DemandOptions, LookOptions } from '@main/api/options'
import type { ReadOptions } from '@main/formats/format'
import { Pool } from '@main/jobs/pool'
import { headingOf, readInputs } from './input'
import { failWith, NOT_MET, print, warn } from './output'
import { checkNames } from './techniques'

interface RepairFlags extends ReadOptions, DemandOptions, LookOptions {
  seed: string
  timeout: number
}

export async function repair(files: string[], flags: RepairFlags): Promise<void> {
  const { run } = new Pool(1)
  for await (const input of readInputs(files, flags)) {
    if (!(await checkNames(input.puzzle.kind, flags))) return
    const onObstacle = (text: string) => failWith(NOT_MET, `${headingOf(input)}: ${text}`)
    const onWarning = (text: string) => warn(`${headingOf(input)}: ${text}`)
    const options = { ...flags, onObstacle, onWarning }
    await print(JSON.stringify(await repairWith(run, input.puzzle, options)))
  }
}
