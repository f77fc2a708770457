import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { build } from 'electron-builder'
import { findElectron } from '../src-main/cli/electron-runtime'

const { installer } = parseArgs({ options: { installer: { type: 'boolean' } } }).values

/** On Linux the app is built on the Electron that the tests ran, wherever that came from. */
function testedElectron() {
  const electronDist = dirname(findElectron())
  return {
    electronDist,
    electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim(),
  }
}

await build({
  dir: !installer,
  publish: 'never',
  config: process.platform === 'linux' ? testedElectron() : {},
})
