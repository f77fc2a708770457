import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { PROJECT_ROOT } from '@main/system/paths'
import { electronFlags, findElectron } from './electron-runtime'
import { warn } from './output'
import { SANDBOX_BLOCKED, sandboxAdvice, sandboxWarning } from './sandbox'

const MISSING_LIBRARY = 127

/** Why Electron did not start is among the first things that it says. */
const MOST_KEPT = 65_536

/** A process that outlives Electron can hold its output open. */
const LAST_OUTPUT_MS = 500

/** Passes on what Electron says, and also keeps the start of it. */
async function run(electron: string, args: string[]) {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const child = spawn(electron, args, { stdio: ['inherit', 'inherit', 'pipe'], env })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  let said = ''
  child.stderr.on('data', (chunk: Buffer) => {
    process.stderr.write(chunk)
    if (said.length < MOST_KEPT) said += chunk
  })
  const closed = new Promise((resolve) => child.once('close', resolve))
  const [status] = (await once(child, 'exit')) as [number | null]
  await Promise.race([closed, setTimeout(LAST_OUTPUT_MS, null, { ref: false })])
  child.stderr.destroy()
  return { status, said }
}

export async function studio(file: string | undefined): Promise<void> {
  const electron = findElectron()
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('the studio needs a display; with none, run it under xvfb-run')
  }
  const warning = sandboxWarning()
  if (warning) warn(warning)
  const args = [PROJECT_ROOT, ...electronFlags(), ...(file ? [resolve(file)] : [])]
  const { status, said } = await run(electron, args)
  if (status === MISSING_LIBRARY) {
    console.error('On Debian, Electron needs: apt install libgtk-3-0 libnss3 libasound2 libgbm1')
  } else if (status !== 0 && SANDBOX_BLOCKED.test(said)) console.error(sandboxAdvice(electron))
  process.exitCode = status ?? 1
}
