import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** Starts Xvfb on a Linux machine that has no display, and returns how to stop it. */
export default async function ensureDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY) return () => {}
  const server = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '2800x1900x24',
    '-nolisten',
    'tcp',
  ])
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])
  process.env.DISPLAY = `:${String(number).trim()}`
  return () => void server.kill()
}
