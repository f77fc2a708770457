import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { Autosave } from '@main/storage/autosave'
import { hasChanged, savePack } from '@main/storage/pack-file'
import { filled } from '@shared/lists'
import { Random } from '@shared/random'
import { alias } from '../../aliases'
import { stripes } from '../kinds/queens/fixture'
import { CLI } from '../support/cli'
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

test.skipIf(process.platform === 'win32')(
  'with no room to write, the old file stays and nothing is left over',
  () => {
    const files = scratch()
    const input = files.write('many.json', filled(500, stripes(12)))
    const target = files.write('pack.regent', 'old')
    // A limit on file size stops a write part-way, as a full disk does.
    const command = ['-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, CLI]
    const { status } = spawnSync('sh', [
      ...command,
      'convert',
      input,
      '--to',
      'regent',
      '-o',
      target,
    ])
    expect(status).not.toBe(0)
    expect(readFileSync(target, 'utf8')).toBe('old')
    expect(readdirSync(files.folder).sort()).toEqual(['many.json', 'pack.regent'])
  },
)

test('a change on disk is noticed, and a file that is gone is not one', async () => {
  const files = scratch()
  const origin = await savePack(files.path('a.regent'), { title: 'A', puzzles: [] })
  expect(await hasChanged(origin)).toBe(false)
  files.write('a.regent', 'other')
  expect(await hasChanged(origin)).toBe(true)
  expect(await hasChanged({ ...origin, path: files.path('gone') })).toBe(false)
})

test('an autosave that cannot be read is set aside, not overwritten', async () => {
  const files = scratch()
  const autosave = new Autosave(
    files.write('autosave', '{"format":"regent-autosave","version":9}\n{}'),
  )
  await expect(autosave.load()).rejects.toThrow(/newer Regent. It is kept in/)
  await autosave.keep(null, 0, '{"title":"","puzzles":[]}')
  expect(readdirSync(files.folder)).toHaveLength(2)
})
