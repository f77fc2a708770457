import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { figure, quantile, report } from './report'
import { withStudio } from './window'

const SORTS: Omit<GenerateRequest, 'size'>[] = [
  { kind: 'queens' },
  { kind: 'queens', stars: 2 },
  ...(['norinori', 'lits', 'aqre', 'heyawake', 'nanro', 'suguru', 'ripple'] as const).map(
    (kind) => ({ kind }),
  ),
]

/** Of the rules on offer, every so many are added. */
const STRIDE = 4

/** Times each change from the event that makes it. A string, because it runs in the page. */
const RECORDER = `{
  const indicator = document.querySelector('[data-verdict]')
  let changed = null
  window.timings = []
  const note = (event) => {
    if (event.target.closest('.offer, [aria-label^="Remove the rule"]') || event.type === 'change')
      changed = event.timeStamp
  }
  addEventListener('click', note, true)
  addEventListener('change', note, true)
  new MutationObserver(() => {
    if (changed === null || indicator.dataset.verdict === 'checking') return
    timings.push(performance.now() - changed)
    changed = null
  }).observe(indicator, { attributes: true })
}`

export function ruleChanges() {
  const puzzles = SORTS.map((sort) =>
    generate({ ...sort, size: 10, difficulty: 'medium' }, ['rules'], new Budget()),
  )
  return withStudio(puzzles, async ({ page, button, menu, verdict }) => {
    async function settled() {
      do await page.waitForTimeout(150)
      while ((await verdict()) === 'checking')
    }
    async function undone(change: () => Promise<unknown>) {
      const before = await page.evaluate<number>('timings.length')
      await change()
      await settled()
      // A change that is refused leaves nothing to undo.
      if ((await page.evaluate<number>('timings.length')) > before) await menu('undo')
      await settled()
    }
    await page.getByRole('tab', { name: 'Rules' }).click()
    await page.evaluate(RECORDER)
    for (const index of puzzles.keys()) {
      if (index > 0) await menu('next')
      await settled()
      for (const remove of await page.getByRole('button', { name: /^Remove the rule/ }).all())
        await undone(() => remove.click())
      for (const number of await page.getByRole('spinbutton').all())
        await undone(() => number.press('ArrowUp'))
      const offers = page.locator('.offer:not([data-disabled])')
      for (let at = index % STRIDE; ; at += STRIDE) {
        await button('Add a rule').click()
        await offers.first().waitFor()
        if (at >= (await offers.count())) break
        await undone(() => offers.nth(at).click())
      }
      await page.keyboard.press('Escape')
    }
    const ms = await page.evaluate<number[]>('timings')
    const [median, p95] = [quantile(ms, 0.5), quantile(ms, 0.95)]
    const measured = `median ${figure(median)} ms, 95% within ${figure(p95)} ms (${ms.length} changes)`
    report(
      '10×10, a change of rules to its verdict in the page',
      measured,
      '95% within 50 ms',
      p95 <= 50,
    )
  })
}
