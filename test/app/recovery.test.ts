import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { electronFlags, findElectron } from '@main/cli/electron-runtime'
import { Autosave } from '@main/storage/autosave'
import { queensFixture, stripes } from '../kinds/queens/fixture'
import { scratch } from '../support/scratch'
import { openStudio, packOf } from './session'

/** Turns a board of four stripes into the unique fixture, and waits out the promised two seconds. */
async function paintAndWait(studio) {
  await studio.drag(4, [4])
  await studio.expectVerdict('unique')
  await studio.page.waitForTimeout(2000)
}

function fullDisk(files) {
  symlinkSync('/dev/full', files.path('pack.regent'))
  return files.path('pack.regent')
}

const savedPuzzles = (studio) =>
  JSON.parse(readFileSync(studio.files.path('start.regent'), 'utf8')).puzzles

test('after a kill, the work is offered back and still belongs to its file', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  await paintAndWait(studio)
  await studio.kill()

  const undecided = await openStudio({ files: studio.files })
  await undecided.button('Restore').waitFor()
  await undecided.kill()

  const again = await openStudio({ files: studio.files })
  await again.button('Restore').click()
  await again.page.getByText('start.regent · Edited').waitFor()
  await again.menu('save')
  await expect.poll(() => savedPuzzles(again)).toEqual([queensFixture.unique])
  await expect.poll(() => existsSync(studio.files.path('profile/autosave'))).toBe(false)
})

test('an autosave with an invalid puzzle is restored whole, and can be saved', async () => {
  const files = scratch()
  const quad = { type: 'quad', cells: [0, 1, 6, 7], digits: [2, 8] }
  const shrunk = { kind: 'sudoku', size: 6, givens: Array(36).fill(0), constraints: [quad] }
  const pack = JSON.stringify({ title: 'Old', puzzles: [stripes(4), shrunk] })
  await new Autosave(files.path('profile/autosave')).keep(null, 1, pack, 2)
  const studio = await openStudio({ files })
  await studio.page.getByText(/Puzzle 2: .* has 8, which is not a digit/).waitFor()
  await studio.button('Restore').click()
  expect(JSON.parse(await studio.written('a.regent', () => studio.menu('save')))).toMatchObject({
    puzzles: [stripes(4), { ...shrunk, constraints: [{ ...quad, digits: [2] }] }],
    setAside: [shrunk],
  })
})

test('an untitled pack is offered back too, and can be discarded', async () => {
  const studio = await openStudio()
  await studio.menu('newPack')
  await studio.page.getByText('64 cells are unpainted').waitFor()
  await studio.drag(8, [0, 2])
  await studio.page.waitForTimeout(2000)
  await studio.kill()

  const again = await openStudio({ files: studio.files })
  await again.page.getByText('“Untitled pack” was saved. It has 1 puzzle.').waitFor()
  await again.button('Discard').click()
  await expect.poll(() => existsSync(studio.files.path('profile/autosave'))).toBe(false)
})

test('a crashed page reloads with the work', async () => {
  const studio = await openStudio({ puzzles: [stripes(5), stripes(4)] })
  await studio.menu('next')
  await studio.page.getByText('2 solutions', { exact: true }).waitFor()
  await paintAndWait(studio)
  // Playwright gives up on a page that has crashed, so the main process looks at the new one.
  const shown = await studio.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await new Promise((loaded) => webContents.once('did-finish-load', loaded))
    for (;;) {
      const text = await webContents.executeJavaScript('document.body.innerText')
      if (text.includes('Exactly one solution')) return text
      await new Promise((waited) => setTimeout(waited, 50))
    }
  })
  expect(shown).toContain('start.regent · Edited')
})

test.for([
  [
    'a folder that cannot be written',
    (files) => `${files.write('plain.txt', '')}/pack.regent`,
    /\w/,
  ],
  ['a full disk', fullDisk, /no space left/],
])('saving to %s says why, and leaves the work open', async ([, targetIn, cause], { skip }) => {
  skip(targetIn === fullDisk && process.platform !== 'linux')
  const studio = await openStudio({ puzzles: [stripes(4)] })
  await studio.drag(4, [4])
  await studio.answerFileDialogs(targetIn(studio.files))
  await studio.menu('saveAs')
  const [what, why] = (await studio.page.getByRole('alert').innerText()).split(': ')
  expect([what, why]).toEqual([
    expect.stringMatching(/^Could not write .*pack.regent$/),
    expect.stringMatching(cause),
  ])
  await studio.button('OK').click()
  await studio.page.getByText('start.regent · Edited').waitFor()
  expect(await studio.puzzlesInPack()).toEqual([queensFixture.unique])
})

test('a file that changed on disk is overwritten only with consent', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  await studio.drag(4, [4])
  studio.files.write('start.regent', packOf(stripes(6)))
  await studio.answerQuestions('Cancel')
  await studio.menu('save')
  await expect
    .poll(studio.questions)
    .toEqual(['start.regent has changed on disk since it was opened.'])
  expect(savedPuzzles(studio)).toEqual([stripes(6)])
  await studio.answerQuestions('Overwrite')
  await studio.menu('save')
  await expect.poll(() => savedPuzzles(studio)).toEqual([queensFixture.unique])
})

test('a second launch hands its file to the running window', async () => {
  const { files, page } = await openStudio()
  files.write('second.regent', packOf(stripes(5, { title: 'Handed over' })))
  const args = [
    resolve(import.meta.dirname, '../..'),
    ...electronFlags(),
    `--user-data-dir=${files.path('profile')}`,
  ]
  const second = spawn(findElectron(), [...args, 'second.regent'], {
    cwd: files.folder,
    stdio: 'ignore',
  })
  expect(await once(second, 'exit')).toEqual([0, null])
  await expect.poll(() => page.getByLabel('Puzzle title').inputValue()).toBe('Handed over')
})

test('a newer pack is refused by name, and unknown keys survive a save', async () => {
  const studio = await openStudio()
  const newer = studio.files.write('newer.regent', { ...packOf(), version: 4 })
  await studio.answerFileDialogs(newer)
  await studio.menu('open')
  expect(await studio.page.getByRole('alert').innerText()).toMatch(/newer.regent.*format version 4/)
  await studio.button('OK').click()
  expect(JSON.parse(readFileSync(newer, 'utf8')).version).toBe(4)

  const path = studio.files.write('keys.regent', {
    ...packOf(stripes(4, { isbn: [1] })),
    shop: { id: 7 },
  })
  await studio.answerFileDialogs(path)
  await studio.menu('open')
  await studio.page.getByText('keys.regent').waitFor()
  await studio.drag(4, [4])
  await studio.menu('save')
  await expect
    .poll(() => JSON.parse(readFileSync(path, 'utf8')))
    .toEqual({ ...packOf({ ...queensFixture.unique, isbn: [1] }), shop: { id: 7 } })
})
