import { expect, test } from 'vitest'
import { stripes } from '../kinds/queens/fixture'
import { corpusFile, hasCorpus } from '../support/corpus'
import { openStudio, packOf } from './session'

const titled = (...titles) => titles.map((title) => stripes(4, { title }))

test('duplicating, reordering and deleting can all be undone', async () => {
  const studio = await openStudio({ puzzles: titled('a', 'b', 'c') })
  const titles = async () => (await studio.puzzlesInPack()).map(({ title }) => title).join('')
  const rows = studio.page.getByRole('listbox').getByRole('option')
  const organise = async (name) => {
    await studio.button('Organise the pack').click()
    await studio.page.getByRole('menuitem', { name, exact: true }).click()
  }
  await studio.choose('Fill')
  await organise('Duplicate')
  expect(await studio.page.getByRole('radio', { name: 'Fill' }).isChecked()).toBe(true)
  await rows.nth(3).dragTo(rows.nth(0), { targetPosition: { x: 40, y: 5 } })
  expect(await titles()).toBe('caa (copy)b')
  await studio.page.keyboard.press('Alt+ArrowDown')
  expect(await titles()).toBe('aca (copy)b')
  await organise('Delete')
  expect(await titles()).toBe('aa (copy)b')
  for (let step = 0; step < 4; step++) await studio.menu('undo')
  expect(await titles()).toBe('abc')
})

test('an unreadable file is named with its line, and the work stays', async () => {
  const studio = await openStudio({ puzzles: titled('kept') })
  await studio.answerFileDialogs(studio.files.write('bad.json', '\n{"kind":"queens",\n"size" 4}'))
  await studio.menu('open')
  expect(await studio.page.getByRole('alert').textContent()).toMatch(
    /bad.json: line 3: not valid JSON/,
  )
  await studio.button('OK').click()
  expect(await studio.puzzlesInPack()).toEqual(titled('kept'))
})

test('a dropped file opens', async () => {
  const studio = await openStudio()
  const data = {
    items: [],
    files: [studio.files.write('drop.regent', packOf(...titled('dropped')))],
    dragOperationsMask: 1,
  }
  const devices = await studio.page.context().newCDPSession(studio.page)
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devices.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data })
  }
  await expect.poll(() => studio.page.getByLabel('Puzzle title').inputValue()).toBe('dropped')
})

test('closing with unsaved work asks first', async () => {
  const studio = await openStudio({ puzzles: titled('a') })
  const close = () =>
    studio.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await studio.drag(4, [4])
  await studio.expectVerdict('unique')
  await studio.answerQuestions('Cancel')
  await close()
  await expect.poll(studio.questions).toEqual(['Save the changes to “Test”?'])
  await studio.answerQuestions('Save')
  await Promise.all([studio.app.waitForEvent('close'), close()])
  const again = await openStudio({ file: studio.files.path('start.regent') })
  await again.expectVerdict('unique')
})

test.skipIf(!hasCorpus)('size_12.txt shows 50 unique boards', async () => {
  const { page } = await openStudio({ file: corpusFile('files/size_12.txt') })
  await expect.poll(() => page.locator('.tally').innerText()).toBe('50 puzzles, 50 unique')
})
