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
