import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses'
import { beforeAll, describe, expect, test } from 'vitest'
import { openStudio } from '../app/session'
import { queensFixture } from '../kinds/queens/fixture'
import { scratch } from '../support/scratch'

const FOLDER = resolve(import.meta.dirname, '../../dist/linux-unpacked')

describe.skipIf(process.platform !== 'linux')('the Linux folder', () => {
  beforeAll(() => {
    const { NODE_ENV, ...env } = process.env
    execFileSync('npx', ['tsx', 'scripts/dist.ts'], { env })
  })

  test('is hardened', async () => {
    const wire = await getCurrentFuseWire(`${FOLDER}/regent`)
    const isOn = (fuse) => String.fromCharCode(wire[FuseV1Options[fuse]]) === '1'
    const fuses = [
      'RunAsNode',
      'EnableNodeOptionsEnvironmentVariable',
      'EnableNodeCliInspectArguments',
      'EnableCookieEncryption',
      'OnlyLoadAppFromAsar',
    ]
    expect(fuses.filter(isOn)).toEqual(['OnlyLoadAppFromAsar'])
  })

  /** Runs a copy, away from the checkout. */
  async function openCopy() {
    const files = scratch()
    cpSync(FOLDER, files.path('app'), { recursive: true })
    const executable = files.path('app/regent')
    // Playwright answers native dialogs through the inspector, so this copy allows one.
    await flipFuses(executable, {
      version: FuseVersion.V1,
      [FuseV1Options.EnableNodeCliInspectArguments]: true,
    })
    return openStudio({ puzzles: [queensFixture.unique], files, executable })
  }

  test('serves notices that name every package in its archive', async () => {
    const { app, menu } = await openCopy()
    // Not by `net.fetch`: in the main process, Electron 41 can stall on a long body of our scheme.
    const [window] = await Promise.all([app.waitForEvent('window'), menu('notices')])
    await window.waitForURL(/NOTICES/)
    const notices = await window.locator('pre').textContent()
    const shipped = await app.evaluate(({ app }) => {
      const { readdirSync, readFileSync } = process.getBuiltinModule('node:fs')
      const packagesIn = (folder) =>
        readdirSync(folder).flatMap((name) =>
          name.startsWith('@')
            ? packagesIn(`${folder}/${name}`)
            : JSON.parse(readFileSync(`${folder}/${name}/package.json`, 'utf8')),
        )
      return packagesIn(`${app.getAppPath()}/node_modules`)
    })
    expect(shipped.map(({ name }) => name)).toContain('clingo-wasm')
    for (const { name, version } of shipped) expect(notices).toContain(`\n${name} ${version}`)
    expect(readdirSync(FOLDER)).toContain('LICENSES.chromium.html')
  })

  test('runs all five engines and exports a book', async () => {
    const studio = await openCopy()
    await studio.expectVerdict('unique')
    await studio.menu('verify')
    await studio.page.getByText('All six engines agree').waitFor()
    await studio.menu('export')
    await studio.written('book.pdf', () => studio.button('Export .pdf…').click())
    const listed = (tool, ...args) =>
      execFileSync(tool, [studio.files.path('book.pdf'), ...args], { encoding: 'utf8' })
    expect(listed('pdftotext', '-')).toContain('Answers')
    expect(listed('pdffonts')).toMatch(/Inter.* yes /)
  })
})
