import { chmodSync, readFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { scratch } from '../support/scratch'
import { launchStudio } from '../support/studio'

/** A stand-in for Electron that ends as told once the debugger connects to it. */
const standIn = (log, ending) => `#!${process.execPath}
require('node:fs').appendFileSync(${JSON.stringify(log)}, '.')
const server = require('node:http').createServer().listen(0, '127.0.0.1', () =>
  console.error('Debugger listening on ws://127.0.0.1:' + server.address().port))
server.on('upgrade', ({ headers }, socket) => {
  const key = headers['sec-websocket-key'] + '258EAFA5-E914-47DA-95CA-C5AB0DC85B11'
  const accept = require('node:crypto').hash('sha1', key, 'base64')
  const lines = ['HTTP/1.1 101 OK', 'Connection: Upgrade', 'Upgrade: websocket']
  socket.write([...lines, 'Sec-WebSocket-Accept: ' + accept, '', ''].join('\\r\\n'))
  setTimeout(() => ${ending}, 300)
})
`

describe.skipIf(process.platform === 'win32')('the tests’ launcher', () => {
  test.each([
    [`process.kill(process.pid, 'SIGSEGV')`, 1],
    [`process.kill(process.pid, 'SIGTERM')`, 0],
    ['process.exit(1)', 0],
  ])('after %s, retries and says so %i times', async (ending, retries) => {
    const files = scratch()
    const executable = files.write('electron.cjs', standIn(files.path('starts'), ending))
    chmodSync(executable, 0o755)
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    onTestFinished(() => warn.mockRestore())
    await expect(launchStudio(files.path('profile'), { executable })).rejects.toThrow()
    expect(readFileSync(files.path('starts'), 'utf8')).toHaveLength(1 + retries)
    expect(warn.mock.calls).toEqual(Array(retries).fill([expect.stringContaining('SIGSEGV')]))
  })
})
