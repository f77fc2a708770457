import { expect, test } from 'vitest'
import { openStudio } from './session'

test('the dialog opens on the kind being edited, holds its tabs still and takes a text', async () => {
  const studio = await openStudio({ puzzles: [{ kind: 'kenken', size: 5, cages: [] }] })
  const dialog = studio.page.getByRole('dialog')
  const tabs = dialog.getByRole('radiogroup', { name: 'Kind' })
  await studio.menu('generate')
  expect(await tabs.getByRole('radio', { checked: true }).innerText()).toBe('KenKen')
  expect(await dialog.getByLabel('Size').inputValue()).toBe('5')

  const place = await tabs.boundingBox()
  for (const name of ['Norinori', 'Queens']) {
    await tabs.getByRole('radio', { name }).click()
    expect(await tabs.boundingBox()).toEqual(place)
  }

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
