import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { queensFixture, stripes } from '../kinds/queens/fixture'
import { openStudio } from './session'

const { unique } = queensFixture

/** Twelve regions share eleven columns. Counting shows that at once, and plain search never ends. */
const crowded = stripes(24)
crowded.regions = crowded.regions.map((row, cell) => (row >> 1) + (cell % 24 < 11 ? 0 : 12))

const textOf = (locator) => expect.poll(() => locator.textContent())

test('the chosen engine drives the live check, which can be cancelled', async () => {
  const studio = await openStudio({ puzzles: [crowded] })
  const engine = studio.page.getByLabel('Engine', { exact: true })
  await studio.expectVerdict('none')
  await studio.page.getByRole('tab', { name: 'Details' }).click()
  expect(await engine.count()).toBe(0)
  await studio.menu('advanced')
  await engine.selectOption('backtrack')
  await studio.button('Keep going').click()
  await studio.button('Cancel').click()
  await studio.expectVerdict('unknown')
  await textOf(studio.page.getByRole('status')).toMatch(/cancelled/)

  await engine.selectOption('sat')
  await studio.page.getByLabel('Presolve').uncheck()
  const saved = () => JSON.parse(readFileSync(studio.files.path('profile/settings.json'), 'utf8'))
  await expect.poll(() => saved().preferences).toMatchObject({ engine: 'sat', presolve: false })
  await engine.selectOption('backtrack')
  await studio.expectVerdict('unknown')
  await studio.menu('advanced')
  await studio.expectVerdict('none')
})

test('all engines verify a puzzle, and its program is shown and exported', async () => {
  const studio = await openStudio({ puzzles: [unique] })
  const solver = studio.page.getByRole('region', { name: 'Solver' })
  await studio.menu('verify')
  await textOf(solver).toMatch(/All six engines agree[^]*cpsat\s*Unique/)

  await studio.menu('aspProgram')
  const program = studio.page.getByLabel('Program', { exact: true })
  await expect.poll(() => program.inputValue()).toContain('#show')
  const shown = await program.inputValue()
  expect(`${await studio.written('out.lp', () => studio.button('Export…').click())}`).toBe(shown)

  await studio.menu('clear')
  await textOf(solver).not.toMatch(/agree/)
})

test('the lab times the pack, exports, and keeps what a cancelled run measured', async () => {
  const studio = await openStudio({ puzzles: [unique, stripes(5)] })
  const { page, button } = studio
  const results = page.getByRole('region', { name: 'Results' })
  const exported = (name, label) => studio.written(name, () => button(label).click())
  await studio.menu('lab')
  for (const name of ['cpsat', 'asp']) await page.getByLabel(name, { exact: true }).uncheck()
  await page.getByLabel('sat-no-presolve', { exact: true }).check()
  await button('Run').click()
  const { complete, summary } = JSON.parse(await exported('results.json', 'JSON'))
  expect([complete, summary.length]).toEqual([true, 10])
  await textOf(results).toMatch(/agree on 2 puzzles/)
  await studio.choose('Difference')
  await page.getByLabel('Compared engine').selectOption('sat')
  expect(`${await exported('table.csv', 'Table CSV')}`).toContain('sat ms,auto ms,percent')
  expect(`${await exported('chart.svg', 'Chart SVG')}`).toContain('<svg')

  await studio.choose('Files')
  await studio.answerFileDialogs(studio.files.write('hard.json', crowded))
  await button('Choose files…').click()
  await page.getByLabel('Timeout').fill('600')
  await button('Run').click()
  await page.getByText('1 of 15 runs').waitFor()
  await button('Cancel').click()
  await textOf(results).toMatch(/Cancelled part-way[^]*24×24/)
})
