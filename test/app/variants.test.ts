import { expect, test } from 'vitest'
import { openStudio } from './session'

const blank = (size) => ({ kind: 'sudoku', size, givens: Array(size * size).fill(0) })

async function setting(size) {
  const studio = await openStudio({ puzzles: [blank(size)] })
  await studio.choose('Variant rules')
  async function take(label) {
    await studio.page.getByRole('button', { name: /^Constraint: / }).click()
    await studio.button(label).click()
  }
  const constraints = async () => (await studio.puzzlesInPack())[0].constraints
  return { ...studio, take, constraints }
}

test('set a thermometer and arrow puzzle from blank to unique', async () => {
  const studio = await setting(4)
  await studio.drag(4, [0, 1, 2, 3])
  await studio.drag(4, [6, 7])
  await studio.expectVerdict('multiple')
  await studio.take('Arrow')
  await studio.drag(4, [1, 5, 9])
  await studio.expectVerdict('none')
  await studio.page
    .getByText(/thermometer from r1c1 to r1c4/)
    .first()
    .waitFor()
  await studio.page.keyboard.press('Delete')
  await studio.drag(4, [4, 8, 9])
  await studio.drag(4, [10, 11, 15])
  await studio.expectVerdict('unique')
  expect(await studio.constraints()).toEqual([
    { type: 'thermo', cells: [0, 1, 2, 3] },
    { type: 'thermo', cells: [6, 7] },
    { type: 'arrow', cells: [4, 8, 9] },
    { type: 'arrow', cells: [10, 11, 15] },
  ])
})

test('a clue in the margin, a dot and a board rule, which turn with the board', async () => {
  const studio = await setting(6)
  const { page } = studio
  async function clickBetween(from, to, share) {
    const [[x, y], [nextX, nextY]] = [await studio.centreOf(from, 6), await studio.centreOf(to, 6)]
    await page.mouse.click(x + share * (nextX - x), y + share * (nextY - y))
  }
  await studio.take('Sandwich')
  await clickBetween(6, 7, -0.9)
  await page.keyboard.type('12')
  await studio.take('White dot')
  await clickBetween(0, 1, 0.45)
  await studio.button('Board rules').click()
  await page.getByLabel('Diagonal from top left').check()
  await page.keyboard.press('Escape')
  await studio.menu('rotate')
  expect(await studio.constraints()).toEqual([
    { type: 'sandwich', cells: [4, 10, 16, 22, 28, 34], value: 12 },
    { type: 'white-dot', cells: [5, 11] },
    { type: 'diagonal-up' },
  ])
})

test('a drawing that a link leaves unread becomes the rule that the setter names', async () => {
  const pinned = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
  const givens = pinned.map((digit, cell) => ([0, 1, 8, 9].includes(cell) ? 0 : digit))
  const decorations = [{ type: 'line', cells: [0, 1, 2], colour: '#22aa44' }]
  const studio = await openStudio({
    puzzles: [{ kind: 'sudoku', size: 4, givens, pinned, decorations }],
  })
  const { page } = studio
  await studio.expectVerdict('multiple')
  await page.getByRole('radio', { name: 'Say which rule a drawing is' }).click()
  await studio.drag(4, [0])
  await page.getByRole('button', { name: 'This green line is…' }).click()
  await page.getByRole('menuitem', { name: 'Thermometer · fits the answer', exact: true }).click()
  await studio.expectVerdict('unique')
  expect(await studio.puzzlesInPack()).toEqual([
    {
      kind: 'sudoku',
      size: 4,
      givens,
      pinned,
      constraints: [{ type: 'thermo', cells: [0, 1, 2] }],
    },
  ])
})
