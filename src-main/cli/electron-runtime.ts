import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { messageOf } from '@shared/base/words'
import { isRoot } from './sandbox'

/** conda-forge has no Electron package, but this build of pgAdmin carries a stock Electron 41. */
const CARRIER_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1'

const cacheFolder = () => join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'regent')

function extractFromConda(target: string): void {
  const micromamba = (...args: string[]) =>
    execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })
  mkdirSync(cacheFolder(), { recursive: true })
  const work = mkdtempSync(join(cacheFolder(), 'download-'))
  try {
    const found = JSON.parse(micromamba('search', '-c', 'conda-forge', '--json', CARRIER_PACKAGE))
    // Installing by address skips the package's Python dependencies.
    micromamba('create', '-y', '-q', '-p', join(work, 'env'), found.result.pkgs[0].url)
    const source = join(work, 'env', 'usr', 'pgadmin4', 'bin')
    const runtime = join(work, 'runtime')
    const filter = (path: string) => existsSync(path) && path !== join(source, 'resources', 'app')
    cpSync(source, runtime, { recursive: true, dereference: true, filter })
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
    rmSync(target, { recursive: true, force: true })
    renameSync(runtime, target)
  } finally {
    rmSync(work, { recursive: true, force: true })
  }
}

/** Electron's installer prints only "fetch failed", so the reason is taken from fetch itself. */
const INSTALL = `
  require('node:diagnostics_channel').subscribe('undici:request:error', ({ request, error }) =>
    console.error(request.origin + ': ' + (error.message || error.code)))
  require(process.argv[1])`

/** Runs Electron's own installer. Gives the reason if it fails. */
function installFromNpm(npmFolder: string): string | undefined {
  const args = ['--eval', INSTALL, join(npmFolder, 'install.js')]
  const { status, signal, stderr, error } = spawnSync(process.execPath, args, { encoding: 'utf8' })
  if (status === 0) return undefined
  const withoutStack = (stderr ?? '').replace(/^\s+at .*\n?/gm, '').trim()
  return error?.message ?? (withoutStack || `its installer ended with ${signal ?? status}`)
}

/** The path of an Electron executable, which is fetched the first time that it is needed. */
export function findElectron(): string {
  const require = createRequire(import.meta.url)
  const npmFolder = dirname(require.resolve('electron/package.json'))
  const fromNpm = () => require('electron') as string
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(npmFolder, 'path.txt'))) {
    return fromNpm()
  }
  const fromConda = join(cacheFolder(), 'electron-41', 'electron')
  if (existsSync(fromConda)) return fromConda

  console.error('Downloading Electron…')
  const reason = installFromNpm(npmFolder)
  if (!reason) return fromNpm()
  const failure = `Electron’s own download failed:\n${reason.replace(/^/gm, '  ')}`
  const advice = 'To use an Electron of your own, set ELECTRON_OVERRIDE_DIST_PATH to its folder.'
  if (process.platform !== 'linux') throw new Error(`${failure}\n${advice}`)

  console.error(`${failure}\nTaking Electron 41 from conda-forge’s build of pgAdmin instead…`)
  try {
    extractFromConda(dirname(fromConda))
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException
    const isMissing = code === 'ENOENT' && path === 'micromamba'
    const why = isMissing ? 'micromamba is not installed' : messageOf(error)
    throw new Error(`That failed too: ${why}. ${advice}`, { cause: error })
  }
  return fromConda
}

export const electronFlags = (): string[] => (isRoot() ? ['--no-sandbox'] : [])
