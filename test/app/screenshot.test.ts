import { expect, test } from 'vitest'
import { Random } from '@shared/base/random'
import { renumbered } from '@shared/board/regions'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { pictureOf, TWO_STARS } from '../formats/pictures'
import { board } from '../kinds/queens/fixture'
import { scratch } from '../support/scratch'
import { openStudio } from './session'

const puzzle = board('AABBBC/AAABBC/AAABBB/ADABBB/EDFFFF/EEFFFF')
const picture = (options = {}) =>
  pictureOf(puzzle, new Random(1), { page: 'phone', ...options }).bytes
const shapesIn = async (studio) =>
  (await studio.puzzlesInPack()).map(({ regions }) => renumbered(regions))
const clipboardText = (studio) => studio.app.evaluate(({ clipboard }) => clipboard.readText())

test('an opened screenshot is corrected by pointer and keyboard, then added', async () => {
  const files = scratch()
  const file = files.write(
    'shot.jpg',
    picture({ style: 'lined', smudged: 7, crossed: 0.4, quality: 80 }),
  )
  const studio = await openStudio({ files, file })
  const { keyboard, mouse } = studio.page
  const dialog = studio.page.getByRole('dialog', { name: 'Import a screenshot' })
  await dialog.getByText('1 cell is in doubt').waitFor()
  await dialog.getByText('7 regions and needs 6').waitFor()

  const { x, y, width } = await dialog.locator('.sheet').boundingBox()
  await dialog.getByRole('button', { name: 'Pick region' }).click()
  await mouse.click(x + width / 12, y + width / 12)
  for (const key of ['b', 'n', 'Space']) await keyboard.press(key)
  await dialog.getByText('No cell is in doubt').waitFor()
  await dialog.getByText('Unique').waitFor()

  await keyboard.press('Control+z')
  await dialog.getByText('1 cell is in doubt').waitFor()
  await mouse.click(x + width / 4, y + width / 4)
  await studio.button('Add to pack').click()
  expect(await shapesIn(studio)).toEqual([puzzle.regions])
  await studio.expectVerdict('unique')
})

test('several pictures take turns, and one with no board says so', async () => {
  const studio = await openStudio({ puzzles: [] })
  const paths = [picture(), picture({ style: 'tiles' })].map((bytes, i) =>
    studio.files.write(`${i}.png`, bytes),
  )
  await studio.app.evaluate(({ dialog }, filePaths) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
  }, paths)
  await studio.menu('addFiles')
  await studio.button('Skip').click()
  await studio.page.getByText('(2 of 2)').waitFor()
  await studio.page.getByRole('dialog').getByLabel('Stars').selectOption('2 stars')
  await studio.button('Add to pack').click()
  expect(await studio.puzzlesInPack()).toMatchObject([{ size: 6, stars: 2 }])

  await studio.answerFileDialogs(studio.files.write('cut.png', picture().subarray(0, 40)))
  await studio.menu('open')
  await studio.page.getByText('Could not open cut.png: the picture is damaged').waitFor()
})

test('the dialog says which number of stars it chose, and that a board is cut off', async () => {
  const files = scratch()
  const { bytes } = pictureOf(TWO_STARS, new Random(1), { cut: [0.3, 0.3, 0.3, 0.3] })
  const studio = await openStudio({ files, file: files.write('shot.png', bytes) })
  const dialog = studio.page.getByRole('dialog', { name: 'Import a screenshot' })
  await dialog.getByText('The board may be cut off').waitFor()
  await dialog.getByText('Chose two stars').waitFor()
  await dialog.getByText('Unique').waitFor()
  await studio.button('Add to pack').click()
  expect((await studio.puzzlesInPack()).at(-1)).toMatchObject({ size: 9, stars: 2 })
})

test('a dropped picture is read', async () => {
  const studio = await openStudio({ puzzles: [] })
  const session = await studio.page.context().newCDPSession(studio.page)
  const data = {
    items: [],
    files: [studio.files.write('shot.png', picture())],
    dragOperationsMask: 1,
  }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 400, data })
  }
  await studio.button('Add to pack').click()
  expect(await shapesIn(studio)).toEqual([puzzle.regions])
})

test('a board is copied as text, as a link, and as an image that pastes back', async () => {
  const studio = await openStudio({ puzzles: [puzzle] })
  await studio.menu('copyText')
  await expect.poll(() => clipboardText(studio)).toMatch(/^AABBBC\nAAABBC\n/)
  await studio.menu('copyLink')
  await expect.poll(() => clipboardText(studio)).toMatch(/^https:..puzz.link.p\?starbattle.6.6.1/)

  await studio.menu('copyImage')
  await studio.page.getByText('Copied the board as an image').waitFor()
  await studio.page.keyboard.press('Control+v')
  await studio.button('Add to pack').click()
  expect(await shapesIn(studio)).toEqual([puzzle.regions, puzzle.regions])
})

test('a board that no link can carry says why', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('pipes')] })
  await studio.menu('copyLink')
  expect(await studio.page.getByRole('alert').textContent()).toBe(
    'No link can carry a Pipes puzzle',
  )
})
