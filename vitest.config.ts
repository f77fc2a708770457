import { resolve } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig, type TestUserConfig } from 'vitest/config'
import { alias } from './aliases.ts'

/** Suites that open real windows, one at a time. */
const windowed = (name: string, timeout: number) => ({
  resolve: { alias },
  test: {
    name,
    include: [`test/${name}/**/*.test.ts`],
    globalSetup: 'test/support/display.ts',
    fileParallelism: false,
    testTimeout: timeout,
    hookTimeout: timeout,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
})

/** Suites that need no display. */
const headless = (name: string, options: TestUserConfig) => ({
  resolve: { alias: { ...alias, '@lucide/svelte': resolve('test/support/no-icons.ts') } },
  plugins: [svelte()],
  test: {
    name,
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    isolate: false,
    experimental: { fsModuleCache: true },
    sequence: { groupOrder: 1 },
    setupFiles: ['test/support/seed.ts', 'test/support/kinds.ts'],
    testTimeout: 180_000,
    ...options,
  },
})

const LONG_FUZZ = { env: { FUZZ_RUNS: process.env.FUZZ_RUNS ?? '20000' }, testTimeout: 3_600_000 }

export default defineConfig(({ mode }) => ({
  resolve: { alias },
  test: {
    globalSetup: 'test/support/build.ts',
    projects: [
      headless('unit', {
        include: ['test/**/*.test.ts'],
        exclude: ['test/{app,package,sweeps}/**'],
      }),
      headless('sweeps', {
        include: ['test/{contract,sweeps}/*.test.ts'],
        env: { SWEEP: '1' },
        ...(mode === 'fuzz' && LONG_FUZZ),
      }),
      windowed('app', 120_000),
      windowed('package', 400_000),
    ],
  },
}))
