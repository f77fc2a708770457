import { cpSync } from 'node:fs'
import { basename } from 'node:path'
import type { Plugin } from 'vite'

const SOURCE = 'node_modules/or-tools-wasm/build/javascript'
const PARTS =
  /^(javascript|node|node-wasm|(cp-sat|runtime_loader|worker_bridge)\.js|cp_sat_runtime_node\w*\.(js|wasm))$/

/** CP-SAT is 20 MB of OR-Tools' 318, so the build takes a copy of just that. It finds its own files by path, and so cannot be bundled. */
export const cpSatCopy: Plugin = {
  name: 'cp-sat-copy',
  enforce: 'pre',
  resolveId: (id) =>
    id === 'or-tools-wasm/cp-sat' ? { id: './or-tools/node/cp-sat.js', external: true } : null,
  writeBundle() {
    const filter = (path: string) => PARTS.test(basename(path))
    cpSync(SOURCE, 'out/main/or-tools', { recursive: true, filter })
  },
}
