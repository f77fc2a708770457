import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { createCanvas } from 'canvas'
import { chromium } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { square } from '@shared/base/grid'
import { RULES } from '@shared/kinds'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { pageTexts } from '../publish/support'
import { bruteForce } from '../regions/fixture'
import { openStudio } from './session'

const CHROMIUM = process.env.CHROMIUM ?? '/usr/bin/chromium'
const NAME = 'Knight’s <Queens>'

async function openRules(options) {
  const studio = await openStudio(options)
  const { page } = studio
  const openTab = (name) => page.getByRole('tab', { name }).click()
  async function addRule(words) {
    await studio.button('Add a rule').click()
    await page.getByPlaceholder('Such as knight').fill(words)
    await page.keyboard.press('Enter')
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
  }
  const removeRule = (sentence) => studio.button(`Remove the rule: ${sentence}`).click()
  await openTab('Rules')
  return { ...studio, openTab, addRule, removeRule }
}

test.skipIf(!existsSync(CHROMIUM))(
  'Knight’s Queens on a heart goes from a blank board to a book and a solved page',
  async () => {
    const studio = await openRules({ puzzles: [blankPuzzle('queens', square(9))] })
    const { page } = studio
    await studio.addRule('knight')
    await studio.removeRule('No two queens touch at a corner.')
    await studio.button('Keep genre').click()
    await page.getByLabel('Name', { exact: true }).fill(NAME)
    await studio.button('Keep').click()
    await studio.button('Shape').click()
    await studio.button('Outline of a stamp').click()
    await studio.button('Heart').click()
    await expect.poll(() => studio.button('No holes').isEnabled()).toBe(true)

    await studio.openTab('Check')
    await studio.button('Finish').click()
    await studio.expectVerdict('unique')
    await studio.menu('generate')
    await page.getByLabel('How many').fill('5')
    await page.getByLabel('Seed').fill('1')
    await page.getByRole('dialog').getByRole('button', { name: 'Generate', exact: true }).click()
    await page.getByRole('dialog').waitFor({ state: 'hidden', timeout: 60_000 })

    const puzzles = await studio.puzzlesInPack()
    const solutions = puzzles.map((puzzle) => bruteForce(puzzle, 2))
    expect(solutions.map(({ length }) => length)).toEqual(Array(6).fill(1))
    expect(puzzles[0].holes).toEqual(expect.arrayContaining([0, 4, 8, 72, 80]))
    for (const puzzle of puzzles)
      expect(puzzle).toMatchObject({ name: NAME, mark: 'crown', holes: puzzles[0].holes })

    async function exported(form, ending) {
      await studio.button('Export').click()
      await studio.choose(form)
      await page.getByText('6 puzzles proved unique').waitFor()
      await studio.written(`knights.${ending}`, () => studio.button(`Export .${ending}…`).click())
      await page.getByRole('dialog').waitFor({ state: 'hidden' })
      return studio.files.path(`knights.${ending}`)
    }
    const book = pageTexts(await exported('Book', 'pdf'))
      .join(' ')
      .replace(/\s+/g, ' ')
    expect(book).toMatch(/Knight’s <Queens>.*chess knight’s move apart.*Example/)

    const browser = await chromium.launch({ executablePath: CHROMIUM })
    onTestFinished(() => browser.close())
    const site = await browser.newPage()
    await site.goto(`${pathToFileURL(await exported('Web page', 'html'))}#1`)
    await site.getByRole('button', { name: 'How to play' }).click()
    await site.getByRole('img', { name: 'A small example, and its solution' }).waitFor()
    await site.keyboard.press('Escape')
    const { x, y, width } = await site.locator('.sheet').boundingBox()
    for (const cell of solutions[0][0])
      await site.mouse.click(
        x + (((cell % 9) + 0.5) * width) / 9,
        y + ((Math.floor(cell / 9) + 0.5) * width) / 9,
        { button: 'right' },
      )
    await site
      .getByText(/Solved/)
      .first()
      .waitFor()

    // With no settings of its own, another machine has the genre from the pack.
    const elsewhere = await openStudio({ puzzles: [puzzles[0]] })
    await elsewhere.button('Add a puzzle').first().click()
    await elsewhere.page.getByRole('menuitem', { name: NAME }).click()
    expect((await elsewhere.puzzlesInPack())[1]).toMatchObject({
      name: NAME,
      rules: puzzles[0].rules,
    })
  },
)

