import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { alias } from './aliases.ts'

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      // The command line and the workers also run on plain Node.
      target: 'node20.19',
      rolldownOptions: {
        input: {
          app: 'src-main/app/index.ts',
          cli: 'src-main/cli/index.ts',
          worker: 'src-main/jobs/worker.ts',
        },
        // One flat folder, so that src-main/paths.ts holds in whichever chunk it lands.
        output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      rolldownOptions: {
        input: 'src-main/app/preload.ts',
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: 'preload.cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [svelte({ configFile: resolve('svelte.config.js') })],
    build: {
      minify: true,
      // Without lazy barrels, every icon in the library is compiled.
      rolldownOptions: { input: 'src-renderer/index.html', experimental: { lazyBarrel: true } },
    },
  },
})
