import { execFileSync, spawn } from 'node:child_process'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { queensFixture } from '../kinds/queens/fixture'
import { scratch } from '../support/scratch'

const ROOT = resolve(import.meta.dirname, '../..')
const { NODE_ENV, ...env } = process.env

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

const STRICT = ['--strict', '--module', 'nodenext', '--target', 'es2022']
const USE = `import { check, generate } from 'regent'
const [puzzle] = await generate({ kind: 'queens', size: 6 })
// @ts-expect-error The types are real ones.
void (() => check(puzzle, { engine: 'steam' }))
console.log(puzzle.regions.length === puzzle.size ** 2 && (await check(puzzle)).verdict)`

const SOURCES = {
  'a tarball': (folder) =>
    join(
      folder,
      run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1),
    ),
  'a git URL': () =>
    `git+${pathToFileURL(ROOT).href}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
}

test.each(Object.keys(SOURCES))(
  'installed from %s, regent works outside the checkout',
  async (source) => {
    const files = scratch()
    files.write('package.json', {})
    run(
      files.folder,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      '--allow-git=root',
      SOURCES[source](files.folder),
    )
    const sizes = ['--summarize', '--block-size=1M', '--exclude=node_modules/electron']
    expect(parseInt(run(files.folder, 'du', ...sizes, 'node_modules'))).toBeLessThan(100)
    const regent = files.path('node_modules/.bin/regent')
    const puzzle = files.write('puzzle.json', queensFixture.unique)

    const checked = run(files.folder, regent, 'check', puzzle, '--engine', 'all', '--json')
    expect(JSON.parse(checked).verdict).toBe('unique')
    files.write('use.mts', USE)
    run(files.folder, join(ROOT, 'node_modules/.bin/tsc'), ...STRICT, 'use.mts')
    expect(run(files.folder, 'node', 'use.mjs')).toBe('unique\n')
    for (const name of ['book.pdf', 'page.html'])
      run(files.folder, regent, 'export', puzzle, '-o', name)
    expect(run(files.folder, 'pdftotext', 'book.pdf', '-')).toContain('Queens')
    const notices = run(files.folder, 'cat', 'node_modules/regent/out/THIRD-PARTY-NOTICES.txt')
    expect(notices).toContain('SIL OPEN FONT LICENSE')

    const studio = spawn(regent, ['studio', puzzle], {
      env: { ...env, XDG_CONFIG_HOME: files.folder },
      detached: true,
      stdio: 'ignore',
    })
    onTestFinished(() => void process.kill(-studio.pid, 'SIGKILL'))
    // The page has started and the file is open once the settings list it as recent.
    await expect.poll(() => run(files.folder, 'cat', 'Regent/settings.json')).toContain(puzzle)
  },
)
