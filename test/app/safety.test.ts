import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { openStudio } from './session'

test('the page has no Node, no network, no other windows and no say over paths', async () => {
  let hits = 0
  const server = createServer((_, response) => response.end(String(++hits))).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  const address = `http://127.0.0.1:${server.address().port}/`
  const { app, page, errors, files } = await openStudio()

  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual([
    'undefined',
    'undefined',
  ])
  const ask = (...args) => page.evaluate((args) => window.regent.request(...args), args)
  expect(await ask('openFile', files.write('secret.json', '[]'))).toEqual({
    error: 'That file was not chosen by the user',
  })
  expect((await ask('savePack', { pack: 3 })).error).toMatch(/Invalid request/)
  expect((await ask('runJob', { id: 99, job: 'check', input: {} })).error).toMatch(
    /Invalid request/,
  )
  expect((await ask('constructor')).error).toMatch(/Invalid request/)

  expect(await page.evaluate((url) => fetch(url).catch(() => 'refused'), address)).toBe('refused')
  expect(await page.evaluate((url) => window.open(url), address)).toBeNull()
  await page.evaluate((url) => void (location.href = url), address)
  await page.waitForTimeout(300)
  expect([app.windows().length, page.url(), hits]).toEqual([1, 'regent://studio/index.html', 0])
  expect(errors.splice(0).join()).toMatch(/Content Security Policy/)
})

test('the Help menu shows the third-party notices, which close with the studio', async () => {
  const { app, menu } = await openStudio()
  const [notices] = await Promise.all([app.waitForEvent('window'), menu('notices')])
  await expect.poll(() => notices.url()).toMatch(/THIRD-PARTY-NOTICES/)
  await Promise.all([app.waitForEvent('close'), menu('close')])
})
