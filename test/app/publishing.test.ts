import { readFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { FIXTURES } from '../contract/fixtures'
import { pageTexts, poppler } from '../publish/support'
import { openStudio } from './session'

const { queens, kenken, sudoku, pipes } = FIXTURES

async function openExport(puzzles) {
  const studio = await openStudio({ puzzles })
  await studio.resize(1000, 680)
  await studio.button('Export').click()
  const preflight = studio.page.getByRole('region', { name: 'Preflight' })
  const expectSummary = (text) => expect.poll(() => preflight.innerText()).toContain(text)
  const isOpen = () => studio.page.getByRole('dialog').isVisible()
  return { ...studio, preflight, expectSummary, isOpen }
}

test('a book is previewed, and exported by keyboard alone', async () => {
  const studio = await openExport([queens.unique, kenken.unique, sudoku.unique, pipes.unique])
  const { page } = studio
  await studio.expectSummary('4 puzzles proved unique')
  const picture = () =>
    page
      .locator('dialog canvas')
      .last()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
  const before = await picture()
  // Form, puzzles, trim, puzzles to a page, author.
  for (const key of ['Tab', 'Tab', 'Home', 'Tab', 'ArrowRight', 'Tab'])
    await page.keyboard.press(key)
  await page.keyboard.type('Ada')
  await page.getByRole('img', { name: 'Pages 2–3 of 4' }).waitFor()
  expect(await picture()).not.toBe(before)
  const overflow = await page
    .locator('dialog .body, dialog form')
    .evaluateAll((boxes) => boxes.map((box) => box.scrollHeight - box.clientHeight))
  expect(overflow).toEqual([0, 0])

  await studio.expectSummary('4 puzzles proved unique')
  await studio.written('book.pdf', () => page.keyboard.press('Enter'))
  expect(poppler('pdfinfo', studio.files.path('book.pdf'))).toMatch(
    /Author: +Ada.*Pages: +4.*595 x 842/s,
  )
  await expect.poll(studio.isOpen).toBe(false)
})

test('the preflight stops an export, leads to the puzzle, and can be overridden', async () => {
  const studio = await openExport([kenken.unique, { ...queens.multiple, title: '<b>Draft</b>' }])
  const { page } = studio
  await studio.expectSummary('1 puzzle not ready')
  expect(await studio.button('Export .pdf…').isDisabled()).toBe(true)
  await studio.preflight.getByRole('button', { name: /2\. <b>Draft<\/b>.*more than one/ }).click()
  await studio.expectVerdict('multiple')

  await page.keyboard.press('ControlOrMeta+E')
  await page.getByLabel('Export anyway').check()
  await studio.written('book.pdf', () => studio.button('Export .pdf…').click())
  expect(pageTexts(studio.files.path('book.pdf')).at(-1)).toContain('One of several')
})

test('a selection goes to a page or a zip, and text says what it cannot carry', async () => {
  const studio = await openExport([queens.unique, queens.multiple, pipes.unique])
  const { page } = studio
  const exportAs = async (name) => {
    const file = await studio.written(name, () =>
      page.getByRole('button', { name: /^Export \./ }).click(),
    )
    await expect.poll(studio.isOpen).toBe(false)
    await studio.menu('export')
    return file
  }
  await studio.choose('Text')
  await page.getByLabel('Format').selectOption('grid')
  await studio.expectSummary('cannot carry a Pipes puzzle')
  await page.getByLabel('Leave out 1 puzzle').check()
  expect(`${await exportAs('a.txt')}`.split('\n\n')).toHaveLength(2)

  await studio.choose('Selection')
  await studio.choose('Images')
  const names = Object.keys(unzipSync(await exportAs('a.zip')))
  expect(names).toEqual(['manifest.csv', 'puzzles/001 Queens.png', 'answers/001 Queens.png'])
  await studio.choose('Web page')
  expect(`${await exportAs('a.html')}`).toContain('<title>Test</title>')
})

test('Cancel and a failed write leave things as they were, and the next export works', async () => {
  const studio = await openExport(Array(400).fill(kenken.unique))
  const { page, files } = studio
  const path = files.write('old.zip', 'precious')
  await studio.answerFileDialogs(path)
  await studio.choose('Images')
  await studio.button('Export .zip…').click()
  await page.getByText(/\d+ of 800/).waitFor()
  await studio.button('Cancel').click()

  await studio.choose('Selection')
  await studio.answerFileDialogs(`${path}/inside.zip`)
  await studio.button('Export .zip…').click()
  await page
    .getByRole('alert')
    .getByText(/Could not write/)
    .waitFor()
  expect(readFileSync(path, 'utf8')).toBe('precious')
  const zip = await studio.written('new.zip', () => studio.button('Export .zip…').click())
  expect(Object.keys(unzipSync(zip))).toHaveLength(3)
})
