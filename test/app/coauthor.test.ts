import { expect, test } from 'vitest'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { stripes } from '../kinds/queens/fixture'
import { regent } from '../support/cli'
import { openStudio } from './session'

const generated = (kind, size, difficulty) =>
  regent(['generate', kind, '--size', size, '--difficulty', difficulty, '--seed', '1']).json()[0]

const section = (studio, name) => studio.page.getByRole('region', { name })
const textOf = (locator) => expect.poll(() => locator.innerText())
const drawing = (studio) =>
  studio.page
    .locator('main canvas')
    .first()
    .evaluate((canvas) => canvas.toDataURL())

test('a painted and locked heart is finished twice, intact and unique', async () => {
  const heart = [
    19, 20, 29, 30, 31, 32, 23, 24, 25, 34, 33, 42, 41, 50, 49, 58, 49, 48, 39, 40, 39, 38, 37, 28,
  ]
  const studio = await openStudio({ puzzles: [blankPuzzle('queens', { width: 9, height: 9 })] })
  await studio.drag(9, heart)
  await studio.choose(/^Lock/)
  await studio.drag(9, heart)
  const [sketch] = await studio.puzzlesInPack()
  const shape = [...new Set(heart)].sort((a, b) => a - b)
  expect(sketch.locked).toEqual(shape)

  const boards = []
  for (const button of ['Finish', 'Another']) {
    await studio.button(button).click()
    await studio.button('Another').waitFor()
    await studio.expectVerdict('unique')
    const [{ regions, locked }] = await studio.puzzlesInPack()
    expect(regions).not.toContain(null)
    expect(shape.map((cell) => regions[cell])).toEqual(shape.map(() => 0))
    expect(locked).toEqual(shape)
    boards.push(regions)
  }
  expect(boards[0]).not.toEqual(boards[1])
  await studio.menu('undo')
  await studio.menu('undo')
  expect(await studio.puzzlesInPack()).toEqual([sketch])
})

test('a repair previews, keeps the pinned solution and the title, and is one undo step', async () => {
  const studio = await openStudio({ puzzles: [stripes(4)] })
  await textOf(section(studio, 'Where it is ambiguous')).toMatch(/8 cells/)
  await studio.page.getByLabel('one stroke').check()
  await textOf(section(studio, 'Mend it')).toMatch(/mends it\s+\d+/)
  await studio.button('Next solution').click()
  await studio.button('Next solution').click()
  await studio.button('Pin this solution').click()
  const repair = studio.page.getByRole('list', { name: 'Repairs' }).getByRole('button').first()
  await repair.waitFor()
  await studio.page.getByLabel('Puzzle title').fill('Stripes')
  await studio.page.keyboard.press('Tab')
  const [pinned] = await studio.puzzlesInPack()

  const before = await drawing(studio)
  await repair.hover()
  await expect.poll(() => drawing(studio)).not.toBe(before)
  expect(await studio.puzzlesInPack()).toEqual([pinned])
  await repair.click()
  await studio.expectVerdict('unique')
  const [repaired] = await studio.puzzlesInPack()
  expect(repaired.title).toBe('Stripes')
  expect(regent(['check', '-', '--json'], [repaired]).json()[0].solutions).toEqual([pinned.pinned])
  await studio.menu('undo')
  expect(await studio.puzzlesInPack()).toEqual([pinned])
})

test('an impossible board says why, and locks are named as what is in the way', async () => {
  const regions = [0, 0, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3]
  const studio = await openStudio({
    puzzles: [{ ...stripes(4), regions, locked: [...regions.keys()] }],
  })
  await textOf(section(studio, 'Why it is impossible')).toMatch(/row 1/)
  await textOf(section(studio, 'Mend it')).toMatch(/lock/i)
})

test('a Sudoku is made easier, and its redundant givens are counted', async () => {
  const studio = await openStudio({ puzzles: [generated('sudoku', '9', 'medium')] })
  const score = async () =>
    regent(['grade', '-', '--json'], await studio.puzzlesInPack()).json()[0].score
  const before = await score()
  await studio.page.getByLabel('redundant clues').check()
  await textOf(section(studio, 'Tune it')).toMatch(/clues\s+(\d+|none)/)
  await studio.button('Easier').click()
  await studio.page.getByRole('list', { name: 'Edits' }).getByRole('button').first().click()
  await studio.expectVerdict('unique')
  expect(await score()).toBeLessThan(before)
})
