import { readFileSync } from 'node:fs'
import axe from 'axe-core'
import { expect, test } from 'vitest'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { queensFixture, stripes } from '../kinds/queens/fixture'
import { openStudio } from './session'

const sample = JSON.parse(
  readFileSync(new URL('../../resources/packs/sample.regent', import.meta.url), 'utf8'),
)
const oneOfEach = [...new Map(sample.puzzles.map((puzzle) => [puzzle.kind, puzzle])).values()]

/** Records the serious findings of the present view, in both themes. */
async function auditor(studio) {
  await studio.page.evaluate(axe.source)
  const findings = []
  async function audit(view) {
    for (const theme of ['light', 'dark']) {
      await studio.setTheme(theme)
      await studio.page.waitForFunction(
        (theme) => matchMedia(`(prefers-color-scheme: ${theme})`).matches,
        theme,
      )
      const { violations } = await studio.page.evaluate(() =>
        window.axe.run({ resultTypes: ['violations'] }),
      )
      for (const { id, nodes } of violations.filter(({ impact }) =>
        /serious|critical/.test(impact),
      )) {
        findings.push(`${view}, ${theme}: ${id} at ${nodes[0].html} ${nodes[0].failureSummary}`)
      }
    }
  }
  return { audit, findings }
}

test('axe finds nothing serious in any editor or tab', async () => {
  const impossible = { ...stripes(4), givens: [0, 1] }
  const draft = { ...stripes(5), regions: stripes(5).regions.with(0, null) }
  const puzzles = [...oneOfEach, stripes(4), impossible, draft]
  const studio = await openStudio({ puzzles })
  const { audit, findings } = await auditor(studio)
  for (const [index, { kind }] of puzzles.entries()) {
    await expect.poll(studio.verdict).not.toBe('checking')
    await studio.page.getByText('Looking…').first().waitFor({ state: 'detached' })
    await audit(`${kind} ${index}`)
    for (const name of index === 1 ? ['Logic', 'Play', 'Details', 'Check'] : []) {
      await studio.page.getByRole('tab', { name }).click()
      await audit(name)
    }
    await studio.menu('next')
  }
  await studio.menu('newPack')
  await audit('a new pack')
  expect(findings).toEqual([])
})

test('axe finds nothing serious in any dialog', async () => {
  const studio = await openStudio({ puzzles: oneOfEach })
  const { audit, findings } = await auditor(studio)
  const dialog = studio.page.getByRole('dialog')
  for (const command of ['generate', 'overview', 'aspProgram', 'lab', 'shortcuts', 'export']) {
    await studio.menu(command)
    await dialog.waitFor()
    await audit(command)
    await studio.page.keyboard.press('Escape')
    await dialog.waitFor({ state: 'detached' })
  }
  await studio.answerFileDialogs(studio.files.write('bad.json', '{'))
  await studio.menu('open')
  await studio.page.getByRole('alert').waitFor()
  await audit('an error')
  expect(findings).toEqual([])
})

test('the keyboard alone goes from a blank board to a book', async () => {
  const studio = await openStudio({ puzzles: [blankPuzzle('queens', { width: 4, height: 4 })] })
  const { keyboard } = studio.page
  async function tabTo(target) {
    await target.waitFor()
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return
      await keyboard.press('Tab')
    }
    throw new Error(`Tab never reaches ${target}`)
  }

  await tabTo(studio.page.getByRole('application'))
  for (const [cell, region] of queensFixture.unique.regions.entries()) {
    const onward = cell % 4 < 3 ? ['ArrowRight'] : ['ArrowDown', 'Home']
    for (const key of [`${region + 1}`, 'Space', ...onward]) await keyboard.press(key)
  }
  await studio.expectVerdict('unique')
  await keyboard.press('ControlOrMeta+E')
  await tabTo(studio.button('Export .pdf…').and(studio.page.locator(':enabled')))
  const book = await studio.written('book.pdf', () => keyboard.press('Enter'))
  expect(book.subarray(0, 5).toString()).toBe('%PDF-')
})
