import axe from 'axe-core'
import { expect, test } from 'vitest'
import { square } from '@shared/base/grid'
import { regionCells } from '@shared/board/regions'
import { colourDifference } from '@shared/draw/region-colours'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { stampOf } from '@shared/stamps/shapes'
import { cellsStamped } from '@renderer/features/stamps/stamping'
import { icon, PIXEL_ART, pixelArt } from '../stamps/drawings'
import { regent } from '../support/cli'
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

test('a dropped picture becomes the board that the command line makes, or another beside it', async () => {
  const studio = await openStudio({ puzzles: [] })
  const { page, files } = studio
  await drop(studio, 'mushroom.png', pixelArt(PIXEL_ART.mushroom, { ground: 'white' }))
  await page.getByText('Pixel art, 8 × 7').waitFor()
  await page.getByText('Proved unique, and a good likeness').waitFor()
  await expectAccessible(studio)
  expect(await page.getByRole('dialog').getByRole('radio').count()).toBeGreaterThan(2)
  await studio.button('Add to pack').click()
  await studio.expectVerdict('unique')
  const [made] = regent([
    'generate',
    'queens',
    '--seed=1',
    '--picture',
    files.path('mushroom.png'),
  ]).json()
  expect(await studio.puzzlesInPack()).toEqual([{ ...made, title: 'mushroom' }])

  await drop(studio, 'mushroom.png', pixelArt(PIXEL_ART.mushroom))
  await studio.button('Keep red').click()
  await page.getByText('Proved unique').waitFor()
  await page.getByRole('dialog').getByRole('radio').last().click()
  await page.locator('dialog input[type=file]').setInputFiles(files.write('bad.png', 'no picture'))
  await page.getByRole('alert').getByText('damaged').waitFor()
  await studio.button('Add to pack').click()
  const { colours } = (await studio.puzzlesInPack())[1]
  expect(Object.values(colours).filter((each) => colourDifference(each, '#e03c4b') < 0.1)).toEqual(
    [],
  )
})

test('a typed word is hidden in the answer of a Tile Paint', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('tilepaint')] })
  await studio.button('Add a puzzle').click()
  await studio.page.getByRole('menuitem', { name: 'From a picture or word' }).click()
  const word = studio.page.getByLabel('Word', { exact: true })
  await word.fill('h?')
  await studio.page.getByText('There is no letter for “?”').waitFor()
  await studio.page.getByLabel('Hide the picture in the answer').check()
  await studio.page.getByRole('dialog').getByLabel('Board size').selectOption('11 × 11')
  await word.fill('hi')
  await studio.page.getByText('It is shown solved').waitFor()
  await studio.button('Add to pack').click()
  await studio.expectVerdict('unique')
  const puzzle = (await studio.puzzlesInPack()).at(-1)
  expect([puzzle.title, puzzle.memo, puzzle.reveals.colours.length]).toEqual([undefined, 'HI', 121])
})

test('a stamped heart is red, and Finish puts it on a tonal ground', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('queens', square(9))] })
  await studio.choose('Stamp')
  await studio.drag(9, [40])
  await studio.page.getByText('Style', { exact: true }).click()
  await studio.page.getByLabel(/^Ground(?! colours)/).selectOption('Frames')
  await studio.button('Finish').click()
  await studio.expectVerdict('unique')
  const [heart, ...ground] = Object.values((await studio.puzzlesInPack())[0].colours)
  expect(heart).toBe('#e0313f')
  expect(ground.filter((each) => colourDifference(each, '#a2cdf0') < 0.2)).toHaveLength(8)
})

test('a stamp is dragged into place in one undo step, and pressed from the keyboard', async () => {
  const grid = square(9)
  const studio = await openStudio({ puzzles: [blankPuzzle('queens', grid)] })
  const { keyboard } = studio.page
  const shapes = async () => [...regionCells((await studio.puzzlesInPack())[0].regions).values()]
  await studio.choose('Stamp')
  await studio.button('Stamp: Heart').click()
  await expectAccessible(studio)
  await studio.page.getByRole('radio', { name: 'Star', exact: true }).click()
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
