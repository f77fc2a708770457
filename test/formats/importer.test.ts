import { writeFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { Importer } from '@main/app/importer'
import { runInline } from '@main/jobs/inline'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

vi.mock('electron', () => ({}))

const TEXT = 'AABB\nACCB\nACDD\nCCDD\n\nNo queen on a diagonal'
const WARNING = 'line 6: no board is on this line: "No queen on a diagonal"'

test('the window is told what was left out', async () => {
  const path = scratch().path('board.txt')
  writeFileSync(path, TEXT)
  const warn = vi.fn()
  const opened = await new Importer(undefined, runInline, warn).pack(path)
  expect(opened.pack.puzzles).toHaveLength(1)
  expect(warn.mock.calls).toEqual([[`board.txt: ${WARNING}`]])
})

test('the command line warns on standard error, and succeeds', () => {
  expect(regent(['convert', '-', '--to', 'grid'], TEXT)).toMatchObject({
    status: 0,
    stdout: 'AABB\nACCB\nACDD\nCCDD\n',
    stderr: `regent: warning: standard input, ${WARNING}\n`,
  })
})
