import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import ensureDisplay from '../test/support/display'
import { launchStudio } from '../test/support/studio'

export type Studio = Awaited<ReturnType<typeof launchStudio>>

type Measure = (
  studio: Studio,
  folder: { write(name: string, json: unknown): string },
) => Promise<void>

export async function withStudio(puzzles: unknown[], measure: Measure) {
  const hadDisplay = Boolean(process.env.DISPLAY)
  const stopDisplay = await ensureDisplay()
  const folder = mkdtempSync(join(tmpdir(), 'regent-bench-'))
  function write(name: string, json: unknown) {
    writeFileSync(join(folder, name), JSON.stringify(json))
    return join(folder, name)
  }
  const studio = await launchStudio(join(folder, 'profile'), {
    file: write('puzzles.json', puzzles),
  })
  try {
    await measure(studio, { write })
  } finally {
    await studio.kill()
    stopDisplay()
    if (!hadDisplay) delete process.env.DISPLAY
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
