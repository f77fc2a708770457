import { spawnSync } from 'node:child_process'
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { Autosave } from '@main/storage/autosave'
import { SettingsStore } from '@main/storage/settings'
import { Versions } from '@main/storage/versions'
import { filled } from '@shared/base/lists'
import { queensFixture } from '../kinds/queens/fixture'
import { CLI, regent } from '../support/cli'
import { scratch } from '../support/scratch'
import { smallDisk } from '../support/small-disk'

const input = (count) => scratch().write('in.json', filled(count, queensFixture.unique))

test.for([
  ['a.regent', () => ['convert', input(200), '--to', 'regent', '-o']],
  ['a.jsonl', () => ['generate', 'queens', '--size', '8', '--count', '60', '-o']],
  ['a.pdf', () => ['export', input(1), '-o']],
  ['a.html', () => ['export', input(1), '-o']],
  ['a.zip', () => ['export', input(1), '-o']],
  ['a.png', () => ['export', input(1), '-o']],
  ['a.json', () => ['bench', input(40), '--engines', 'auto', '-o']],
])('a disk that fills while %s is written leaves the old file', ([name, args], { skip }) => {
  const disk = smallDisk(64, skip)
  writeFileSync(disk.path(name), 'old')
  disk.fillToLastBlock()
  const { status, stderr } = regent([...args(), disk.path(name)])
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Could not write.*no space left/)])
  expect(readFileSync(disk.path(name), 'utf8')).toBe('old')
  expect(readdirSync(disk.folder).sort()).toEqual([name, 'filler'])
})

test('a disk that fills under standard output is an error', ({ skip }) => {
  const disk = smallDisk(64, skip)
  disk.fillToLastBlock()
  const output = openSync(disk.path('out'), 'w')
  const { status, stderr } = spawnSync(
    process.execPath,
    [CLI, 'convert', input(200), '--to', 'regent'],
    { stdio: ['ignore', output, 'pipe'], encoding: 'utf8' },
  )
  closeSync(output)
  expect([status, stderr]).toEqual([1, expect.stringMatching(/no space left/)])
})

test('a disk that fills keeps the last autosave, settings and versions', async ({ skip }) => {
  const disk = smallDisk(64, skip)
  const long = 'x'.repeat(20_000)
  const autosave = new Autosave(disk.path('autosave'))
  const settings = await SettingsStore.load(disk.path('settings'))
  const versions = new Versions(disk.path('versions'))
  await autosave.keep(null, 0, '{"title":"old","puzzles":[]}', 1)
  await settings.noteRecent('old')
  await versions.keep('pack', Buffer.from('old'), 1)
  disk.fillToLastBlock()

  await expect(autosave.keep(null, 0, long, 1)).rejects.toThrow(/no space left/)
  await expect(versions.keep('pack', Buffer.from(long), 2)).rejects.toThrow(/no space left/)
  const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => {})
  await settings.noteRecent(long)
  expect(logged).toHaveBeenCalledOnce()

  expect((await autosave.load()).pack.title).toBe('old')
  expect((await SettingsStore.load(disk.path('settings'))).current.recentFiles).toEqual(['old'])
  expect((await versions.of('pack')).map(({ savedAt }) => savedAt)).toEqual([1])
})
