import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { build, type Plugin } from 'vite'
import { alias } from './aliases.ts'
import { cpSatCopy } from './scripts/cp-sat.ts'
import { license, writeNotices } from './scripts/notices.ts'

const svelteCompiler = () => svelte({ configFile: resolve('svelte.config.js') })

/** Without lazy barrels, every icon in the library is compiled. */
const bundling = { experimental: { lazyBarrel: true }, checks: { bundlerTimings: false } }

/** One script, and for the page itself one style sheet, with its fonts inside. */
const buildForPage = (name: string, entry: string, plugins: Plugin[] = []) =>
  build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    plugins,
    build: {
      outDir: 'out/page',
      emptyOutDir: name === 'page',
      // Players keep their phones for years. This also rewrites `light-dark()`.
      target: ['ios16', 'safari16', 'chrome110', 'firefox115'],
      license: { fileName: `${name}-${license.fileName}` },
      lib: { entry, name, formats: ['iife'], fileName: () => `${name}.js`, cssFileName: name },
      rolldownOptions: bundling,
    },
  })

const playablePage: Plugin = {
  name: 'playable-page',
  async closeBundle() {
    await buildForPage('page', 'src-renderer/features/page/main.ts', svelteCompiler())
    await buildForPage('hints', 'src-main/publish/page-worker.ts')
  },
}

/** The renderer is built last, and this follows the page. */
const notices: Plugin = {
  name: 'notices',
  closeBundle: { sequential: true, handler: (error) => void (error || writeNotices()) },
}

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [cpSatCopy],
    build: {
      // The command line and the workers also run on plain Node.
      target: 'node20.19',
      license,
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        input: {
          app: 'src-main/app/index.ts',
          cli: 'src-main/cli/index.ts',
          library: 'src-main/api/index.ts',
          cpsat: 'src-main/engines/cpsat-child.ts',
          worker: 'src-main/jobs/worker.ts',
        },
        // One flat folder, so that system/paths.ts holds in whichever chunk it lands.
        output: {
          format: 'es',
          // Less text starts sooner. Names stay, for profiles and stack traces.
          minify: { compress: false, mangle: false },
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          // Node takes about a millisecond for each file, so what every check needs is kept in two.
          codeSplitting: {
            groups: [
              {
                name: 'checking',
                test: /src-main[\\/](jobs[\\/](tasks|pool|inline)|api[\\/]operations|engines[\\/]solutions|solving[\\/]guessing|interfaces[\\/]explainer)\.ts/,
                priority: 1,
              },
              { name: 'reading', test: /src-main[\\/](formats[\\/]index|storage[\\/]files)\.ts/ },
            ],
          },
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      license,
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
    plugins: [svelteCompiler(), playablePage, notices],
    build: {
      minify: true,
      license,
      rolldownOptions: { input: 'src-renderer/index.html', ...bundling },
    },
  },
})
