import { expect, test } from 'vitest'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import '../support/kinds'
import { openStudio } from './session'

const LABELS = { thermo: 'Thermometer', arrow: 'Arrow', whisper: 'Whisper line' }

const blank = { kind: 'sudoku', size: 9, givens: Array(81).fill(0) }

test('set a thermometer, arrow and whisper Sudoku forwards, at a medium ceiling', async () => {
  const request = { kind: 'sudoku', size: 9, constraints: 'thermo,arrow,whisper' }
  const plan = generate({ ...request, difficulty: 'medium' }, ['forwards'], new Budget())
  const studio = await openStudio({ puzzles: [blank] })
  const { page } = studio
  await page.getByRole('tab', { name: 'Logic' }).click()
  await page.getByRole('switch', { name: 'Logic so far' }).check()
  expect(await page.getByLabel('Up to').inputValue()).toBe('medium')
  const status = page.locator('.so-far [aria-busy=false]')
  const sees = (words) => expect.poll(() => status.innerText()).toMatch(words)
  await sees(/0 cells settled; stuck with 81 open/)

  await studio.choose('Variant rules')
  let drawn = { ...blank, constraints: [] }
  for (const constraint of plan.constraints) {
    await page.getByRole('button', { name: /^Constraint: / }).click()
    await studio.button(LABELS[constraint.type]).click()
    await studio.drag(9, constraint.cells)
    drawn = { ...drawn, constraints: [...drawn.constraints, constraint] }
    await sees(/The last edit narrowed \d+ cells/)
    if (drawn.constraints.length > 1) continue
    await page.mouse.move(...(await studio.centreOf(constraint.cells[0], 9)))
    expect(await page.getByRole('tooltip').innerText()).toContain(LABELS[constraint.type])
  }

  await studio.choose('Givens')
  for (const [cell, digit] of plan.givens.entries()) {
    if (!digit) continue
    const { steps } = grade(drawn, new Budget(), 'medium')
    await sees(`${steps.filter(({ placed }) => placed.length > 0).length} cell`)
    await studio.drag(9, [cell])
    await page.keyboard.type(String(digit))
    drawn = { ...drawn, givens: drawn.givens.with(cell, digit) }
  }
  await sees(/This much solves the board/)
  await studio.expectVerdict('unique')
  await page.locator('[data-difficulty=medium]').first().waitFor()

  await page.getByLabel('Up to').selectOption('easy')
  await sees(/stuck with \d+ open/)
  await page.getByRole('button', { name: /^Next: / }).click()
  expect(await page.locator('.current').innerText()).toContain('medium')
})

test('Finish starts where it is told to, and an impossible sketch gets a small fix', async () => {
  const clashing = { kind: 'queens', size: 6, regions: [0, 1, ...Array(34).fill(null)] }
  const studio = await openStudio({ puzzles: [clashing] })
  const { page } = studio
  await studio.expectVerdict('none')
  await page.getByRole('list', { name: 'Repairs' }).locator('.card').first().click()
  await studio.expectVerdict('multiple')
  const [fixed] = await studio.puzzlesInPack()
  expect(fixed.regions.filter((region) => region !== null).length).toBeLessThan(5)

  await studio.choose('Start here')
  await studio.drag(6, [24, 26, 32, 30])
  await studio.button('Finish').click()
  await page.getByText('The solve path obeys your marks.').waitFor()
  const [made] = await studio.puzzlesInPack()
  const first = grade(made, new Budget()).steps.find(({ placed }) => placed.length > 0)
  expect([24, 25, 26, 30, 31, 32]).toContain(first.placed[0][0])
})

test('a killer’s cages follow the pin, and a redundant one goes with a click', async () => {
  const classic = generate({ kind: 'sudoku', size: 6 }, [1], new Budget())
  const studio = await openStudio({ puzzles: [classic] })
  await studio.expectVerdict('unique')
  await studio.button('Pin this solution').click()
  await studio.choose('Killer cage')
  await studio.drag(6, [0, 1, 2])
  const [{ cages, pinned }] = await studio.puzzlesInPack()
  expect(cages).toEqual([{ cells: [0, 1, 2], target: pinned[0] + pinned[1] + pinned[2] }])
  await studio.page.getByLabel('Mark redundant clues').check()
  await studio.page.getByRole('button', { name: /^Remove the .*cage/ }).click()
  expect((await studio.puzzlesInPack())[0]).toMatchObject({ cages: [], givens: classic.givens })
})
