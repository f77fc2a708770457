import axe from 'axe-core'
import { expect, test } from 'vitest'
import { square } from '@shared/base/grid'
import { regionCells } from '@shared/board/regions'
import { colourDifference } from '@shared/draw/region-colours'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { stampOf } from '@shared/stamps/shapes'
import { cellsStamped } from '@renderer/features/stamps/stamping'
import { coloursOfArt, icon, PIXEL_ART, pixelArt } from '../stamps/drawings'
import { openStudio } from './session'

async function drop(studio, name, bytes) {
  const session = await studio.page.context().newCDPSession(studio.page)
  const data = { items: [], files: [studio.files.write(name, bytes)], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 400, data })
}

async function expectAccessible({ page }) {
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate(() => window.axe.run())
  expect(violations.filter(({ impact }) => /serious|critical/.test(impact))).toEqual([])
}

/** The colours of the kept regions, cropped to them. */
function pictureIn({ size, regions, kept, colours }) {
  const cells = regions.flatMap((region, cell) => (kept.includes(region) ? cell : []))
  const spans = (of, cell) =>
    cells.some((other) => of(other) <= of(cell)) && cells.some((other) => of(other) >= of(cell))
  return regions
    .map((region) => (kept.includes(region) ? colours[region] : null))
    .filter((_, cell) => spans((c) => c % size, cell) && spans((c) => Math.floor(c / size), cell))
}

test('a dropped picture becomes a unique board with its shapes and colours intact', async () => {
  const studio = await openStudio({ puzzles: [] })
  await drop(studio, 'mushroom.png', pixelArt(PIXEL_ART.mushroom, { ground: 'white' }))
  await studio.page.getByText('Pixel art, 8 × 7').waitFor()
  await studio.page.getByText('A unique board was found').waitFor()
  await expectAccessible(studio)
  await studio.button('Add to pack').click()
  await studio.button('Finish').click()
  await studio.expectVerdict('unique')
  const [puzzle] = await studio.puzzlesInPack()
  expect(puzzle.regions).not.toContain(null)
  // The spot and the stem are of one colour, so one of them takes a slight shade of it.
  const isAbout = (colour) => expect.toSatisfy((each) => colourDifference(each, colour) < 0.04)
  expect(pictureIn(puzzle)).toEqual(
    coloursOfArt(PIXEL_ART.mushroom).map((each) => each && isAbout(each)),
  )
})

test('a typed word becomes a region for each letter', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('queens')] })
  await studio.button('Add a puzzle').click()
  await studio.page.getByRole('menuitem', { name: 'From a picture or word' }).click()
  const word = studio.page.getByLabel('Word', { exact: true })
  await word.fill('h?')
  await studio.page.getByText('There is no letter for “?”').waitFor()
  await word.fill('hi')
  await studio.page.getByRole('dialog').getByLabel('Board size').selectOption('11 × 11')
  await studio.page.getByText('A unique board was found').waitFor()
  await studio.page.getByLabel('Fill in the rest now').check()
  await studio.button('Add to pack').click()
  await studio.expectVerdict('unique')
  expect((await studio.puzzlesInPack()).at(-1)).toMatchObject({
    title: 'HI',
    size: 11,
    kept: [0, 1],
  })
})

test('a stamp is dragged into place in one undo step, and pressed from the keyboard', async () => {
  const grid = square(9)
  const studio = await openStudio({ puzzles: [blankPuzzle('queens', grid)] })
  const { keyboard } = studio.page
  const shapes = async () => [...regionCells((await studio.puzzlesInPack())[0].regions).values()]
  await studio.choose('Stamp')
  await studio.button('Stamp: Heart').click()
  await expectAccessible(studio)
  await studio.choose('Star')
  await studio.page.getByRole('dialog').waitFor({ state: 'detached' })
  await studio.drag(9, [20, 40])
  expect(await shapes()).toEqual([cellsStamped(grid, stampOf('star', 5), 40)])
  await keyboard.press('Control+z')
  expect(await shapes()).toEqual([])
  await studio.page.getByRole('application').focus()
  for (const key of [']', 'ArrowLeft', 'Space']) await keyboard.press(key)
  expect(await shapes()).toEqual([cellsStamped(grid, stampOf('tree', 5), 39)])
})

test('an opened picture lies under the board, on the screen only, until it is removed', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('queens')] })
  const screen = () => studio.page.locator('main canvas').evaluate((canvas) => canvas.toDataURL())
  const [bare, pack] = [await screen(), await studio.puzzlesInPack()]
  await studio.answerFileDialogs(studio.files.write('house.jpg', icon('house', 'white', 'jpeg')))
  await studio.menu('open')
  await studio.button('Trace by hand').click()
  await expect.poll(async () => (await screen()) === bare).toBe(false)
  expect(await studio.puzzlesInPack()).toEqual(pack)
  await studio.choose('Traced picture')
  await expectAccessible(studio)
  await studio.button('Remove picture').click()
  await studio.page.getByRole('radio', { name: 'Traced picture' }).waitFor({ state: 'detached' })
  expect(await studio.page.getByRole('radio', { name: 'Brush' }).isChecked()).toBe(true)
})
