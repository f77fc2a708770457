import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { square } from '@shared/base/grid'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { loadKinds } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { openStudio } from './session'

await loadKinds(['queens'])

const generated = (request) => generate({ kind: 'queens', ...request }, [1], new Budget())

test('the dialog opens on the kind being edited, holds its tabs still and takes a text', async () => {
  const studio = await openStudio({ puzzles: [{ kind: 'kenken', size: 5, cages: [] }] })
  const dialog = studio.page.getByRole('dialog')
  const tabs = dialog.getByRole('radiogroup', { name: 'Kind' })
  await studio.menu('generate')
  expect(await tabs.getByRole('radio', { checked: true }).innerText()).toBe('KenKen')
  expect(await dialog.getByLabel('Size').inputValue()).toBe('5')

  const place = await tabs.boundingBox()
  await studio.button('More kinds').click()
  await studio.page.getByRole('menuitem', { name: 'Norinori' }).click()
  expect(await tabs.getByRole('radio', { checked: true }).innerText()).toBe('Norinori')
  expect(await tabs.boundingBox()).toEqual(place)
  await tabs.getByRole('radio', { name: 'Queens' }).click()
  expect(await tabs.boundingBox()).toEqual(place)

  await dialog.getByLabel('Difficulty').selectOption('easy')
  await dialog.getByLabel('How many').fill('3')
  await dialog.getByLabel('Seed').fill('1')
  await dialog.getByLabel('Text').fill('T?')
  await studio.button('Generate').click()
  expect(await dialog.getByRole('alert').innerText()).toContain('no letter for “?”')
  await dialog.getByLabel('Text').fill('T')
  await studio.button('Generate').click()
  await dialog.waitFor({ state: 'hidden' })
  const made = (await studio.puzzlesInPack()).slice(-3)
  expect(made.map(({ kept }) => kept)).toEqual([[0], [0], [0]])
  // The box that allows one-cell regions was not ticked.
  for (const { regions } of made)
    expect(regions.filter((r) => regions.indexOf(r) === regions.lastIndexOf(r))).toEqual([])
})

test('one Generate makes a dated week, and details apply to the whole selection', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('queens', square(7))] })
  const { page } = studio
  const dialog = page.getByRole('dialog')
  await studio.menu('generate')
  await dialog.getByLabel('Plan').selectOption('A rising week')
  await dialog.getByLabel('First date').fill('2027-03-01')
  await dialog.getByLabel('Size of part 3').selectOption('8')
  await dialog.getByLabel('Titles').fill('{day}')
  await studio.button('Generate').click()
  expect(await dialog.getByRole('alert').innerText()).toContain('no field {day}')
  await dialog.getByLabel('Titles').fill('{weekday}, {level}')
  await studio.button('Generate').click()
  await dialog.waitFor({ state: 'hidden' })
  const week = await studio.puzzlesInPack()
  expect(week.map(({ title, date, size }) => `${date} ${title} ${size}`)).toEqual([
    '2027-03-01 Monday, Easy 7',
    '2027-03-02 Tuesday, Easy 7',
    '2027-03-03 Wednesday, Medium 7',
    '2027-03-04 Thursday, Medium 7',
    '2027-03-05 Friday, Medium 7',
    '2027-03-06 Saturday, Hard 8',
    '2027-03-07 Sunday, Hard 8',
  ])

  const rows = page.getByRole('navigation', { name: 'Pack' }).getByRole('option')
  await rows.nth(1).click()
  await rows.nth(3).click({ modifiers: ['Shift'] })
  await page.getByRole('tab', { name: 'Details' }).click()
  await page.getByLabel('Author').fill('A. Setter')
  await page.getByLabel('Chapter', { exact: true }).fill('Midweek')
  await page.getByLabel('Date', { exact: true }).fill('2027-12-31')
  await studio.button('Date them a day apart').click()
  await page.getByLabel('Memo, for you alone').fill('The way in is r1c1')
  const edited = await studio.puzzlesInPack()
  expect(edited.slice(0, 5).map((each) => [each.author, each.chapter, each.date])).toEqual([
    [undefined, undefined, '2027-03-01'],
    ['A. Setter', 'Midweek', '2027-12-31'],
    ['A. Setter', 'Midweek', '2028-01-01'],
    ['A. Setter', 'Midweek', '2028-01-02'],
    [undefined, undefined, '2027-03-05'],
  ])
  expect(edited.filter(({ memo }) => memo)).toHaveLength(1)
})

