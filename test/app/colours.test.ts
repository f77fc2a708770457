import { readFileSync } from 'node:fs'
import axe from 'axe-core'
import { expect, test } from 'vitest'
import { stripes } from '../kinds/queens/fixture'
import { openStudio } from './session'

/** The colour on the screen near a cell's corner, clear of its marks. */
const colourAt = async (studio, cell, columns) => {
  const [[x, y], [next]] = [await studio.centreOf(cell, columns), await studio.centreOf(1, columns)]
  const reach = 0.25 * (next - (await studio.centreOf(0, columns))[0])
  return studio.page
    .locator('main canvas')
    .first()
    .evaluate(
      (canvas: HTMLCanvasElement, [x, y]) => {
        const box = canvas.getBoundingClientRect()
        const scale = canvas.width / box.width
        const at = [(x - box.x) * scale, (y - box.y) * scale] as const
        const [r, g, b] = canvas.getContext('2d').getImageData(...at, 1, 1).data
        return `#${((r << 16) | (g << 8) | b).toString(16).padStart(6, '0')}`
      },
      [x + reach, y + reach],
    )
}

async function typeColour({ page }, text) {
  await page.getByLabel('Hex code').fill(text)
  await page.keyboard.press('Enter')
}

const cellOf = (puzzle, region) => puzzle.regions.indexOf(region)

test('regions are recoloured, swapped and reset, and never merge', async () => {
  const board = { ...stripes(9), title: 'Heart' }
  const studio = await openStudio({ puzzles: [board] })
  const { page } = studio
  const shown = (region) => expect.poll(() => colourAt(studio, cellOf(board, region), 9))
  await studio.button('Colours').focus()
  await page.keyboard.press('Enter')

  await typeColour(studio, 'pinkish')
  await page.getByText('Type a colour as hex digits').waitFor()
  await typeColour(studio, 'F6B2D2')
  await shown(0).toBe('#f6b2d2')
  await shown(8).not.toBe('#f6b2d2')
  expect(await page.getByRole('radio', { name: /^Pink, 9 cells/ }).count()).toBe(1)
  expect(await studio.puzzlesInPack()).toEqual([{ ...board, colours: { 0: '#f6b2d2' } }])

  await studio.choose(/^Orange/)
  await page.getByLabel('Colour', { exact: true }).fill('#f8b0d0')
  await page.getByText(/regions touch, and their colours are hard to tell apart/).waitFor()
  await typeColour(studio, '#024')
  await page.getByText(/hard to tell apart/).waitFor({ state: 'detached' })

  await studio.button('Swap with the pink region').click()
  await shown(0).toBe('#002244')
  await shown(1).toBe('#f6b2d2')
  await studio.menu('undo')
  await shown(0).toBe('#f6b2d2')
  await shown(1).toBe('#002244')
  await studio.button('Reset').click()
  expect(await studio.puzzlesInPack()).toEqual([{ ...board, colours: { 0: '#f6b2d2' } }])

  await page.evaluate(axe.source)
  for (const theme of ['light', 'dark']) {
    await studio.setTheme(theme)
    await page.waitForFunction((t) => matchMedia(`(prefers-color-scheme: ${t})`).matches, theme)
    const { violations } = await page.evaluate(() => window.axe.run())
    expect(violations.filter(({ impact }) => /serious|critical/.test(impact))).toEqual([])
  }
  await page.getByLabel('Hex code').press('Escape')
  await page.getByRole('dialog', { name: 'Colours' }).waitFor({ state: 'detached' })
})

test('a palette is saved, applied to another board after a restart, and deleted', async () => {
  const colours = { 0: '#102a43', 1: '#f0b429', 2: '#d64545', 3: '#ffffff' }
  const first = await openStudio({ puzzles: [{ ...stripes(4), colours }] })
  const { files } = first
  const stored = () =>
    JSON.parse(readFileSync(files.path('profile/settings.json'), 'utf8')).preferences.palettes
  await first.button('Colours').click()
  await first.page.getByLabel('Palette name').fill('<b>Harbour</b>')
  await first.page.keyboard.press('Enter')
  await expect.poll(stored).toEqual([{ name: '<b>Harbour</b>', colours: Object.values(colours) }])
  await first.kill()

  const studio = await openStudio({ puzzles: [stripes(5)], files })
  const chosen = async () => (await studio.puzzlesInPack())[0].colours
  await studio.button('Colours').click()
  await studio.button('<b>Harbour</b>').click()
  expect(await chosen()).toEqual(colours)
  await studio.button('Colour-blind safe').click()
  expect(Object.keys(await chosen())).toHaveLength(5)
  await studio.button('Standard').click()
  expect(await chosen()).toBeUndefined()
  await studio.button('Delete <b>Harbour</b>').click()
  await expect.poll(stored).toEqual([])
})

test('in the smallest window, swatches take two rows at most and match their regions', async () => {
  const sizes = [10, 16, 30]
  const studio = await openStudio({ puzzles: sizes.map((size) => stripes(size)) })
  await studio.resize(1000, 680)
  const chips = studio.page.locator('.swatches .chip')
  const rows = () =>
    chips.evaluateAll((all) => new Set(all.map((chip) => chip.getBoundingClientRect().y)).size)
  for (const size of sizes) {
    await expect.poll(() => chips.count()).toBe(size)
    await expect.poll(rows).toBe(size > 10 ? 2 : 1)
    const tray = await studio.page.locator('.tray').boundingBox()
    expect(tray.height).toBeLessThan(84)
    const swatches = await chips.evaluateAll((all) =>
      all.map((chip) => chip.style.getPropertyValue('--colour')),
    )
    const board = stripes(size)
    const painted = () =>
      Promise.all(swatches.map((_, region) => colourAt(studio, cellOf(board, region), size)))
    await expect.poll(painted).toEqual(swatches)
    await studio.menu('next')
  }
})
