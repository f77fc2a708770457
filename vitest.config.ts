import { defineConfig } from 'vitest/config'
import { alias } from './aliases.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    globalSetup: 'test/support/build.ts',
    projects: [
      {
        resolve: { alias },
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/app/**'],
          setupFiles: 'test/support/seed.ts',
          testTimeout: 120_000,
        },
      },
      {
        resolve: { alias },
        test: {
          name: 'app',
          include: ['test/app/**/*.test.ts'],
          globalSetup: 'test/support/display.ts',
          fileParallelism: false,
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 20_000, interval: 25 } },
        },
      },
    ],
  },
})
