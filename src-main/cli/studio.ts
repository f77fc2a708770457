import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { PROJECT_ROOT } from '../storage/paths'
import { electronFlags, findElectron } from './electron-runtime'

const MISSING_LIBRARY = 127

export async function studio(file: string | undefined): Promise<void> {
  const electron = findElectron()
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error('the studio needs a display; with none, run it under xvfb-run')
  }
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const args = [PROJECT_ROOT, ...electronFlags(), ...(file ? [resolve(file)] : [])]
  const child = spawn(electron, args, { stdio: 'inherit', env })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  const [status] = (await once(child, 'close')) as [number | null]
  if (status === MISSING_LIBRARY) {
    console.error('On Debian, Electron needs: apt install libgtk-3-0 libnss3 libasound2 libgbm1')
  }
  process.exitCode = status ?? 1
}
