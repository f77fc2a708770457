import { readFileSync, renameSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { dayAfter, dayName, today } from '@shared/base/days'
import { generated } from '../publish/support'
import { BROWSERS, launch, PHONE, siteFor } from '../support/browsers'
import { regent } from '../support/cli'
import { openStudio } from './session'

const queens = generated('queens', '--size=6', '--count=4', '--difficulty=medium')
const packIn = (bytes) => JSON.parse(bytes.toString())

test('volume two keeps the designs, repeats nothing, and says when volume one is gone', async () => {
  const studio = await openStudio({ puzzles: queens })
  const { page, files } = studio
  await page.getByLabel('Pack title').fill('Crowns 1')
  await studio.menu('export')
  await studio.choose('Words')
  await page.getByLabel('ISBN').fill('9780306406157')
  await studio.choose('Layout')
  await page.getByLabel('Large print').click()
  await expect.poll(() => page.getByLabel('Edition', { exact: true }).inputValue()).toBe('1')
  await page.keyboard.press('Escape')

  await studio.menu('nextVolume')
  await page.getByText('This pack is empty').waitFor()
  const one = packIn(readFileSync(files.path('start.regent')))
  expect([one.book.isbn, one.book.largePrint, one.editions[0].isbn]).toEqual([
    '9780306406157',
    undefined,
    undefined,
  ])

  await studio.answerFileDialogs(files.write('found.jsonl', queens[2]))
  await studio.menu('addFiles')
  await page.getByText('Was puzzle 3 of “Crowns 1”').waitFor()
  await studio.menu('generate')
  await page.getByLabel('Seed').fill('1')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Generate/ })
    .click()
  await page.getByText('11 puzzles, 11 unique').waitFor()
  await studio.menu('export')
  await page.getByText('1 puzzle not ready').waitFor()
  await page.keyboard.press('Escape')
  await studio.menu('removeDuplicates')
  await page.getByText('Removed 1 duplicate').waitFor()

  const two = packIn(await studio.written('two.regent', () => studio.menu('save')))
  expect(two).toMatchObject({
    title: 'Crowns 2',
    earlier: ['start.regent'],
    editions: [{ largePrint: true, volume: '2' }],
  })
  expect(two.book.isbn).toBeUndefined()
  renameSync(files.path('start.regent'), files.path('moved.regent'))
  await studio.menu('export')
  await page.getByText('The pack is not ready').waitFor()
  expect(await studio.button('Export .pdf…').isDisabled()).toBe(true)
})

test('the table sorts and edits many rows, and the calendar takes them by dragging', async () => {
  const studio = await openStudio({
    puzzles: queens.map((puzzle, i) => ({ ...puzzle, title: 'cadb'[i] })),
  })
  const { page } = studio
  const rows = page.getByRole('option')
  await studio.menu('table')
  await studio.button('Sort by title').click()
  await rows.nth(0).click()
  await rows.nth(2).click({ modifiers: ['Shift'] })
  await page.getByLabel('Tags, with').fill('easy week, shop')
  await page.getByLabel('Titles from a pattern').fill('No. {nn}')
  await studio.button('Rename 3 puzzles').click()
  await rows.filter({ hasText: 'No. 03' }).click()
  await rows.filter({ hasText: 'No. 03' }).click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Move to the End' }).click()
  await page.getByRole('listbox').press('ControlOrMeta+a')
  await studio.choose('Calendar')
  const first = `${today().slice(0, 8)}10`
  await rows.first().dragTo(page.getByRole('group', { name: dayName(first) }))
  const tags = ['easy week', 'shop']
  expect(await studio.puzzlesInPack()).toMatchObject([
    { title: 'No. 01', tags, date: first },
    { title: 'd', date: dayAfter(first, 1) },
    { title: 'No. 02', tags, date: dayAfter(first, 2) },
    { title: 'No. 03', tags, date: dayAfter(first, 3) },
  ])
})

describe.skipIf(BROWSERS[0].isMissing)('a live daily', () => {
  test('is corrected, and keeps its link and its solve', async () => {
    const dailies = queens
      .slice(0, 3)
      .map((puzzle, i) => ({ ...puzzle, date: dayAfter(today(), i - 1) }))
    const studio = await openStudio({ puzzles: dailies })
    async function publish() {
      await studio.menu('export')
      await studio.choose('Web page')
      await studio.page.getByText('3 puzzles proved unique').waitFor()
      expect(await studio.button('Export .html…').isDisabled()).toBe(true)
      await studio.button('Today').click()
      const html = await studio.written('index.html', () => studio.button('Export .html…').click())
      await studio.page.getByRole('dialog').waitFor({ state: 'detached' })
      return html.toString()
    }
    const browser = await launch(BROWSERS[0])
    onTestFinished(() => browser.close())
    const site = await siteFor(browser, await publish())
    expect(site.html).not.toContain(dailies[2].date)
    const player = await site.open('', PHONE)
    const [{ solutions }] = regent(['check', '-', '--json'], [dailies[1]]).json()
    for (const cell of solutions[0])
      for (let tap = 0; tap < 2; tap++) await player.click(dailies[1], cell)
    const result = await player.page
      .waitForSelector('textarea')
      .then((field) => field.evaluate(({ value }) => value))
    const [, id] = /\nhttp:.*\/#(\w+)$/.exec(result)

    await studio.page.getByRole('option').nth(1).click()
    await studio.menu('rotate')
    site.html = await publish()
    const again = await site.open(id, PHONE)
    await again.sees('.outcome', /corrected\. Your solve stands/)
    await again.press('All puzzles')
    await again.sees('main', /1 of 2 solved.*1-day streak/s)
  })
})
