import { test } from 'vitest'
import { openStudio } from './session'
import { readFileSync } from 'node:fs'
test('studio', async () => {
  const P = JSON.parse(readFileSync('resources/packs/variants.regent', 'utf8')).puzzles
  const s = await openStudio({ puzzles: [P[22], P[17], P[5]] })
  await s.resize(1100, 760)
  let n = 0
  const shot = async () => {
    await s.page.waitForTimeout(900)
    await s.page.screenshot({ path: `/tmp/b/t${n++}.png` })
  }
  await shot()
  await s.choose('Variant rules')
  await s.page.getByRole('button', { name: /^Constraint: / }).click()
  await shot()
  await s.button('Little killer').click()
  const [x, y] = await s.centreOf(18, 9),
    [x2] = await s.centreOf(19, 9)
  await s.page.mouse.click(x - (x2 - x) * 0.9, y)
  await s.page.keyboard.type('9')
  await shot()
  await s.button('Board rules').click()
  await shot()
  await s.page.keyboard.press('Escape')
  await s.page
    .getByRole('tab', { name: /Mend/ })
    .click()
    .catch(() => {})
  await s.page.waitForTimeout(2000)
  await shot()
  await s.menu('generate')
  await shot()
})
