import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { NOTICES_FILE } from '@shared/publish/notices'
import { builtFile, PROJECT_ROOT, resourceFile } from '@main/system/paths'
import { FIXTURES } from '../contract/fixtures'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n')
const packageAt = (folder) => JSON.parse(read(`${PROJECT_ROOT}/${folder}/package.json`))

test('the notices name what is bundled or shipped, and no tool', () => {
  const notices = read(builtFile(NOTICES_FILE))
  const inMain = ['commander', 'filename-reserved-regex']
  const inRenderer = ['bits-ui', '@floating-ui/dom']
  const unbundled = [...Object.keys(packageAt('.').dependencies), 'underscore', 'or-tools-wasm']
  for (const folder of [...inMain, ...inRenderer, ...unbundled]) {
    const { name, version } = packageAt(`node_modules/${folder}`)
    expect(notices).toContain(`\n${name} ${version}`)
  }
  for (const name of ['commander', 'clingo-wasm', 'electron']) {
    expect(notices).toContain(read(`${PROJECT_ROOT}/node_modules/${name}/LICENSE`).trim())
  }
  expect(notices).toContain(read(resourceFile('fonts', 'OFL.txt')).trim())
  expect(notices).not.toMatch(/^(vitest|eslint|typescript) /m)
})

test('a playable page carries the notices of its own code and font, and no others', () => {
  const path = scratch().path('page.html')
  regent(['export', '-', '-o', path], [FIXTURES.queens.unique])
  const [notices] = /<dialog.*?<\/dialog>/s.exec(read(path))
  expect(notices).toMatch(/SIL OPEN FONT LICENSE.*>svelte \d.*Permission is hereby granted/ms)
  expect(notices).not.toMatch(/commander|chart\.js|electron|clingo/)
  expect(notices.length).toBeLessThan(20_000)
})
