import { figure, quantile, report } from './report'
import { withStudio } from './window'

const SIZE = 12
const EDITS = 200

/** Twelve blocks of 3×4 cells, which the edits then wear into irregular regions. */
const regions = Array.from(
  { length: SIZE * SIZE },
  (_, cell) => 3 * Math.floor(cell / 36) + Math.floor((cell % SIZE) / 4),
)

/** Times each press from the event's own timestamp. A string, because it runs in the page. */
const RECORDER = `{
  const indicator = document.querySelector('[data-verdict]')
  let pressed = null
  window.timings = []
  addEventListener('pointerdown', (event) => (pressed = event.timeStamp), true)
  new MutationObserver(() => {
    if (pressed === null || indicator.dataset.verdict === 'checking') return
    const [from, shown] = [pressed, performance.now()]
    pressed = null
    requestAnimationFrame(() => timings.push([shown - from, performance.now() - from]))
  }).observe(indicator, { attributes: true })
}`

export const latency = () =>
  withStudio([{ kind: 'queens', size: SIZE, regions }], async ({ page, centreOf }) => {
    const places = await Promise.all(regions.map((_, cell) => centreOf(cell, SIZE)))
    await page.evaluate(RECORDER)
    for (let edit = 0; edit < EDITS; edit++) {
      const [x, y] = places[(edit * 61) % (SIZE * SIZE - 1)]
      await page.mouse.move(x, y)
      await page.mouse.down()
      await page.waitForTimeout(40)
      await page.mouse.up()
      await page.keyboard.press(']')
      await page.waitForTimeout(20)
    }
    const timings = await page.evaluate<number[][]>('timings')
    for (const [i, end] of ['verdict in the page', 'the frame that draws it'].entries()) {
      const ms = timings.map((timing) => timing[i])
      const [median, p95] = [quantile(ms, 0.5), quantile(ms, 0.95)]
      const measured = `median ${figure(median)} ms, 95% within ${figure(p95)} ms (${ms.length} edits)`
      report(`12×12 Queens, pointer event to ${end}`, measured, '95% within 16 ms', p95 <= 16)
    }
  })
