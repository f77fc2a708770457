import { expect, test } from 'vitest'
import { COMMANDS } from '@shared/protocol/commands'
import { sudokuFixture } from '../kinds/sudoku/fixture'
import { openStudio } from './session'

test('the palette finds menus, tools, constraints, the co-author and exports', async () => {
  const studio = await openStudio({ puzzles: [sudokuFixture.multiple] })
  const { page } = studio
  const dialog = page.getByRole('dialog')
  async function command(words) {
    await page.keyboard.press('Control+K')
    await dialog.getByRole('combobox').waitFor()
    await page.keyboard.type(words)
    await dialog
      .getByRole('option', { selected: true })
      .filter({ hasText: new RegExp(words.split(' ')[0], 'i') })
      .waitFor()
    await page.keyboard.press('Enter')
  }

  await studio.menu('advanced')
  await studio.menu('findCommand')
  await dialog.getByRole('option').first().waitFor()
  const listed = (await dialog.getByRole('option').allInnerTexts()).join('\n')
  for (const { label } of Object.values(COMMANDS).filter((each) => each !== COMMANDS.findCommand))
    expect(listed).toContain(label)
  await dialog.getByRole('combobox').fill('nothing like it')
  await dialog.getByText('No command matches.').waitFor()
  await page.keyboard.press('Escape')

  await command('renban')
  await studio.button('Constraint: Renban line').waitFor()
  await studio.drag(4, [2, 3])
  await command('anti-knight')
  await command('undo')
  await command('finish')
  await studio.expectVerdict('unique')
  expect((await studio.puzzlesInPack())[0].constraints[0]).toEqual({
    type: 'renban',
    cells: [2, 3],
  })
  await command('mend')
  await page.getByText('That is for a finished board with no solution').waitFor()
  await command('zoom in')
  await expect.poll(() => page.evaluate('devicePixelRatio')).toBeGreaterThan(1)
  await command('actual size')
  await command('cover')
  await studio.button('Export cover .pdf…').waitFor()
})

test('the palette knows a newcomer’s words, and gives the keyboard back', async () => {
  const { page, menu } = await openStudio()
  const dialog = page.getByRole('dialog')
  const title = page.getByLabel('Puzzle title')
  const hasFocus = (control) => control.evaluate((element) => element === document.activeElement)
  await title.focus()
  await menu('findCommand')
  for (const [words, first] of [
    ['thermometer', 'Add a blank Sudoku'],
    ['copy', 'Copy Board as Image'],
    ['make a book', 'Export: Book'],
    ['rename', 'Rename the puzzle'],
  ]) {
    await dialog.getByRole('combobox').fill(words)
    await expect
      .poll(() => dialog.getByRole('option', { selected: true }).innerText())
      .toContain(first)
  }
  await dialog.getByRole('combobox').fill('undo')
  await dialog.getByRole('option', { name: 'Undo', disabled: true }).waitFor()
  await page.keyboard.press('Escape')
  await expect.poll(() => hasFocus(title)).toBe(true)
  await page.keyboard.press('Enter')
  expect(await hasFocus(page.locator('main .surface'))).toBe(true)
})
