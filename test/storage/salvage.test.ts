import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { dispatch } from '@main/app/dispatch'
import { PackFiles } from '@main/app/pack-files'
import { collect } from '@main/formats/collect'
import { Autosave } from '@main/storage/autosave'
import { DISK } from '@main/storage/disk'
import { salvaged } from '@main/storage/salvage'
import { Versions } from '@main/storage/versions'
import { KIND_NAMES } from '@shared/kinds'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { stripes } from '../kinds/queens/fixture'
import { scratch } from '../support/scratch'

const withQuad = (...digits) => ({
  kind: 'sudoku',
  title: 'Shrunk',
  size: 6,
  givens: Array(36).fill(0),
  constraints: [{ type: 'quad', cells: [0, 1, 6, 7], digits }],
})
const BEYOND_MENDING = { kind: 'queens', size: 'four' }
const PUZZLES = [stripes(4), withQuad(2, 8), BEYOND_MENDING, stripes(5)]
const SALVAGED = {
  puzzles: [stripes(4), withQuad(2), stripes(5)],
  setAside: [withQuad(2, 8), BEYOND_MENDING],
}
const WARNING = /^Puzzle 2 \(Shrunk\): .*quad.* has 8.*\nPuzzle 3: "size" must be/

function studioFiles() {
  const [files, warnings] = [scratch(), []]
  const packs = new PackFiles({
    disk: DISK,
    autosave: new Autosave(files.path('autosave')),
    versions: new Versions(files.path('versions')),
    dialogs: { chooseTarget: async () => files.path('a.regent') },
    onUsed() {},
    warn: (text) => warnings.push(text),
  })
  return { files, warnings, packs }
}

test('a save with invalid puzzles loses none, and gives a file that opens whole', async () => {
  const { files, warnings, packs } = studioFiles()
  const request = { pack: { title: 'A', puzzles: PUZZLES }, file: null, askWhere: false }
  const outcome = await dispatch({ savePack: (asked) => packs.save(asked) }, 'savePack', request)
  expect(outcome).toMatchObject({ value: { name: 'a.regent' } })
  const { details, puzzles, unread } = collect(readFileSync(files.path('a.regent'), 'utf8'))
  expect({ ...details, puzzles, unread }).toEqual({ title: 'A', ...SALVAGED, unread: 0 })
  expect(warnings).toEqual([expect.stringMatching(WARNING)])
})

test('an autosave with invalid puzzles is recovered, and loses none', async () => {
  const { packs } = studioFiles()
  const pack = JSON.stringify({ title: 'A', puzzles: PUZZLES })
  await packs.keepUnsaved({ file: null, index: 1, pack, version: 2 })
  const found = await packs.findUnsaved()
  expect(found.pack).toEqual({ title: 'A', ...SALVAGED })
  expect(found.warning).toMatch(WARNING)
})

test('what was set aside before stays', () => {
  const { pack } = salvaged({ title: 'A', setAside: [1], puzzles: [null, [2]] })
  expect(pack).toEqual({ title: 'A', setAside: [1, null, [2]], puzzles: [] })
})

test.each(KIND_NAMES)('whichever key of a %s is spoilt, the others are kept', (kind) => {
  const blank = { ...blankPuzzle(kind), locked: [], pinned: undefined }
  const spoilt = Object.keys(blank).flatMap((key) =>
    [
      null,
      5,
      'x',
      [],
      [99_999],
      { cell: 99_999, side: 'N' },
      [{ cells: [999], op: '+', target: 1 }],
    ].map((value) => ({ ...blank, [key]: value })),
  )
  const { pack } = salvaged({ title: 'A', puzzles: [...spoilt, stripes(4)] })
  expect(pack.puzzles.at(-1)).toEqual(stripes(4))
  expect([...pack.puzzles, ...pack.setAside]).toEqual(expect.arrayContaining(spoilt))
  expect(salvaged(pack)).toEqual({ pack })
})
