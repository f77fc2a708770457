import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { stripes } from '../kinds/queens/fixture'
import { openStudio } from './session'

const pressClose = ({ app }) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())

const closed = (studio) =>
  Promise.all([
    studio.app.waitForEvent('close', { timeout: 15_000 }),
    pressClose(studio).catch(() => {}),
  ])

test('a window with nothing unsaved closes at once', async () => {
  await closed(await openStudio({ puzzles: [stripes(4)] }))
})

test('a window whose page hangs can be closed, and its autosave stays', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  const autosave = studio.files.path('profile/autosave')
  await studio.page.getByLabel('Pack title').fill('Precious')
  await expect.poll(() => existsSync(autosave)).toBe(true)
  await studio.answerQuestions('Close Anyway')
  await studio.page.evaluate(() => {
    setTimeout(() => {
      for (;;);
    })
  })
  await closed(studio)
  expect(existsSync(autosave)).toBe(true)
})
