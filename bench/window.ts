import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import ensureDisplay from '../test/support/display'
import { launchStudio } from '../test/support/studio'

export type Studio = Awaited<ReturnType<typeof launchStudio>>

export async function withStudio(puzzles: unknown[], measure: (studio: Studio) => Promise<void>) {
  const hadDisplay = Boolean(process.env.DISPLAY)
  const stopDisplay = await ensureDisplay()
  const folder = mkdtempSync(join(tmpdir(), 'regent-bench-'))
  const file = join(folder, 'puzzles.json')
  writeFileSync(file, JSON.stringify(puzzles))
  const studio = await launchStudio(join(folder, 'profile'), { file })
  try {
    await measure(studio)
  } finally {
    await studio.kill()
    stopDisplay()
    if (!hadDisplay) delete process.env.DISPLAY
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
