import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmdirSync, statfsSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A real file system of this many kilobytes. Mounting takes root, so the test is skipped without. */
export function smallDisk(kilobytes, skip) {
  const folder = mkdtempSync(join(tmpdir(), 'regent-disk-'))
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${kilobytes}k`, 'none', folder])
  onTestFinished(() => {
    if (status === 0) spawnSync('umount', ['--lazy', folder])
    rmdirSync(folder)
  })
  skip(status !== 0, 'a small disk cannot be mounted here')
  const path = (name) => join(folder, name)
  /** Leaves room for a write to begin, and none for it to end. */
  function fillToLastBlock() {
    const { bavail, bsize } = statfsSync(folder)
    writeFileSync(path('filler'), Buffer.alloc((bavail - 1) * bsize))
  }
  return { folder, path, fillToLastBlock }
}
