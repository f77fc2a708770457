import { expect, test } from 'vitest'
import { openStudio } from './session'

test('the first window fits a screen that is smaller than it would like', async () => {
  const { app, page } = await openStudio({ flags: ['--force-device-scale-factor=3'] })
  const [size, room] = await app.evaluate(({ BrowserWindow, screen }) => [
    BrowserWindow.getAllWindows()[0].getBounds(),
    screen.getPrimaryDisplay().workAreaSize,
  ])
  expect(room.width).toBeLessThan(1320)
  expect(size.width).toBeLessThanOrEqual(room.width)
  expect(size.height).toBeLessThanOrEqual(room.height)
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0)
})
