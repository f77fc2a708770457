import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { AxeBuilder } from '@axe-core/playwright'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { rulesOf } from '@shared/kinds'
import { shapesOf } from '@shared/kinds/pipes/shapes'
import { gridOf } from '@shared/puzzles/puzzle'
import { regent } from '../support/cli'
import { scratch } from '../support/scratch'

const CHROMIUM = process.env.CHROMIUM ?? '/usr/bin/chromium'
const MARKUP = '</script></title><img src=x onerror="document.body.remove()"> & <!--'
const HEBREW = 'שלום!'
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true }

describe.skipIf(!existsSync(CHROMIUM))('the playable page in Chromium', () => {
  let browser, puzzles, solutions

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM })
    puzzles = Object.entries({ queens: 5, kenken: 3, sudoku: 4, pipes: 4 }).map(
      ([kind, size]) =>
        regent([
          'generate',
          kind,
          '--size',
          `${size}`,
          '--difficulty',
          'easy',
          '--seed',
          '1',
        ]).json()[0],
    )
    Object.assign(puzzles[0], { title: MARKUP, notes: MARKUP })
    Object.assign(puzzles[2], { houseRules: 'No digit is shy.' })
    Object.assign(puzzles[1], { title: HEBREW, notes: `Note\n${HEBREW}`, author: HEBREW })
    solutions = regent(['check', '-', '--json'], puzzles)
      .json()
      .map(({ solutions }) => solutions[0])
  })
  afterAll(() => browser?.close())

  async function openPage(device = {}) {
    const files = scratch()
    const pack = files.write('pack.regent', {
      format: 'regent-pack',
      version: 1,
      title: MARKUP,
      puzzles,
    })
    const path = files.path('pack.html')
    expect(regent(['export', pack, '-o', path]).status).toBe(0)
    const context = await browser.newContext({ ...device, offline: true })
    const page = await context.newPage()
    const faults = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (message) => faults.push(message.text()))
    page.on(
      'request',
      (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()),
    )
    onTestFinished(async () => {
      await context.close()
      expect(faults).toEqual([])
    })
    await page.goto(pathToFileURL(path).href)

    async function tap(puzzle, cell) {
      const { x, y, width } = await page.locator('.sheet').boundingBox()
      const columns = gridOf(puzzle).width
      const at = [cell % columns, Math.floor(cell / columns)].map(
        (n) => ((n + 0.5) * width) / columns,
      )
      if (device.hasTouch) await page.touchscreen.tap(x + at[0], y + at[1])
      else await page.mouse.click(x + at[0], y + at[1])
    }
    const press = (name) => page.getByRole('button', { name, exact: true }).click()
    return { page, tap, press, outcome: () => page.locator('.outcome').innerText() }
  }

  test('a phone plays every kind to a win, and remembers it', async () => {
    const { page, tap, press, outcome } = await openPage(PHONE)
    await page.locator('li a').first().click()
    for (const [index, puzzle] of puzzles.entries()) {
      await page.getByRole('heading', { name: `${index + 1}.` }).waitFor()
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375)
      const answer = rulesOf(puzzle).values(puzzle, solutions[index])
      const shapes = [...rulesOf(puzzle).play.start(puzzle).values]
      for (const [cell, value] of answer.entries()) {
        if (value === 0 || value === shapes[cell]) continue
        if (puzzle.kind === 'pipes') {
          const turns = shapesOf(puzzle.tiles[cell])
          for (let at = turns.indexOf(shapes[cell]); turns[at % turns.length] !== value; at++)
            await tap(puzzle, cell)
          continue
        }
        await tap(puzzle, cell)
        await (puzzle.kind === 'queens' ? tap(puzzle, cell) : press(`${value}`))
      }
      await expect.poll(outcome).toMatch(/Solved in/)
      await press(index < 3 ? 'Play the next' : 'See them all')
    }
    await page.reload()
    await page.getByText('4 of 4 solved').waitFor()
  })

  test('a phone names house rules above the board, and a tap shows them', async () => {
    const { page, press } = await openPage(PHONE)
    await page.locator('li a').nth(2).click()
    await press('House rules')
    await page.getByRole('dialog').getByText('No digit is shy.').waitFor()
  })

  test('a mistake outlasts a reload, and Check finds it', async () => {
    const { page, tap, press, outcome } = await openPage()
    await page.locator('li a').first().click()
    await tap(puzzles[0], solutions[0][0])
    await page.reload()
    await press('Check')
    expect(await outcome()).toBe('One cell is wrong.')
  })

  test('right-to-left text ends on its left', async () => {
    const { page } = await openPage()
    const endsOnLeft = () =>
      page.getByText(HEBREW).evaluateAll((elements) =>
        elements.map(({ lastChild }) => {
          const leftOf = (fromEnd) => {
            const range = new Range()
            range.setStart(lastChild, lastChild.length - fromEnd)
            range.setEnd(lastChild, lastChild.length - fromEnd + 1)
            return range.getBoundingClientRect().left
          }
          return leftOf(1) < leftOf(2)
        }),
      )
    await expect.poll(endsOnLeft).toEqual([true])
    await page.locator('li a').nth(1).click()
    await expect.poll(endsOnLeft).toEqual([true, true, true])
  })

  test('the licences are out of sight until asked for', async () => {
    const { page, press } = await openPage(PHONE)
    const licences = page.getByRole('dialog', { name: 'Licences' })
    expect(await licences.isVisible()).toBe(false)
    await press('Licences')
    expect(await licences.innerText()).toContain('SIL OPEN FONT LICENSE')
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
    await page.touchscreen.tap(5, 5)
    expect(await licences.isVisible()).toBe(false)
  })

  test.each(['light', 'dark'])(
    'titles stay text, and axe finds nothing: %s',
    async (colorScheme) => {
      const { page } = await openPage({ colorScheme })
      const violations = async () =>
        (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)
      expect([await page.title(), await page.locator('h1').innerText()]).toEqual([MARKUP, MARKUP])
      expect(await violations()).toEqual([])
      await page.locator('li a').first().click()
      expect(await page.locator('.about').innerText()).toContain(MARKUP)
      expect(await page.locator('img').count()).toBe(0)
      expect(await violations()).toEqual([])
    },
  )
})