test('a technique can be asked for, searched for, and taken out again', async () => {
  const studio = await openStudio({ puzzles: [generated({ size: 8, difficulty: 'easy' })] })
  const { page } = studio
  const dialog = page.getByRole('dialog')
  await studio.menu('generate')
  await dialog.getByText('Choose techniques').click()
  await dialog.getByLabel('Require a technique').selectOption('Confined group')
  await dialog.getByLabel('How many').fill('2')
  await dialog.getByLabel('Seed').fill('1')
  await studio.button('Generate').click()
  await dialog.waitFor({ state: 'hidden' })
  await studio.button('Filters').click()
  await page.getByLabel('Filter by technique').selectOption('Confined group')
  await page.getByText('2 matches').waitFor()

  const tuning = page.getByRole('region', { name: 'Tune it' })
  await tuning.getByText('Choose techniques').click()
  await tuning.getByLabel('Forbid a technique').selectOption('Confined group')
  await studio.button('Easier').click()
  await tuning.getByRole('list', { name: 'Edits' }).getByRole('button').first().click()
  await page.getByText('1 match', { exact: true }).waitFor()
})

test('puzzles that wait while the setter edits are autosaved, saved and asked about', async () => {
  const studio = await openStudio({ puzzles: [generated({ size: 9, difficulty: 'easy' })] })
  const { page, files } = studio
  const made = async () => Number(await page.getByLabel('Puzzles made').getAttribute('value'))
  const countIn = (text) => JSON.parse(text).puzzles.length - 1
  const saved = () => countIn(readFileSync(files.path('start.regent'), 'utf8'))
  const autosaved = () =>
    countIn(readFileSync(files.path('profile/autosave'), 'utf8').split('\n')[1])
  /** Edits, and gives the batch's count once it has gone on behind that edit. */
  async function madeAfterEdit(title) {
    await page.getByLabel('Puzzle title').fill(title)
    const before = await made()
    await expect.poll(made).toBeGreaterThan(before + 1)
    return made()
  }

  await studio.menu('generate')
  await page.getByRole('dialog').getByLabel('Difficulty').selectOption('hard')
  await page.getByLabel('How many').fill('50000')
  await studio.button('Generate').click()
  await studio.button('Keep working').click()
  const first = await madeAfterEdit('One')
  // Sooner than they would join the pack by themselves.
  await expect.poll(autosaved, { timeout: 8000 }).toBeGreaterThanOrEqual(first)
  await studio.menu('save')
  await expect.poll(saved).toBeGreaterThanOrEqual(first)

  const last = await madeAfterEdit('Two')
  await studio.answerQuestions('Save')
  await Promise.all([studio.app.waitForEvent('close'), studio.menu('close')])
  expect(saved()).toBeGreaterThanOrEqual(last)
})

test('a request that cannot be met shows its search, and can be cancelled', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('queens', square(7))] })
  const dialog = studio.page.getByRole('dialog')
  await studio.menu('generate')
  await dialog.getByText('Choose techniques').click()
  await dialog.getByLabel('Hard moments').fill('20')
  await studio.button('Generate').click()
  await dialog.getByText(/Searching: \d+%/).waitFor()
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await dialog.waitFor({ state: 'hidden' })
  expect(await studio.puzzlesInPack()).toHaveLength(1)
})
