import { expect, test } from 'vitest'
import { openStudio } from './session'

const houseRules = 'The <b>top left</b> cell is odd.'
// The givens leave two solutions, which differ in these four cells.
const OPEN = [0, 1, 8, 9]
const pinned = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
const givens = pinned.map((digit, cell) => (OPEN.includes(cell) ? 0 : digit))
const puzzle = { kind: 'sudoku', size: 4, givens, houseRules, pinned }

test('house rules withhold the verdict and decide a playtest, until there is said to be none', async () => {
  const studio = await openStudio({ puzzles: [puzzle] })
  const { page } = studio
  await studio.expectVerdict('unknown')
  await page.getByText('2 solutions under the checked rules').waitFor()
  await page.getByRole('region', { name: 'House rules' }).getByText(houseRules).waitFor()
  expect(await studio.button('Keep going').count()).toBe(0)

  await studio.menu('playtest')
  await page.getByRole('tabpanel').getByText(houseRules).waitFor()
  expect(await studio.button('Hint').count()).toBe(0)
  async function enter(digits) {
    for (const [i, cell] of OPEN.entries()) {
      await studio.drag(4, [cell])
      await page.keyboard.press(digits[i])
    }
  }
  await enter('2112')
  await studio.button('Check').waitFor()
  await enter('1221')
  await page
    .getByText(/Solved/)
    .first()
    .waitFor()
  await studio.menu('playtest')

  await studio.button('There is no other rule').click()
  await studio.expectVerdict('multiple')
  expect(await studio.puzzlesInPack()).toEqual([
    { kind: 'sudoku', size: 4, givens, notes: houseRules, pinned },
  ])
  await studio.menu('undo')
  await studio.expectVerdict('unknown')
})
