import { readFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { FIXTURES } from '../contract/fixtures'
import { pageTexts, poppler } from '../publish/support'
import { sudokuFixture } from '../kinds/sudoku/fixture'
import { icon } from '../stamps/drawings'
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
  // Form, puzzles, part, trim, puzzles to a page.
  for (const key of ['Tab', 'Tab', 'Tab', 'Home', 'Tab', 'ArrowRight'])
    await page.keyboard.press(key)
  await page.getByRole('img', { name: /^Pages? \d.* of 6$/ }).waitFor()
  expect(await picture()).not.toBe(before)
  const overflow = await page
    .locator('dialog .body, dialog form')
    .evaluateAll((boxes) => boxes.map((box) => box.scrollHeight - box.clientHeight))
  expect(overflow).toEqual([0, 0])

  for (const key of ['Shift+Tab', 'Shift+Tab', 'ArrowRight', 'Tab', 'Tab', 'Tab'])
    await page.keyboard.press(key)
  await page.keyboard.type('Ada')
  await studio.expectSummary('4 puzzles proved unique')
  await studio.written('book.pdf', () => page.keyboard.press('Enter'))
  expect(poppler('pdfinfo', studio.files.path('book.pdf'))).toMatch(
    /Author: +Ada.*Pages: +6.*595 x 842/s,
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
  const formats = await page.getByLabel('Format').locator('option').allTextContents()
  expect(formats).toContain('Text grid')
  expect(formats.filter((label) => /Keen|DIMACS/.test(label))).toEqual([])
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

test('a cover takes artwork and a font, refuses bad ones, and gives its front as a PNG', async () => {
  const studio = await openExport([queens.unique, sudoku.unique])
  const { page, files } = studio
  const [art, font] = [0, 1].map((i) => page.locator('dialog input[type=file]').nth(i))
  await studio.choose('Cover')
  await page.getByLabel('Title’s font').selectOption('Bebas Neue')
  await art.setInputFiles(files.write('art.png', icon('tree')))
  await studio.expectSummary('dpi at this size')
  await art.setInputFiles(files.write('bad.png', 'no picture'))
  await font.setInputFiles(files.write('bad.ttf', 'no font'))
  await page.getByText(/Could not use bad.png: .*damaged/).waitFor()
  await page.getByText(/Could not use bad.ttf: .*damaged/).waitFor()
  await studio.choose('Front, for a shop')
  const png = await studio.written('front.png', () => studio.button('Export front .png…').click())
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1800, 2700])
  await page.keyboard.press('Escape')
  const { book } = JSON.parse(await studio.written('now.regent', () => studio.menu('exportRegent')))
  expect([book.coverFont.name, book.coverArt.slice(0, 15)]).toEqual([
    'Bebas Neue',
    'data:image/jpeg',
  ])
})

test('a book’s words, picture and cover are kept in the pack, and undone like any edit', async () => {
  const studio = await openExport([queens.unique, sudoku.unique])
  const { page, files } = studio
  await studio.choose('Words')
  await page.getByLabel('Subtitle').pressSequentially('For the fireside')
  await page.getByLabel('Queens rules, in your words').fill('Keep them apart.')
  await page.locator('dialog input[type=file]').setInputFiles(files.write('bad.png', 'no picture'))
  await page.getByRole('alert').getByText('Could not use bad.png').waitFor()
  await page.locator('dialog input[type=file]').setInputFiles('resources/icon.png')
  await studio.button('Remove').waitFor()
  await studio.choose('Cover')
  await page.getByLabel('Blurb').fill('Buy me.')
  await page.getByRole('img', { name: /the spine is 0\.009 in, for 4 pages/ }).waitFor()
  await studio.expectSummary('needs at least 24')
  await studio.written('cover.pdf', () => studio.button('Export cover .pdf…').click())
  expect(pageTexts(files.path('cover.pdf'))).toEqual([expect.stringContaining('Buy me.')])

  await page.keyboard.press('Escape')
  const book = async () =>
    JSON.parse(`${await studio.written('a.regent', () => studio.menu('exportRegent'))}`).book
  expect(await book()).toMatchObject({
    subtitle: 'For the fireside',
    ownRules: { Queens: 'Keep them apart.' },
    picture: expect.stringMatching(/^data:image\/jpeg/),
    blurb: 'Buy me.',
  })
  for (let edits = 4; edits > 0; edits--) await studio.menu('undo')
  expect(await book()).toBeUndefined()
})

test('Large print takes a large page and gives the old one back, and a worksheet goes on to its key', async () => {
  const studio = await openStudio({ puzzles: [sudokuFixture.unique] })
  const { page } = studio
  await studio.menu('export')
  await page.getByLabel('Trim').selectOption('Custom')
  await page.getByLabel('Size (in').fill('7x10')
  await page.getByLabel('Large print').check()
  expect(await page.getByLabel('Trim').inputValue()).toBe('8.5x11')
  await page.getByLabel('Large print').uncheck()
  expect(await page.getByLabel('Size (in').inputValue()).toBe('7x10')
  await studio.button('Look closer').click()
  await studio.choose('Worksheet')
  await studio.written('sheet.pdf', () => studio.button('Export .pdf…').click())
  await studio.button('Export answers .pdf…').waitFor()
})

test('Print sends a draft board, a sheet or the book to the printer, and says if there is none', async () => {
  const studio = await openStudio({ puzzles: [queens.multiple, kenken.unique, sudoku.unique] })
  const { app, page, files } = studio
  // What a printer would be given is kept as a PDF.
  await app.evaluate(({ app }) =>
    app.on('web-contents-created', (_, contents) => {
      contents.print = async (_, done) => {
        if (globalThis.hasNoPrinter) return done(false, 'No printers available on the network')
        globalThis.printed = (await contents.printToPDF({ preferCSSPageSize: true })).toString(
          'base64',
        )
        done(true, '')
      }
    }),
  )
  async function printed(form) {
    await page.keyboard.press('ControlOrMeta+P')
    await studio.choose(form)
    if (form !== 'Board') await page.getByLabel('Print anyway').check()
    await studio.button('Print…').click()
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
    const pdf = Buffer.from(await app.evaluate(() => globalThis.printed), 'base64')
    return poppler('pdfinfo', files.write('printed.pdf', pdf))
  }
  expect(await printed('Board')).toMatch(/Pages: +1\n.*A4/s)
  expect(await printed('Worksheet')).toMatch(/Pages: +1\n.*A4/s)
  expect(await printed('Book')).toMatch(/Pages: +6\n.*432 x 648/s)

  await app.evaluate(() => (globalThis.hasNoPrinter = true))
  await studio.menu('print')
  await studio.choose('Board')
  await studio.button('Print…').click()
  await page
    .getByRole('alert')
    .getByText(/Could not print: No printers/)
    .waitFor()
})
