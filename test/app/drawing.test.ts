import axe from 'axe-core'
import { expect, test } from 'vitest'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { board, stripes } from '../kinds/queens/fixture'
import { openStudio } from './session'

async function seriousFindings({ page }) {
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }))
  return violations
    .filter(({ impact }) => /serious|critical/.test(impact))
    .map(({ id, nodes }) => `${id} at ${nodes[0].html}`)
}

test('a selection is dragged, nudged, turned, undone, and pasted into another puzzle', async () => {
  const design = { colours: { 0: '#ff88aa' }, kept: [0] }
  const studio = await openStudio({ puzzles: [board('AABB/ABBB/CCCC/DDDD', design), stripes(4)] })
  const { keyboard } = studio.page
  const first = async () => (await studio.puzzlesInPack())[0]
  await studio.choose('Select')
  await studio.page.getByRole('radio', { name: 'Region', exact: true }).click()
  await studio.drag(4, [0])
  expect(await seriousFindings(studio)).toEqual([])
  await studio.drag(4, [0, 8, 10])
  expect(await first()).toEqual(board('..BB/.BBB/CCAA/DDAD', design))
  await keyboard.press('ArrowLeft')
  await keyboard.press('r')
  expect(await first()).toEqual(board('..BB/.BBB/CAAC/DDAD', design))
  for (let step = 0; step < 3; step++) await keyboard.press('Control+z')
  expect(await first()).toEqual(board('AABB/ABBB/CCCC/DDDD', design))

  await keyboard.press('Control+x')
  await studio.menu('next')
  await studio.page.getByText('Drag over cells to move').waitFor()
  await keyboard.press('Control+v')
  await keyboard.press('ArrowDown')
  expect(await studio.puzzlesInPack()).toEqual([
    board('..BB/.BBB/CCCC/DDDD', { colours: design.colours }),
    board('AAAA/EEBB/ECCC/DDDD', { colours: { 4: '#ff88aa' }, kept: [4] }),
  ])

  await keyboard.press('Escape')
  await keyboard.press('Control+c')
  await studio.page.getByText('Copied 1 puzzle').waitFor()
  await studio.drag(4, [4])
  await studio.button('Copy cells').click()
  await studio.page.getByText('Copied 3 cells').waitFor()
})

test('symmetry repeats a stroke, and a resize keeps to its anchor', async () => {
  const studio = await openStudio({ puzzles: [board('..../..../..../....', { title: 'Bow' })] })
  const { page } = studio
  await studio.button('Symmetry: none').click()
  expect(await seriousFindings(studio)).toEqual([])
  await page.getByRole('menuitemradio', { name: 'Half-turn' }).click()
  await page.getByRole('menu').waitFor({ state: 'detached' })
  await studio.drag(4, [0, 2])
  await page.keyboard.press('Delete')
  await page.keyboard.press('k')
  await studio.drag(4, [0])
  await studio.menu('duplicate')
  await page.getByLabel('Board size').selectOption('6')
  await studio.button('Resize from the centre').click()
  expect(await seriousFindings(studio)).toEqual([])
  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('Escape')
  await studio.button('Resize from the top').waitFor()
  expect(await studio.puzzlesInPack()).toEqual([
    board('AA../..../..../..BB', { title: 'Bow', symmetry: 'rotational', locked: [0, 15] }),
    board('....../.AA.../....../....../...BB./......', {
      title: 'Bow (copy)',
      symmetry: 'rotational',
      locked: [7, 28],
    }),
  ])
})

test('a new Sudoku starts with its first tool, and every tool shows in a small window', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('sudoku')] })
  await studio.resize(1000, 680)
  await studio.choose('Killer cage')
  await studio.menu('addPuzzle')
  await studio.page.getByRole('radio', { name: 'Givens', exact: true, checked: true }).waitFor()
  await studio.drag(9, [0])
  await studio.page.keyboard.press('5')
  const blank = blankPuzzle('sudoku')
  expect((await studio.puzzlesInPack())[1]).toEqual({ ...blank, givens: blank.givens.with(0, 5) })
  const hidden = await studio.page
    .locator('.tool-rail')
    .evaluate((rail) => rail.scrollHeight - rail.clientHeight)
  expect(hidden).toBe(0)
})
