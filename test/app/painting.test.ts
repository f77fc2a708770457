import { loadImage } from 'canvas'
import { expect, test } from 'vitest'
import { board, queensFixture, stripes } from '../kinds/queens/fixture'
import { openStudio } from './session'

test('paint from blank through every verdict, undo, save, restart, reopen and export', async () => {
  const studio = await openStudio()
  await studio.menu('newPack')
  await studio.page.getByText('64 cells are unpainted').waitFor()
  await studio.page.getByLabel('Board size').selectOption('4')
  for (const [row, colour] of ['Purple', 'Orange', 'Blue', 'Green'].entries()) {
    await studio.choose(colour)
    await studio.drag(4, [4 * row, 4 * row + 3])
  }
  await studio.expectVerdict('multiple')

  await studio.choose('Purple')
  await studio.drag(4, [4], { release: false })
  await studio.expectVerdict('unique')
  await studio.page.mouse.move(...(await studio.centreOf(7, 4)))
  await studio.expectVerdict('none')
  await studio.page.mouse.up()
  await studio.page.keyboard.press('Control+z')
  await studio.expectVerdict('multiple')
  await studio.drag(4, [4])
  await studio.expectVerdict('unique')

  await studio.written('mine.regent', () => studio.page.keyboard.press('Control+s'))
  await studio.page.getByText('mine.regent', { exact: true }).waitFor()
  await expect
    .poll(() =>
      studio.app.evaluate(({ Menu }) => !!Menu.getApplicationMenu().getMenuItemById('recent-0')),
    )
    .toBe(true)
  await studio.app.close()

  const again = await openStudio({ files: studio.files })
  await again.menu('recent-0')
  await again.page.getByText('1 puzzle, 1 unique').waitFor()
  const lines = await again.written('out.jsonl', () => again.menu('exportJsonl'))
  expect(JSON.parse(lines.toString())).toEqual(queensFixture.unique)
  const png = await loadImage(await again.written('out.png', () => again.menu('exportPng')))
  expect(png.width).toBe(800)
  expect(String(await again.written('out.svg', () => again.menu('exportSvg')))).toContain(
    '<svg viewBox',
  )
})

test('the keyboard paints, and the cursor is announced', async () => {
  const studio = await openStudio({ puzzles: [board('..../..../..../....')] })
  const { keyboard } = studio.page
  await studio.page.getByRole('application').focus()
  for (const key of ['2', 'Shift+ArrowRight', 'ArrowDown', 'q', 'Space']) await keyboard.press(key)
  expect(await studio.page.locator('[data-cursor]').textContent()).toBe(
    'Row 2, column 2: unpainted, given queen',
  )
  expect(await studio.puzzlesInPack()).toEqual([board('BB../..../..../....', { givens: [5] })])
})

test('touch and pen paint, and Escape abandons a drag', async () => {
  const studio = await openStudio({ puzzles: [board('..../..../..../....')] })
  const devices = await studio.page.context().newCDPSession(studio.page)
  const at = async (cell) => (([x, y]) => ({ x, y }))(await studio.centreOf(cell, 4))
  await devices.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await at(0)] })
  await devices.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [await at(3)] })
  await devices.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  for (const type of ['mousePressed', 'mouseReleased']) {
    await devices.send('Input.dispatchMouseEvent', {
      type,
      pointerType: 'pen',
      button: 'left',
      clickCount: 1,
      ...(await at(4)),
    })
  }
  await studio.drag(4, [12, 15], { release: false })
  await studio.page.keyboard.press('Escape')
  await studio.page.mouse.up()
  expect(await studio.puzzlesInPack()).toEqual([board('AAAA/A.../..../....')])
})

test('retitling starts no check', async () => {
  const studio = await openStudio({ puzzles: [stripes(5)] })
  await studio.page.getByText('14 solutions', { exact: true }).waitFor()
  await studio.page.evaluate(() => {
    window.changes = 0
    new MutationObserver(() => window.changes++).observe(document.querySelector('[data-verdict]'), {
      attributes: true,
    })
  })
  await studio.page.getByLabel('Puzzle title').pressSequentially('Bequeath')
  expect((await studio.puzzlesInPack())[0].title).toBe('Bequeath')
  expect(await studio.page.evaluate(() => window.changes)).toBe(0)
})
