import { expect, test } from 'vitest'
import { kenkenFixture } from '../kinds/kenken/fixture'
import { pipes } from '../kinds/pipes/fixture'
import { queensFixture } from '../kinds/queens/fixture'
import { sudokuFixture } from '../kinds/sudoku/fixture'
import { openStudio } from './session'

const tab = (studio, name) => studio.page.getByRole('tab', { name }).click()

test('generate a batch as one undo step, see its grade and scrub its solve path', async () => {
  const studio = await openStudio({ puzzles: [] })
  const { page } = studio
  await studio.menu('generate')
  await page.getByLabel('How many').fill('4')
  await studio.button('Generate').click()
  await page.getByText('4 puzzles, 4 unique').waitFor()
  await page.locator('[data-difficulty=medium]').waitFor()
  await tab(studio, 'Logic')
  await studio.button('Hardest').click()
  expect(await page.locator('.current').innerText()).toContain('medium')
  await studio.menu('undo')
  await page.getByText('This pack is empty').waitFor()
})

test('a request that cannot be met says why', async () => {
  const studio = await openStudio()
  await studio.menu('generate')
  await studio.choose('Pipes')
  await studio.page.getByRole('dialog').getByLabel('Width').selectOption('3')
  await studio.button('Generate').click()
  expect(await studio.page.getByRole('alert').innerText()).toMatch(/size of 5 or more/)
})

test('a hint points out a mistake first, and playing leaves the puzzle alone', async () => {
  const studio = await openStudio({ puzzles: [queensFixture.unique] })
  await tab(studio, 'Play')
  for (const tap of [0, 0]) await studio.drag(4, [tap])
  await studio.button('Hint').click()
  await studio.page.getByText('There is a mistake in r1c1.').waitFor()
  await studio.menu('undo')
  for (const cell of [1, 7, 8, 14]) for (const tap of [cell, cell]) await studio.drag(4, [tap])
  await studio.page.getByText(/^Solved in/).waitFor()
  expect(await studio.puzzlesInPack()).toEqual([queensFixture.unique])
  expect(await studio.verdict()).toBe('unique')
})

test('hints alone finish a KenKen, a Sudoku and Pipes', async () => {
  const studio = await openStudio({
    puzzles: [kenkenFixture.unique, sudokuFixture.unique, pipes('LIL/I../I..')],
  })
  const { page } = studio
  await tab(studio, 'Play')
  for (let puzzle = 0; puzzle < 3; puzzle++) {
    await page.getByRole('listbox').getByRole('option').nth(puzzle).click()
    await studio.button('Hint').waitFor()
    while (await studio.button('Hint').isVisible()) {
      await studio.button('Hint').click()
      await page.getByRole('button', { name: /And then|Fill it in/ }).waitFor()
      while (await studio.button('And then?').isVisible()) await studio.button('And then?').click()
      await studio.button('Fill it in').click()
    }
    await page.getByRole('heading', { name: /^Solved in/ }).waitFor()
  }
})

test('Help › Techniques draws an example of the one that is chosen', async () => {
  const studio = await openStudio({ puzzles: [sudokuFixture.unique] })
  await studio.menu('techniques')
  const dialog = studio.page.getByRole('dialog')
  await studio.button('Skyscraper').click()
  await dialog.getByText(/which rules \d out of r\dc\d/).waitFor()
  expect(await dialog.locator('canvas').count()).toBe(1)
})
