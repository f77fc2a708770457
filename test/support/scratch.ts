import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder that lasts for one test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'regent-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  const path = (name) => join(folder, name)
  const write = (name, content) => {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array
    writeFileSync(path(name), isRaw ? content : JSON.stringify(content))
    return path(name)
  }
  return { folder, path, write }
}
