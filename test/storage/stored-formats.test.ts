import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { boardIds } from '@shared/puzzles/ids'
import { writePuzzles } from '@main/formats'
import { collect } from '@main/formats/collect'
import { Autosave } from '@main/storage/autosave'
import { SettingsStore } from '@main/storage/settings'
import { forPlayers } from '@shared/puzzles/for-players'
import { VERSIONS } from '@shared/puzzles/pack'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

const fixture = (name) => resolve(import.meta.dirname, '../fixtures', name)

test.each(VERSIONS)('a version %i pack opens whole, and is saved as that version', (version) => {
  const text = readFileSync(fixture(`pack-v${version}.regent`), 'utf8')
  const { title, puzzles } = JSON.parse(text)
  expect(collect(text)).toMatchObject({ details: { title }, puzzles, unread: 0 })
  expect(JSON.parse(writePuzzles('regent', { title, puzzles })).version).toBe(version)
})

test.each(VERSIONS)('a version %i autosave opens whole', async (version) => {
  const bytes = readFileSync(fixture(`autosave-v${version}`))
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

test.each(
  ['keep it gentle', [{ type: 'mystery' }], [{ type: 'thermo', cells: ['r1c1', 'r1c2'] }]].map(
    (each) => [each],
  ),
)('version 1 keeps the "constraints" %j, which meant nothing then', async (constraints) => {
  const sudoku = { kind: 'sudoku', size: 4, givens: Array(16).fill(0) }
  const pack = { title: 'Old', puzzles: [{ ...sudoku, constraints }] }
  const puzzles = [{ ...sudoku, formerConstraints: constraints }]
  const stored = (version) => collect(JSON.stringify({ format: 'regent-pack', version, ...pack }))
  expect(stored(1)).toMatchObject({ puzzles, warnings: [expect.stringMatching(/none is applied/)] })
  expect(stored(2).faults).toEqual([expect.stringContaining('"constraints')])
  const autosave = new Autosave(scratch().path('autosave'))
  await autosave.keep(null, 0, JSON.stringify(pack), 1)
  expect((await autosave.load()).pack.puzzles).toEqual(puzzles)
})

test('a page looks for each puzzle’s progress under its version 1 key', () => {
  const known = JSON.parse(readFileSync(fixture('page-ids.json'), 'utf8'))
  const path = scratch().path('page.html')
  regent(['export', '-', '-o', path, '--force'], Object.values(known))
  const ids = [...readFileSync(path, 'utf8').matchAll(/"formerIds":\["(.{16})"/g)].map(
    ([, id]) => id,
  )
  expect(ids).toEqual(Object.keys(known))
})

test('a puzzle with no id keeps the link that version 2 gave it', () => {
  const known = JSON.parse(readFileSync(fixture('page-ids-v2.json'), 'utf8'))
  expect(boardIds(Object.values(known))).toEqual(Object.keys(known))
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

test('a version 3 pack of inventions opens whole', () => {
  const text = readFileSync(fixture('pack-v3-inventions.regent'), 'utf8')
  const { puzzles } = JSON.parse(text)
  expect(collect(text)).toMatchObject({ puzzles, unread: 0, warnings: [] })
  expect(puzzles.map(forPlayers)).toEqual(puzzles)
})
