import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { Random } from '@shared/base/random'
import { alias } from '../../aliases'
import { scratch } from '../support/scratch'

test('killed during each of 100 saves, the file is always the old pack or the new one', async () => {
  const files = scratch()
  const path = files.path('pack.regent')
  const ssr = resolve(import.meta.dirname, 'endless-saver.ts')
  await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias },
    ssr: { noExternal: true },
    build: {
      ssr,
      outDir: files.path('built'),
      rolldownOptions: { output: { entryFileNames: 'saver.mjs' } },
    },
  })
  const random = new Random(1)
  const titles = new Set()
  for (let round = 0; round < 100; round++) {
    const saver = spawn(process.execPath, [files.path('built/saver.mjs'), path])
    await once(saver.stdout, 'data')
    await setTimeout(random.below(25))
    saver.kill('SIGKILL')
    await once(saver, 'exit')
    const { title, puzzles } = JSON.parse(readFileSync(path, 'utf8'))
    expect(puzzles.length).toBe(Number(title))
    titles.add(title)
  }
  expect(titles.size).toBe(2)
})