test('a change of rules is one undo step, and is explained', async () => {
  const [{ puzzle }] = RULES.norinori.examples
  const studio = await openRules({ puzzles: [puzzle] })
  const { page } = studio
  await studio.addRule('share a side anti')
  await studio.expectVerdict('none')
  await page.getByText(/^No board can obey the three marked rules/).waitFor()
  await studio.menu('undo')
  await studio.expectVerdict('unique')

  await studio.addRule('2×2 all shaded')
  await page.getByRole('listitem').filter({ hasText: '2×2' }).getByText('Does no work').waitFor()
  await studio.button('Show me some').click()
  await page.getByText('Each has exactly one solution.').waitFor()
  await studio.button('Play').first().click()
  await page.getByRole('dialog').getByRole('application').waitFor()
  await studio.button('Back').click()
  await studio.button('Add').first().click()
  await page.keyboard.press('Escape')
  await studio.removeRule('No 2×2 block is all shaded cells.')
  const [back, sample] = await studio.puzzlesInPack()
  expect([back, bruteForce(sample, 2).length]).toEqual([puzzle, 1])

  await page.getByLabel(/^Number in: Each region/).fill('1')
  await page.keyboard.press('Enter')
  await page.getByText('Each region has one shaded cell.').waitFor()
  expect(await page.getByRole('radio', { name: 'Clue', exact: true }).count()).toBe(0)
  await studio.addRule('minesweeper')
  await studio.choose(/^Clue$/)
})

test('Queens has one way in, and takes its outline from a picture', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('queens', square(6))] })
  const { page } = studio
  await studio.expectVerdict('multiple')
  expect(await page.getByRole('radio', { name: /Hole|Decorate|answer/ }).count()).toBe(0)
  await page.getByRole('tab', { name: 'Rules' }).click()
  await studio.choose('Hole')
  await studio.drag(6, [0, 1])
  expect(await studio.puzzlesInPack()).toMatchObject([
    { kind: 'custom', name: 'Queens', holes: [0, 1] },
  ])
  await studio.button('No holes').click()
  expect(await studio.puzzlesInPack()).toEqual([blankPuzzle('queens', square(6))])

  const canvas = createCanvas(80, 80)
  canvas.getContext('2d').fillRect(10, 20, 60, 40)
  canvas.getContext('2d').fillRect(20, 10, 40, 60)
  await page
    .locator('.tray input[type=file]')
    .setInputFiles(studio.files.write('badge.png', canvas.toBuffer('image/png')))
  await expect.poll(async () => (await studio.puzzlesInPack())[0].holes).toEqual([0, 5, 30, 35])
})

test('a Suguru takes a thermometer and a dot of the setter’s own', async () => {
  const [{ puzzle, solution }] = RULES.suguru.examples
  const studio = await openStudio({ puzzles: [puzzle] })
  const { page } = studio
  const { width } = puzzle
  await studio.choose('Variant rules')
  const rising = [0, 1].sort((a, b) => solution[a] - solution[b])
  await studio.drag(width, rising.toReversed())
  await studio.expectVerdict('none')
  await studio.menu('undo')
  await studio.drag(width, rising)
  await studio.expectVerdict('unique')

  await studio.button('Constraint: Thermometer').click()
  await studio.button('Own dot').click()
  await studio.drag(width, [2, 3])
  await page.getByText(/has no pairs/).waitFor()
  await studio.button('Your own rule: My rule').click()
  await page.getByLabel(/^Name, whose first letter/).fill('Kin')
  await page.getByRole('checkbox', { name: '1 and 1' }).click()
  await studio.expectVerdict('none')
  const pair = [solution[2], solution[3]].sort()
  await page.getByRole('checkbox', { name: pair.join(' and ') }).click()
  await studio.expectVerdict('unique')
  await page.keyboard.press('Escape')
  await studio.drag(width, [width, width + 1])
  await studio.button('Your own rule: Kin').click()
  await studio.button('Another rule').click()
  await page.getByRole('checkbox', { name: '1 and 2' }).click()
  await page.getByLabel(/^Name, whose first letter/).clear()
  await page.keyboard.type('Kindred')
  await studio.button('Your own rule: Kindred').getByText('1 pair').waitFor()
  const own = { type: 'own-dot', name: 'Kin', pairs: [[1, 1], pair] }
  expect((await studio.puzzlesInPack())[0].constraints).toMatchObject([
    { type: 'thermo' },
    own,
    own,
  ])
})

test('house rules are written, decorated and answered', async () => {
  const answer = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
  const open = [0, 1, 8, 9]
  const givens = answer.map((digit, cell) => (open.includes(cell) ? 0 : digit))
  const studio = await openRules({ puzzles: [{ kind: 'sudoku', size: 4, givens }] })
  const { page } = studio
  await page.getByLabel('House rules, for players').fill('A circle is odd.')
  await studio.button('Decorate').click()
  await studio.drag(4, [4, 5, 10])
  await studio.choose('Circle')
  await studio.drag(4, [0])
  await studio.button('Enter answer').click()
  for (const cell of [...open, 2]) {
    await studio.drag(4, [cell])
    await page.keyboard.press(String(answer[cell === 2 ? 0 : cell]))
  }
  await page.getByText('It obeys the checked rules').waitFor()
  expect(await studio.puzzlesInPack()).toMatchObject([
    {
      givens,
      pinned: answer,
      decorations: [
        { type: 'line', cells: [4, 5, 10] },
        { type: 'circle', cells: [0] },
      ],
    },
  ])
  await studio.button('Export').click()
  await page.getByText('1 puzzle ready, 1 not proved').waitFor()
})
