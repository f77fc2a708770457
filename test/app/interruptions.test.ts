import { expect, test } from 'vitest'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { queensFixture, stripes } from '../kinds/queens/fixture'
import { openStudio } from './session'

const blank = (kind, size) => blankPuzzle(kind, { width: size, height: size })
const drawing = (studio) =>
  studio.page
    .locator('main canvas')
    .first()
    .evaluate((canvas) => canvas.toDataURL())

test('a clue typed in the field stays with its cage when another is clicked', async () => {
  const studio = await openStudio({ puzzles: [blank('kenken', 4)] })
  const clues = async () =>
    (await studio.puzzlesInPack())[0].cages.map(({ target, op }) => target && `${target}${op}`)
  await studio.drag(4, [2, 3])
  await studio.drag(4, [0, 1])
  await studio.page.getByLabel('Clue').pressSequentially('12x')
  expect(await studio.page.getByLabel('Clue').inputValue()).toBe('12x')
  await studio.drag(4, [2])
  expect(await clues()).toEqual(['12*', null])
  expect(await studio.page.getByLabel('Clue').inputValue()).toBe('')
  await studio.menu('undo')
  expect(await clues()).toEqual([null, null])
})

test('the menu changes no board behind a dialog or during a playtest', async () => {
  const studio = await openStudio({ puzzles: [queensFixture.unique] })
  await studio.menu('shortcuts')
  await studio.page.getByRole('dialog').waitFor()
  for (const command of ['rotate', 'duplicate']) await studio.menu(command)
  await studio.button('Close').click()
  await studio.menu('playtest')
  await studio.button('Back to editing').waitFor()
  await studio.drag(4, [0])
  await studio.menu('clear')
  await studio.button('Undo').click()
  expect(await studio.button('Undo move').isDisabled()).toBe(true)
  expect(await studio.puzzlesInPack()).toEqual([queensFixture.unique])
})

test('deleting under a search never moves on to a hidden puzzle', async () => {
  const titles = ['Draft 1', 'Keeper', 'Draft 2', 'Best']
  const studio = await openStudio({ puzzles: titles.map((title) => ({ ...stripes(4), title })) })
  await studio.page.getByPlaceholder('Search').fill('draft')
  for (let press = 0; press < 2; press++) await studio.page.getByRole('listbox').press('Delete')
  expect((await studio.puzzlesInPack()).map(({ title }) => title)).toEqual(['Keeper', 'Best'])
})

test('Another is not offered once it would throw away new locks', async () => {
  const studio = await openStudio({ puzzles: [blank('queens', 6)] })
  await studio.drag(6, [0, 1])
  await studio.button('Finish').click()
  await studio.button('Another').waitFor()
  await studio.choose(/^Lock/)
  await studio.drag(6, [30, 35])
  await expect.poll(() => studio.button('Another').count()).toBe(0)
  await studio.menu('undo')
  await expect.poll(() => studio.button('Another').count()).toBe(1)
})

test('a spotlight goes out with the tab that lit it', async () => {
  const sketch = { ...stripes(4), regions: stripes(4).regions.with(5, null) }
  const studio = await openStudio({ puzzles: [sketch] })
  await studio.page.getByRole('tab', { name: 'Details' }).click()
  const plain = await drawing(studio)
  await studio.page.getByRole('tab', { name: 'Check' }).click()
  await studio.page.getByText('1 cell is unpainted').hover()
  await expect.poll(() => drawing(studio)).not.toBe(plain)
  await studio.menu('verify')
  await expect.poll(async () => (await drawing(studio)) === plain).toBe(true)
})

test('Undo takes back a stroke made while a batch is generated', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  const made = () => studio.page.getByLabel('Puzzles made').evaluate((bar) => bar.value)
  await studio.menu('generate')
  await studio.page.getByLabel('How many').fill('50000')
  await studio.button('Generate').click()
  await studio.button('Keep working').click()
  await studio.drag(4, [5])
  const before = await made()
  await expect.poll(made).toBeGreaterThan(before)
  await studio.menu('undo')
  await studio.page.getByRole('navigation').getByRole('button', { name: 'Cancel' }).click()
  await studio.page.getByText(/^Added/).waitFor()
  const [first, ...added] = await studio.puzzlesInPack()
  expect(first).toEqual(stripes(4))
  expect(added.length).toBeGreaterThan(before)
})

test('the keyboard stays on the board into a playtest and out of it', async () => {
  const studio = await openStudio({ puzzles: [queensFixture.unique] })
  await studio.page.getByRole('application').focus()
  for (const landmark of ['Back to editing', 'Mirror']) {
    await studio.page.keyboard.press('ControlOrMeta+Shift+P')
    await studio.button(landmark).waitFor()
    expect(await studio.page.locator('main .surface:focus').count()).toBe(1)
  }
})
