import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { collect } from '@main/formats/collect'
import { Autosave } from '@main/storage/autosave'
import { SettingsStore } from '@main/storage/settings'
import { scratch } from '../support/scratch'

const fixture = (name) => resolve(import.meta.dirname, '../fixtures', name)

test('a version 1 pack opens whole', () => {
  const text = readFileSync(fixture('pack-v1.regent'), 'utf8')
  const { title, puzzles } = JSON.parse(text)
  expect(collect(text)).toMatchObject({ details: { title }, puzzles, unread: 0 })
})

test('a version 1 autosave opens whole', async () => {
  const bytes = readFileSync(fixture('autosave-v1'))
  const [{ origin }, pack] = String(bytes)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(await new Autosave(scratch().write('autosave', bytes)).load()).toEqual({
    origin,
    pack,
    index: 1,
  })
})

test('version 1 settings open whole', async () => {
  expect((await SettingsStore.load(fixture('settings-v1.json'))).current).toMatchObject({
    recentFiles: ['packs/spring.regent'],
    preferences: { regionMarks: 'letters' },
  })
})

test('damaged settings give the defaults', async () => {
  const { current } = await SettingsStore.load(scratch().write('settings.json', '{"rec'))
  expect(current.recentFiles).toEqual([])
})
