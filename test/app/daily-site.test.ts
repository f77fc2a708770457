import { readFileSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { dayAfter, today } from '@shared/base/days'
import { range } from '@shared/base/lists'
import { generated } from '../publish/support'
import { BROWSERS, launch, pageOf, PHONE, siteFor } from '../support/browsers'
import { scratch } from '../support/scratch'

const released = JSON.parse(readFileSync('test/fixtures/page-progress-v2.json', 'utf8'))
const [queens, sudoku] = released.puzzles
const [large] = generated('sudoku', '--size=16', '--difficulty=easy')

describe.skipIf(BROWSERS[0].isMissing)('a daily site', () => {
  let browser
  beforeAll(async () => (browser = await launch(BROWSERS[0])))
  afterAll(() => browser?.close())
  const play = async (puzzles) => (await siteFor(browser, pageOf(puzzles))).open('', PHONE)

  test('version 2’s progress outlasts corrections where it fits, and moves by file', async () => {
    const site = await siteFor(browser, pageOf(released.puzzles))
    const player = await site.open()
    await player.page.evaluate((storage) => Object.assign(localStorage, storage), released.storage)
    await player.page.reload()
    await player.sees('main', /Solved in 1:16 with 1 hint.*Carry on from 0:42/s)

    const id = 'ec7a62293ffd'
    site.html = pageOf([queens, { ...sudoku, id, givens: sudoku.givens.with(1, 3) }])
    await (await site.open()).sees('main', /Carry on from 0:42/)
    const swapped = sudoku.givens.map((digit) => [0, 2, 1, 3, 4][digit])
    site.html = pageOf([queens, { ...sudoku, id, givens: swapped }])
    await (await site.open(id)).sees('.outcome', /corrected\. Your work no longer fitted/)

    const back = await site.open('no-such-puzzle')
    await back.sees('.note', /not on this page/)
    await back.page.evaluate(() => {
      URL.createObjectURL = (blob) => (
        Object.assign(window, { saved: (blob as Blob).text() }),
        'blob:'
      )
      HTMLAnchorElement.prototype.click = () => {}
    })
    await back.press('Save progress')
    const files = scratch()
    const saved = files.write('saved.json', await back.page.evaluate('saved'))
    const elsewhere = await (await siteFor(browser, site.html)).open()
    const load = async (path) => (await elsewhere.page.$('input[type=file]')).uploadFile(path)
    await load(files.write('other.json', '[1'))
    await elsewhere.sees('footer', /other.json was not loaded/)
    await load(saved)
    await elsewhere.sees('main', /Solved in 1:16/)
  })

  test('a double tap is one action, and a hint works by keyboard', async () => {
    const player = await play([sudoku])
    const { page } = player
    async function doubleTap(name) {
      const { x, y, width, height } = await player.box(`.play button::-p-text(${name})`)
      await page.mouse.click(x + width / 2, y + height / 2, { count: 2, delay: 120 })
    }
    await player.click(sudoku, 0)
    await page.keyboard.press('1')
    await doubleTap('Hint')
    await page.waitForSelector('button::-p-text(Fill it in)')
    await pause(450)
    await doubleTap('Close')
    expect((await player.progress()).marks.values).toEqual(sudoku.givens.with(0, 1))

    const focused = () =>
      page.evaluate(
        () => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim(),
      )
    await page.focus('button::-p-text(Hint)')
    await page.keyboard.press('Enter')
    await page.waitForSelector('[role=note]:focus')
    await page.keyboard.press('Escape')
    await page.waitForSelector('[role=note]', { hidden: true })
    await expect.poll(focused).toBe('Hint')
  })

  test('typing on a 16×16 loses nothing, on any keyboard, and a finger moves it when zoomed', async () => {
    const player = await play([large])
    const { page } = player
    const [cell, other] = range(256).filter((at) => !large.givens[at])
    const marks = async () => (await player.progress()).marks
    await player.click(large, cell)
    await page.keyboard.type('10', { delay: 900 })
    expect((await marks()).values[cell]).toBe(10)
    await page.evaluate(() =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key: '7', code: 'Digit7', shiftKey: true, bubbles: true }),
      ),
    )
    expect((await marks()).values[cell]).toBe(7)
    await player.click(large, other)
    await page.keyboard.type('p125t4')
    expect((await marks()).notes[other]).toBe((1 << 1) | (1 << 2) | (1 << 5) | (1 << 14))

    for (let step = 0; step < 3; step++) await player.press('Zoom in')
    const { x } = await player.box('.sheet')
    await player.touch([200, 200], [170, 200], [140, 200])
    await expect.poll(async () => (await player.box('.sheet')).x).toBeLessThan(x)
  })

  test('tidied marks return, and a pause and a restart outlast a reload', async () => {
    const player = await play([sudoku])
    const { page } = player
    const reload = () => page.reload().then(() => page.waitForSelector('main'))
    await player.touch(await player.centreOf(sudoku, 0))
    await page.keyboard.type('p13p')
    await player.click(sudoku, 1)
    await page.keyboard.press('1')
    await reload()
    await player.click(sudoku, 1)
    await page.keyboard.press('Backspace')
    expect((await player.progress()).marks.notes[0]).toBe(0b1010)

    for (const stop of [
      () => player.press('Pause').then(reload),
      () => player.press('Resume').then(() => player.press('How to play')),
    ]) {
      await stop()
      const stopped = await player.text('.clock')
      await pause(1200)
      expect(await player.text('.clock')).toBe(stopped)
    }
    await page.keyboard.press('Escape')
    await player.press('Restart')
    await player.press('Start again')
    await reload()
    await player.press('Undo move')
    expect((await player.progress()).marks.notes[0]).toBe(0b1010)
  })

  test('the calendar keeps its place, Next unsolved is one puzzle, and Back outlasts midnight', async () => {
    const days = range(61).map((i) => ({
      ...queens,
      title: `Day ${i}.`,
      date: dayAfter(today(), i - 59),
    }))
    const player = await play(days)
    const { page } = player
    await player.press('Next unsolved')
    await player.sees('h1', /Day 58/)
    await player.press('All puzzles')
    await player.press('Earlier month')
    await page.click('a.day')
    await page.waitForSelector('.sheet')
    await page.evaluate(() => history.back())
    await page.waitForSelector('a.day:focus')
    expect(await page.evaluate(() => scrollY)).toBeLessThan(300)

    await page.evaluate(() => {
      const Real = Date
      window.Date = class extends Real {
        constructor(time = Real.now() + 864e5) {
          super(time)
        }
      } as DateConstructor
      history.go(-2)
    })
    await player.sees('h1', /Day 59/)
    await page.reload()
    await page.goto(`${page.url()}?embed`)
    await player.sees('h1', /Day 59/)
    expect(await page.$('[aria-label="All puzzles"]')).toBeNull()
  })

  test('a variant’s example has its own rules, and an unseen rule is named by the board', async () => {
    const [variant] = generated('sudoku', '--size=6', '--constraints=anti-knight,renban')
    const player = await play([variant])
    await player.sees('header', /knight/i)
    const { examples } = JSON.parse(
      await player.page.$eval('#pack', ({ textContent }) => textContent),
    )
    expect(new Set(examples[0].puzzle.constraints.map(({ type }) => type))).toEqual(
      new Set(['anti-knight', 'renban']),
    )
  })
})
