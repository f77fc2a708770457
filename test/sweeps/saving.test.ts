import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { Autosave } from '@main/storage/autosave'
import { Versions } from '@main/storage/versions'
import { writeWhole } from '@main/storage/writing'
import { filled, range } from '@shared/base/lists'
import { stripes } from '../kinds/queens/fixture'
import { CLI, regent } from '../support/cli'
import { scratch } from '../support/scratch'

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

test('a read-only file is left alone', async () => {
  const path = scratch().write('a.regent', 'old')
  chmodSync(path, 0o444)
  await expect(writeWhole(path, 'new')).rejects.toThrow(/a.regent: it is read-only/)
  expect(readFileSync(path, 'utf8')).toBe('old')
})

test('a link is written through, even if its file is not there yet', async () => {
  const files = scratch()
  symlinkSync('real', files.path('second'))
  symlinkSync('second', files.path('first'))
  await writeWhole(files.path('first'), 'new')
  expect(readFileSync(files.path('real'), 'utf8')).toBe('new')
  expect(['first', 'second'].map((name) => lstatSync(files.path(name)).isFile())).toEqual([
    false,
    false,
  ])

  symlinkSync('unplugged/real', files.path('far'))
  await expect(writeWhole(files.path('far'), 'new')).rejects.toThrow(/no such file/)
})

test('a name that is too long is refused, not shortened', async () => {
  const files = scratch()
  await expect(writeWhole(files.path('x'.repeat(300)), 'new')).rejects.toThrow(/too long/)
  expect(readdirSync(files.folder)).toEqual([])
})

test('the last ten versions of each pack are kept, without repeats', async () => {
  const versions = new Versions(scratch().folder)
  await versions.keep('other', Buffer.from('other'), 1)
  // The clock runs backwards here.
  for (const turn of range(24)) await versions.keep('a', Buffer.from(`${turn >> 1}`), 99 - turn)
  const kept = await versions.of('a')
  expect(kept.map(({ path }) => Number(readFileSync(path)))).toEqual(range(10, 2).reverse())
  expect(await versions.of('other')).toHaveLength(1)
})

const ENDLESS = ['generate', 'queens', '--size', '9', '--count', '9000000', '--seed', '1', '-o']

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'generate keeps what it has made at %s, even with nobody listening',
  async (signal) => {
    const path = scratch().path('run.jsonl')
    // It shows progress only to a terminal.
    const asTerminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true']
    const child = spawn(process.execPath, [...asTerminal, CLI, ...ENDLESS, path])
    onTestFinished(() => void child.kill('SIGKILL'))
    for await (const text of child.stderr) if (/\d\d of/.test(text)) break
    child.kill(signal)
    expect(await once(child, 'exit')).toEqual([130, null])
    const { status, json } = regent(['check', path, '--json'])
    expect([status, json().length >= 10]).toEqual([0, true])
  },
)

test.each([
  ['a folder', (files) => files.folder, /it is a folder/],
  ['under a plain file', (files) => `${files.write('plain', '')}/a.jsonl`, /not a directory/],
])('generate refuses a target that is %s before it starts', (_, targetIn, cause) => {
  const { status, stderr } = regent([...ENDLESS, targetIn(scratch())])
  expect([status, stderr]).toEqual([1, expect.stringMatching(cause)])
})

test('an autosave that cannot be read is set aside, not overwritten', async () => {
  const files = scratch()
  const autosave = new Autosave(
    files.write('autosave', '{"format":"regent-autosave","version":9}\n{}'),
  )
  await expect(autosave.load()).rejects.toThrow(/newer Regent. It is kept in/)
  await autosave.keep(null, 0, '{"title":"","puzzles":[]}', 1)
  expect(readdirSync(files.folder)).toHaveLength(2)
})
