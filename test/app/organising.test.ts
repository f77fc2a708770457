import { mkdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { transformed } from '@shared/puzzles/puzzle'
import { kenkenFixture } from '../kinds/kenken/fixture'
import { queensFixture, stripes } from '../kinds/queens/fixture'
import { jsonLines } from '../support/cli'
import { openStudio, packOf } from './session'

const titlesIn = async (studio) =>
  (await studio.puzzlesInPack()).map(({ title }) => title).join(' ')
const rowsOf = ({ page }) => page.getByRole('listbox').getByRole('option')

const MIXED = [
  stripes(6, { title: 'Draft' }),
  { ...queensFixture.unique, title: 'Crème' },
  { ...kenkenFixture.unique, title: 'Sums' },
  { ...transformed(queensFixture.unique, { mirrored: true, turns: 1 }), title: 'Twin' },
]

test('search and filters narrow the list, and a selection acts as one', async () => {
  const studio = await openStudio({ puzzles: MIXED })
  const { page } = studio
  await page.getByLabel('Search the pack').fill('creme 4x4')
  await expect.poll(() => rowsOf(studio).count()).toBe(1)
  await studio.button('Show all').click()
  await studio.button('Filters').click()
  await page.getByLabel('Filter by kind').selectOption('Queens')
  await page.getByLabel('Filter by verdict').selectOption('unique')
  await page.getByText('2 matches').waitFor()
  await rowsOf(studio).first().click()
  await page.keyboard.press('Control+a')
  await page.keyboard.press('Delete')
  expect(await titlesIn(studio)).toBe('Draft Sums')
  await studio.menu('undo')
  await studio.button('Show all').click()
  await rowsOf(studio).nth(0).click()
  await rowsOf(studio)
    .nth(2)
    .click({ modifiers: ['Control'] })
  await studio.menu('moveDown')
  expect(await titlesIn(studio)).toBe('Crème Twin Draft Sums')
})

test('duplicates are flagged and removed, and a ramp puts drafts last', async () => {
  const studio = await openStudio({ puzzles: MIXED })
  await rowsOf(studio).nth(3).getByText('Same as 2').waitFor()
  await studio.menu('overview')
  await studio.page.getByRole('img', { name: /Spread of difficulty: \d easy/ }).waitFor()
  await studio.button('Remove them').click()
  await studio.button('Arrange in a ramp').click()
  await expect.poll(() => titlesIn(studio)).toMatch(/^(Crème Sums|Sums Crème) Draft$/)
})

test('a folder merges into the pack, and the readable rest of a bad file is offered', async () => {
  const studio = await openStudio({ puzzles: [MIXED[0]] })
  mkdirSync(studio.files.path('drafts'))
  studio.files.write('drafts/2.regent', packOf(MIXED[1]))
  studio.files.write(
    'drafts/10.jsonl',
    `${jsonLines([MIXED[2]])}{"kind":"queens"}\n${jsonLines([MIXED[3]])}`,
  )
  await studio.answerQuestions('Add the Rest')
  await studio.answerFileDialogs(studio.files.path('drafts'))
  await studio.menu('addFiles')
  await studio.page.getByText('Added 3 puzzles').waitFor()
  expect(await studio.questions()).toEqual(['1 puzzle could not be read. Add the other 3?'])
  expect(await titlesIn(studio)).toBe('Draft Crème Sums Twin')
})

test('pasted text is read by its content, and copied puzzles paste back whole', async () => {
  const studio = await openStudio({ puzzles: [MIXED[2]] })
  const { keyboard } = studio.page
  await rowsOf(studio).first().click()
  await keyboard.press('Control+c')
  await keyboard.press('Control+v')
  await studio.page.getByText('Added 1 puzzle').waitFor()
  await studio.app.evaluate(({ clipboard }) =>
    clipboard.writeText('a;a;a;a\r\nA;b;b;b\r\nc;c;c;c\r\nd;d;d;d'),
  )
  await keyboard.press('Control+v')
  await expect.poll(studio.puzzlesInPack).toEqual([MIXED[2], MIXED[2], queensFixture.unique])
})

test('a new puzzle is never hidden by the search', async () => {
  const studio = await openStudio({ puzzles: [{ ...stripes(4), title: 'Stripes' }] })
  await studio.page.locator('#pack-search').fill('stripes')
  await studio.menu('addPuzzle')
  await expect.poll(() => studio.page.getByRole('listbox').getByRole('option').count()).toBe(2)
})
