import { expect, test } from 'vitest'
import { renumbered } from '@shared/board/regions'
import { gaps, painted, regionsOf } from '../regions/drafts'
import { board } from '../kinds/queens/fixture'
import { kenkenFixture } from '../kinds/kenken/fixture'
import { sudokuFixture } from '../kinds/sudoku/fixture'
import { openStudio } from './session'

async function startBlank(label, sizes) {
  const studio = await openStudio({ puzzles: [] })
  await studio.button('Add a puzzle').first().click()
  await studio.page.getByRole('menuitem', { name: label }).click()
  for (const [name, size] of Object.entries(sizes))
    await studio.page.getByLabel(name).selectOption(size)
  return studio
}

test('author a KenKen', async () => {
  const studio = await startBlank('KenKen', { 'Board size': '3' })
  for (const [clue, ...cells] of [
    ['1', 0],
    ['6x', 1, 4],
    ['3/', 2, 5],
    ['5+', 3, 6],
    ['1-', 7, 8],
  ]) {
    await studio.drag(3, cells)
    await studio.page.keyboard.type(clue)
  }
  await studio.expectVerdict('unique')
  expect(await studio.puzzlesInPack()).toEqual([kenkenFixture.unique])
})

test('author a Sudoku, then a killer cage and a jigsaw stroke', async () => {
  const studio = await startBlank('Sudoku', { 'Board size': '4' })
  for (const [cell, digit] of sudokuFixture.unique.givens.entries()) {
    if (!digit) continue
    await studio.drag(4, [cell])
    await studio.page.keyboard.type(String(digit))
  }
  await studio.expectVerdict('unique')
  await studio.choose('Killer cage')
  await studio.drag(4, [2, 3])
  await studio.page.keyboard.type('17')
  await studio.expectVerdict('none')
  await studio.menu('undo')
  await studio.page.getByText('1 cage has no clue').waitFor()
  await studio.choose('Jigsaw brush')
  await studio.drag(4, [2])
  await studio.page.getByText('The purple region has 5 cells and needs 4').waitFor()
})

test('author Pipes by dragging a route', async () => {
  const studio = await startBlank('Pipes', { 'Board width': '5', 'Board height': '4' })
  await studio.expectVerdict('none')
  await studio.drag(5, [4, 9, 5, 15])
  await studio.expectVerdict('unique')
  expect((await studio.puzzlesInPack())[0].tiles).toBe('....ILIIILI....I....')
})

test('author a Star Battle', async () => {
  const studio = await openStudio({ puzzles: [board(Array(8).fill('.'.repeat(8)).join('/'))] })
  await studio.page.getByLabel('Stars').selectOption('2')
  for (let row = 0; row < 8; row++) {
    await studio.drag(8, [8 * row, 8 * row + 7])
    await studio.page.keyboard.press(']')
  }
  await studio.page.getByText('2 solutions', { exact: true }).waitFor()
  await studio.choose('Block cells')
  await studio.drag(8, [1])
  await studio.expectVerdict('unique')
  expect((await studio.puzzlesInPack())[0].stars).toBe(2)
})

const givens = (digits) => ({ givens: [...digits].map(Number) })

test.each([
  ['Suguru', painted('suguru', '0122/0022/0332/0333', givens('0050400000003032'))],
  ['Ripple Effect', painted('ripple', '0000/1102/3122/3322', givens('4000000000403010'))],
  ['Norinori', painted('norinori', '2222/0211/0213/0333')],
  ['LITS', painted('lits', '0111/0001/2001/2222')],
])('paint a %s to unique', async (label, unique) => {
  const studio = await startBlank(label, { 'Board width': '4', 'Board height': '4' })
  const isBeside = (a) => (b) => String(gaps(a, b, 4).sort()) === '0,1'
  for (const [first, ...rest] of regionsOf(unique)) {
    await studio.drag(4, [first])
    for (const done = [first]; rest.length > 0;) {
      const [cell] = rest.splice(
        rest.findIndex((each) => done.some(isBeside(each))),
        1,
      )
      await studio.drag(4, [done.find(isBeside(cell)), cell])
      done.push(cell)
    }
  }
  for (const [cell, digit] of (unique.givens ?? []).entries()) {
    if (!digit) continue
    await studio.drag(4, [cell])
    await studio.page.keyboard.type(String(digit))
  }
  await studio.expectVerdict('unique')
  expect(await studio.puzzlesInPack()).toEqual([{ ...unique, regions: renumbered(unique.regions) }])
})
