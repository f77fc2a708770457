import { expect, test } from 'vitest'
import { RULES } from '@shared/kinds'
import { painted } from '../regions/drafts'
import { openStudio } from './session'

const [{ puzzle: aqre, solution }] = RULES.aqre.examples

test('the gallery gives a line of rules for each kind, with the first four first', async () => {
  const studio = await openStudio({ puzzles: [] })
  await studio.button('Add a puzzle').first().click()
  const items = await studio.page.getByRole('menuitem').allInnerTexts()
  expect(items.slice(0, 5).map((text) => text.split('\n')[0])).toEqual([
    'Queens',
    'KenKen',
    'Sudoku',
    'Pipes',
    'Suguru',
  ])
  expect(items).toContain(`Heyawake\n${RULES.heyawake.summary}`)
})

test('clues are typed, a hole is cut and put back, and a broken rule is shown in a playtest', async () => {
  const { clues, ...bare } = aqre
  const studio = await openStudio({ puzzles: [bare] })
  const { page } = studio
  await studio.expectVerdict('multiple')
  await studio.choose('Clue')
  for (const [cell, clue] of clues.entries()) {
    if (clue === null) continue
    await studio.drag(4, [cell])
    await page.keyboard.type(String(clue))
  }
  await studio.expectVerdict('unique')
  await studio.choose('Hole')
  await studio.drag(4, [15])
  await studio.expectVerdict('none')
  await studio.menu('undo')
  await studio.expectVerdict('unique')
  expect(await studio.puzzlesInPack()).toEqual([aqre])

  await studio.menu('playtest')
  await studio.drag(4, [0, 3])
  await page.getByText('Four shaded cells run from r1c1 to r1c4').first().waitFor()
  await studio.menu('undo')
  for (const cell of solution) await studio.drag(4, [cell])
  await page
    .getByText(/Solved/)
    .first()
    .waitFor()
})

test('margin clues are typed from the keyboard, and follow a turn', async () => {
  const studio = await openStudio({ puzzles: [painted('tilepaint', '0011/0011/2233/2233')] })
  const { keyboard } = studio.page
  await studio.expectVerdict('multiple')
  await studio.choose('Margin clue')
  await studio.page.getByRole('application').first().focus()
  for (const key of ['4', ' ', '2']) await keyboard.press(key)
  expect((await studio.puzzlesInPack())[0]).toMatchObject({
    rowClues: [4, null, null, null],
    columnClues: [2, null, null, null],
  })
  await studio.menu('rotate')
  expect((await studio.puzzlesInPack())[0]).toMatchObject({
    rowClues: [2, null, null, null],
    columnClues: [null, null, null, 4],
  })
})
