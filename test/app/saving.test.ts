import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { filled } from '@shared/base/lists'
import { queensFixture, stripes } from '../kinds/queens/fixture'
import { smallDisk } from '../support/small-disk'
import { openStudio, packOf } from './session'

const packIn = (path) => JSON.parse(readFileSync(path, 'utf8'))
const retitle = (studio, title) => studio.page.getByLabel('Pack title').fill(title)
const status = (studio, text) => studio.page.getByText(text, { exact: true }).waitFor()

test('on a disk that fills, the old file stays and the work is open and autosaved', async ({
  skip,
}) => {
  const disk = smallDisk(64, skip)
  const [file, pack] = [disk.path('a.regent'), packOf(...filled(200, stripes(4)))]
  writeFileSync(file, JSON.stringify(pack))
  disk.fillToLastBlock()
  const studio = await openStudio({ file })
  await retitle(studio, 'Precious')
  await studio.menu('save')
  expect(await studio.page.getByRole('alert').innerText()).toMatch(/no space left/)
  await status(studio, 'a.regent · Edited')
  expect(packIn(file)).toEqual(pack)
  await expect
    .poll(() => readFileSync(studio.files.path('profile/autosave'), 'utf8'))
    .toContain('Precious')
})

test('a new pack begun during a long save does not take over its file', async () => {
  const studio = await openStudio({ puzzles: filled(30_000, stripes(4)) })
  await studio.answerFileDialogs(studio.files.path('blank.regent'))
  for (const command of ['save', 'newPack', 'save']) await studio.menu(command)
  await status(studio, 'blank.regent')
  expect(packIn(studio.files.path('start.regent')).puzzles).toHaveLength(30_000)
})

test('an edit made while another file opens is asked about', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  const slow = studio.files.write('slow.regent', packOf(...filled(100_000, stripes(4))))
  await studio.answerFileDialogs(slow)
  await studio.answerQuestions('Save')
  await studio.menu('open')
  await studio.page.getByText('Opening…').waitFor()
  await retitle(studio, 'Typed meanwhile')
  await status(studio, 'slow.regent')
  expect(packIn(studio.files.path('start.regent')).title).toBe('Typed meanwhile')
})

test('recovered work outlasts Save and Close at the question', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  await retitle(studio, 'Precious')
  await expect.poll(() => existsSync(studio.files.path('profile/autosave'))).toBe(true)
  await studio.kill()

  const asked = await openStudio({ files: studio.files, file: studio.files.path('start.regent') })
  await asked.button('Restore').waitFor()
  await asked.menu('save')
  await Promise.all([asked.app.waitForEvent('close'), asked.menu('close').catch(() => {})])

  const again = await openStudio({ files: studio.files })
  await again.page.getByText('“Precious” was saved').waitFor()
})

test('an ending is added to any name, and a file that it reveals is asked about', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  const taken = studio.files.write('week1.regent', 'old')
  await studio.answerFileDialogs(studio.files.path('week1'))
  await studio.answerQuestions('Cancel')
  await studio.menu('saveAs')
  await expect.poll(studio.questions).toEqual(['week1.regent already exists. Replace it?'])
  await studio.answerFileDialogs(studio.files.path('Vol. 2'))
  await studio.menu('saveAs')
  await status(studio, 'Vol. 2.regent')
  expect(readFileSync(taken, 'utf8')).toBe('old')

  await studio.app.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async (_, { defaultPath }) => {
      globalThis.questions = [defaultPath]
      return { canceled: true }
    }
  })
  await studio.menu('open')
  await expect.poll(studio.questions).toEqual([studio.files.folder])
})

test('a read-only pack is saved under another name', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  chmodSync(studio.files.path('start.regent'), 0o444)
  await retitle(studio, 'Changed')
  await studio.answerQuestions('Save As…')
  await studio.answerFileDialogs(studio.files.path('copy.regent'))
  await studio.menu('save')
  await status(studio, 'copy.regent')
  expect(await studio.questions()).toEqual(['start.regent is read-only.'])
  expect(packIn(studio.files.path('start.regent')).title).toBe('Test')
})

test('Revert To brings back an earlier save as an edit that can be undone', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  await studio.drag(4, [4])
  await studio.menu('save')
  const hasItem = (id) =>
    studio.app.evaluate(({ Menu }, id) => !!Menu.getApplicationMenu().getMenuItemById(id), id)
  await expect.poll(() => hasItem('revert-1')).toBe(true)
  await studio.menu('revert-1')
  await status(studio, 'start.regent · Edited')
  expect(await studio.puzzlesInPack()).toEqual([stripes(4)])
  expect(packIn(studio.files.path('start.regent')).puzzles).toEqual([queensFixture.unique])
  await studio.menu('undo')
  await status(studio, 'start.regent')
})

test('a pack that was damaged since its last save is offered from the copy', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  const path = studio.files.path('start.regent')
  await studio.drag(4, [4])
  await studio.menu('save')
  await status(studio, 'start.regent')
  await studio.menu('newPack')
  const title = () => studio.page.getByLabel('Pack title').inputValue()
  await expect.poll(title).not.toBe('Test')
  writeFileSync(path, '{"format": "regent-pa')
  await studio.answerFileDialogs(path)
  await studio.answerQuestions('Open the Copy')
  await studio.menu('open')
  await expect.poll(title).toBe('Test')
  expect(await studio.puzzlesInPack()).toEqual([queensFixture.unique])
})

test('the menu’s Undo acts on a field that is not part of the pack', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  await studio.drag(4, [4])
  const search = studio.page.getByPlaceholder('Search')
  await search.pressSequentially('q')
  await studio.menu('undo')
  await expect.poll(() => search.inputValue()).toBe('')
  expect(await studio.puzzlesInPack()).toEqual([queensFixture.unique])
})
