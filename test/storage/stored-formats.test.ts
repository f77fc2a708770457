import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { openPackFile } from '@main/storage/pack-file'
import { SettingsStore } from '@main/storage/settings'
import { scratch } from '../support/scratch'

const fixture = (name) => resolve(import.meta.dirname, '../fixtures', name)

test('a version 1 pack opens whole', async () => {
  const { title, puzzles } = JSON.parse(readFileSync(fixture('pack-v1.regent'), 'utf8'))
  expect((await openPackFile(fixture('pack-v1.regent'))).pack).toEqual({ title, puzzles })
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
