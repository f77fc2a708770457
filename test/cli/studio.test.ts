import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, cpSync, mkdirSync, realpathSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { CLI } from '../support/cli'
import { scratch } from '../support/scratch'

const NOBODY = 65534
const IS_ROOT = process.getuid?.() === 0

/** Regent as npm installs it, beside an Electron package that holds only stand-ins. */
function installed() {
  const files = scratch()
  chmodSync(files.folder, 0o777)
  cpSync(dirname(CLI), files.path('out/main'), { recursive: true })
  for (const folder of ['node_modules/electron', 'bin', "it's here"]) {
    mkdirSync(files.path(folder), { recursive: true })
  }
  files.write('package.json', { type: 'module', version: '0.0.0' })
  files.write('node_modules/electron/package.json', {})
  const script = (name, body) => chmodSync(files.write(name, `#!/bin/sh\n${body}\n`), 0o755)

  const start = ({ env = {}, asRoot = false } = {}) =>
    new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) =>
      execFile(
        process.execPath,
        [files.path('out/main/cli.js'), 'studio'],
        {
          cwd: files.folder,
          env: { DISPLAY: 'unused', PATH: files.path('bin'), XDG_CACHE_HOME: files.folder, ...env },
          uid: IS_ROOT && !asRoot ? NOBODY : undefined,
        },
        (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
      ),
    )
  return { files, script, start }
}

function withElectron(body) {
  const { files, script, start } = installed()
  const electron = files.path("it's here/electron")
  script("it's here/electron", `echo "started with $2"\n${body}`)
  files.write('node_modules/electron/path.txt', 'electron')
  files.write('node_modules/electron/index.js', `module.exports = ${JSON.stringify(electron)}`)
  return { start, electron: realpathSync(electron) }
}

describe.skipIf(process.platform !== 'linux')('the sandbox', () => {
  test('is kept for an ordinary user, without comment', async () => {
    const result = await withElectron('').start()
    expect(result).toEqual({ status: 0, stdout: 'started with \n', stderr: '' })
  })

  test.each([
    'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.',
    'FATAL: No usable sandbox!',
  ])('is explained, and not dropped, after “%s”', async (words) => {
    const { start, electron } = withElectron(`echo '${words}' >&2; kill -KILL $$`)
    const { status, stdout, stderr } = await start()
    expect([status, stdout]).toEqual([1, 'started with \n'])
    expect(stderr).toContain(words)
    expect(stderr).toMatch(/blocks Chromium’s sandbox.*AppArmor.*chmod 4755/s)
    const profile = execFileSync('sh', ['-c', /echo .*(?= \| sudo)/.exec(stderr)[0]]).toString()
    expect(profile).toContain(`"${electron}" flags=(unconfined) { userns, }`)
  })

  test('is not blamed for another failure', async () => {
    const result = await withElectron('echo "out of memory" >&2; exit 3').start()
    expect(result).toMatchObject({ status: 3, stderr: 'out of memory\n' })
  })

  test('is said to be off when the user turns it off', async () => {
    const { stderr } = await withElectron('').start({ env: { ELECTRON_DISABLE_SANDBOX: '1' } })
    expect(stderr).toMatch(/sandbox is off, because ELECTRON_DISABLE_SANDBOX/)
  })

  test.skipIf(!IS_ROOT)('is said to be off for root', async () => {
    const { stdout, stderr } = await withElectron('').start({ asRoot: true })
    expect(stdout).toBe('started with --no-sandbox\n')
    expect(stderr).toMatch(/sandbox is off, because it cannot run as root/)
  })
})

describe.skipIf(process.platform !== 'linux')('a failed download', () => {
  /** Electron's installer prints the stack of its error, and not the cause. */
  function withInstaller(action) {
    const regent = installed()
    const code = `${action}.catch((error) => (console.error(error.stack), process.exit(1)))`
    regent.files.write('node_modules/electron/install.js', code)
    return regent
  }

  test('gives the network’s reason, and says that micromamba is missing', async () => {
    const server = createServer(({ socket }) => socket.resetAndDestroy()).listen(0, '127.0.0.1')
    onTestFinished(() => void server.close())
    await once(server, 'listening')
    const origin = `http://127.0.0.1:${server.address().port}`
    const { status, stderr } = await withInstaller(`fetch('${origin}')`).start()
    expect(status).toBe(1)
    expect(stderr).toContain(`${origin}: read ECONNRESET`)
    expect(stderr).toMatch(/conda-forge.*micromamba is not installed.*ELECTRON_OVERRIDE/s)
  })

  test('gives the installer’s reason and micromamba’s, with no stack', async () => {
    const { script, start } = withInstaller(`Promise.reject(new Error('Checksums differ'))`)
    script('bin/micromamba', 'echo "No space left" >&2; exit 1')
    const { stderr } = await start()
    expect(stderr).toMatch(/Checksums differ.*No space left/s)
    expect(stderr).not.toMatch(/not installed|install\.js/)
  })
})
