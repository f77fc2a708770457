import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { once } from 'node:events'
import puppeteer from 'puppeteer-core'
import { expect, onTestFinished } from 'vitest'
import { gridOf } from '@shared/puzzles/puzzle'
import { regent } from './cli'
import { scratch } from './scratch'

export const BROWSERS = [
  { name: 'Chromium', browser: 'chrome', path: process.env.CHROMIUM ?? '/usr/bin/chromium' },
  { name: 'Firefox', browser: 'firefox', path: process.env.FIREFOX ?? '/usr/bin/firefox-esr' },
].map((each) => ({ ...each, isMissing: !existsSync(each.path) }))

export const launch = ({ browser, path }) =>
  puppeteer.launch({
    browser,
    executablePath: path,
    args: browser === 'chrome' && process.getuid?.() === 0 ? ['--no-sandbox'] : [],
  })

export const PHONE = { width: 375, height: 553, hasTouch: true }
const DESKTOP = { width: 1100, height: 760 }

export function pageOf(puzzles, title = 'Test') {
  const files = scratch()
  const pack = files.write('pack.regent', { format: 'regent-pack', version: 1, title, puzzles })
  expect(regent(['export', pack, '-o', files.path('page.html')]).status).toBe(0)
  return readFileSync(files.path('page.html'), 'utf8')
}

/** What a player does in one tab. */
function playerOf(page) {
  const text = (selector) =>
    page.$$eval(selector, (all) => all.map((each) => each.innerText).join('\n'))
  const box = async (selector) => (await page.waitForSelector(selector)).boundingBox()

  async function centreOf(puzzle, cell) {
    const { x, y, width } = await box('.sheet')
    const columns = gridOf(puzzle).width
    const [across, down] = [cell % columns, Math.floor(cell / columns)].map(
      (n) => ((n + 0.5) * width) / columns,
    )
    return [Math.round(x + across), Math.round(y + down)]
  }

  /** A finger goes down, through the other points, and up. */
  async function touch(first, ...rest) {
    const finger = await page.touchscreen.touchStart(...first)
    for (const point of rest) await finger.move(...point)
    await finger.end()
  }

  async function press(name) {
    const button = await page.waitForFunction(
      (name) =>
        [
          ...(document.querySelector('dialog[open]') ?? document).querySelectorAll(
            'button:enabled, a',
          ),
        ].find((each) => (each.ariaLabel ?? each.innerText).trim() === name && each.offsetParent),
      {},
      name,
    )
    await button.click()
  }

  return {
    page,
    text,
    box,
    centreOf,
    touch,
    press,
    click: async (puzzle, cell) => page.mouse.click(...(await centreOf(puzzle, cell))),
    sees: (selector, words) => expect.poll(() => text(selector)).toMatch(words),
    /** Of the one puzzle that has been played. */
    progress: () =>
      page.evaluate(() => {
        const key = Object.keys(localStorage).find((each) => each.startsWith('regent:2:'))
        return key && JSON.parse(localStorage[key])
      }),
  }
}

/** A site of one page, with storage of its own, for one test. The page may be replaced. */
export async function siteFor(browser, html) {
  const site = { html, open }
  const server = createServer((_, reply) =>
    reply.setHeader('Content-Type', 'text/html').end(site.html),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const context = await browser.createBrowserContext()
  const faults = []
  onTestFinished(async () => {
    await context.close()
    server.close().closeAllConnections()
    expect(faults).toEqual([])
  })

  async function open(address = '', viewport = DESKTOP) {
    const page = await context.newPage()
    page.on('pageerror', (error) => faults.push(error.message))
    await page.setViewport(viewport)
    await page.goto(`http://127.0.0.1:${server.address().port}/${address && `#${address}`}`)
    await page.waitForSelector('main')
    return playerOf(page)
  }
  return site
}
