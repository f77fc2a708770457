import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { figure, quantile, report } from './report'
import { withStudio } from './window'

const SORTS: GenerateRequest[] = [
  { kind: 'sudoku', size: 9, constraints: 'thermo,arrow,whisper' },
  { kind: 'sudoku', size: 9, constraints: 'renban,white-dot,black-dot' },
  { kind: 'sudoku', size: 9, variant: 'killer' },
  { kind: 'sudoku', size: 9 },
  { kind: 'kenken', size: 9 },
  { kind: 'queens', size: 10, stars: 2 },
  ...(['queens', 'pipes', 'suguru', 'norinori', 'lits', 'aqre', 'heyawake'] as const).map(
    (kind) => ({ kind, size: 10 }),
  ),
]

const PRESSES = 20

/** Times each update from the press that causes it. A string, because it runs in the page. */
const RECORDER = `{
  const status = document.querySelector('.so-far [aria-busy]')
  let pressed = null
  window.timings = []
  addEventListener('pointerdown', (event) => (pressed = event.timeStamp), true)
  addEventListener('keydown', () => (pressed = null), true)
  new MutationObserver(() => {
    if (pressed === null || status.ariaBusy === 'true') return
    timings.push(performance.now() - pressed)
    pressed = null
  }).observe(status, { attributes: true })
}`

export function soFar() {
  const puzzles = SORTS.map((sort) =>
    generate({ ...sort, difficulty: 'medium' }, ['so far'], new Budget()),
  )
  return withStudio(puzzles, async ({ page, menu, drag }) => {
    const settled = async () => {
      await page.waitForTimeout(120)
      await page.locator('.so-far [aria-busy=false]').waitFor()
    }
    await page.getByRole('tab', { name: 'Logic' }).click()
    await page.getByLabel('Logic so far').last().check()
    await settled()
    await page.evaluate(RECORDER)
    for (const [index, { size }] of SORTS.entries()) {
      await page.keyboard.press('Shift')
      if (index > 0) await menu('next')
      await settled()
      await page.getByRole('application').press('e')
      for (const cell of new Random(index).shuffled(range(size * size)).slice(0, PRESSES)) {
        await drag(size, [cell])
        await settled()
      }
    }
    const ms = await page.evaluate<number[]>('timings')
    const [median, p95] = [quantile(ms, 0.5), quantile(ms, 0.95)]
    report(
      '9×9 and 10×10, a stroke to its logic so far, up to medium',
      `median ${figure(median)} ms, 95% within ${figure(p95)} ms (${ms.length} edits)`,
      '95% within 50 ms',
      p95 <= 50,
    )
  })
}
