import { readFileSync } from 'node:fs'
import { figure, quantile, report, skip } from './report'
import { withStudio, type Studio } from './window'

const starters: object[] = ['queens', 'kenken', 'sudoku', 'pipes'].flatMap(
  (kind) =>
    JSON.parse(readFileSync(new URL(`../resources/packs/${kind}.regent`, import.meta.url), 'utf8'))
      .puzzles,
)
const packOf = (count: number) =>
  Array.from({ length: count }, (_, i) => starters[i % starters.length])

const stripes = (size: number) => ({
  kind: 'queens',
  size,
  regions: Array.from({ length: size * size }, (_, cell) => Math.floor(cell / size)),
})

/**
 * Runs `step` once a frame, and gives the time between frames. Strings, because they run in the
 * page: input sent from outside would time the test driver too.
 */
const frameTimes = ({ page }: Studio, frames: number, step: string) =>
  page.evaluate<number[]>(`(async () => {
    const times = []
    for (let frame = 0; frame <= ${frames}; frame++) {
      times.push(await new Promise(requestAnimationFrame))
      ${step}
    }
    return times.slice(1).map((time, i) => time - times[i])
  })()`)

function reportFrames(work: string, gaps: number[]) {
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)
  const measured = `${figure(rate)} frames a second, 95% within ${figure(quantile(gaps, 0.95))} ms`
  report(work, measured, '60 frames a second', rate >= 58)
}

/** Page code that moves a pressed pointer to a cell. */
const moveTo = (size: number, cell: string) => `{
  const [surface, box] = [document.querySelector('main .surface'), document.querySelector('main .sheet').getBoundingClientRect()]
  const [cell, side] = [${cell}, box.width / ${size}]
  const at = { clientX: box.x + (cell % ${size} + 0.5) * side, clientY: box.y + (Math.floor(cell / ${size}) + 0.5) * side }
  surface.dispatchEvent(new PointerEvent('pointermove', { ...at, pointerId: 1, buttons: 1, isPrimary: true, bubbles: true }))
}`

/** The proportional set size counts memory that the processes share once. */
async function megabytes({ app }: Studio): Promise<number> {
  const pids = await app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid))
  const sizes = pids.map((pid) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]),
  )
  return sizes.reduce((sum, size) => sum + size) / 1024
}

const firstVerdict = ({ page }: Studio) =>
  page.waitForSelector('[role=status][data-verdict=unique]')

async function launching() {
  const seconds: number[] = []
  for (let run = 0; run < 5; run++) {
    await withStudio(packOf(10), async (studio) => {
      await firstVerdict(studio)
      seconds.push(
        await studio.app.evaluate(() => (Date.now() - (process.getCreationTime() ?? 0)) / 1000),
      )
    })
  }
  const median = quantile(seconds, 0.5)
  report('Launch to the first verdict', `${figure(median)} s`, '2 s', median <= 2)
}

const paintingDuringBatch = () =>
  withStudio([stripes(30)], async (studio) => {
    const request = { kind: 'queens', size: 20, difficulty: 'hard' }
    await studio.page
      .evaluate(`for (let core = 0; core < navigator.hardwareConcurrency; core++) void (async () => {
      for (let i = 0; ; i++) await regent.request('runJob', {
        id: 1e6 + core, job: 'generate', input: { request: ${JSON.stringify(request)}, seeds: [core, i] },
      }).then(({ error }) => { if (/Invalid/.test(error)) throw new Error(error) })
    })()`)
    await studio.page.waitForTimeout(1500)
    await studio.drag(30, [30], { release: false })
    const snake =
      '30 * (1 + Math.floor(frame / 30)) + (Math.floor(frame / 30) % 2 ? 29 - frame % 30 : frame % 30)'
    reportFrames(
      'Painting 30×30 while a batch generates',
      await frameTimes(studio, 400, moveTo(30, snake)),
    )
  })

const largePack = () =>
  withStudio(packOf(1), async (studio, folder) => {
    await firstVerdict(studio)
    await studio.answerFileDialogs(
      folder.write('large.regent', {
        format: 'regent-pack',
        version: 1,
        title: '',
        puzzles: packOf(10_000),
      }),
    )
    const started = performance.now()
    await studio.menu('open')
    await studio.page.getByText('10,000 puzzles').waitFor()
    const seconds = (performance.now() - started) / 1000
    report('Opening 10,000 mixed puzzles', `${figure(seconds)} s`, '2 s', seconds <= 2)
    const scroll = `document.querySelector('[role=listbox]').closest('.scrolls').scrollTop += 40`
    reportFrames('Scrolling them while verdicts fill in', await frameTimes(studio, 300, scroll))
  })

const memory = () =>
  withStudio([stripes(12), ...packOf(999)], async (studio) => {
    const { page } = studio
    async function edit(count: number) {
      for (let made = 0; made < count; made += 100) {
        await page.keyboard.press(']')
        await studio.drag(12, [0], { release: false })
        await page.evaluate(`(async () => { for (let i = 1; i < 100; i++) {
          ${moveTo(12, '12 * Math.floor(i / 12) + (Math.floor(i / 12) % 2 ? 11 - i % 12 : i % 12)')}
          await new Promise((done) => setTimeout(done))
        } })()`)
        await page.mouse.up()
      }
      const busy = await megabytes(studio)
      // What is left once idle workers have ended and garbage is collected would show a leak.
      await page.waitForTimeout(12_000)
      await page.requestGC()
      return { busy, settled: await megabytes(studio) }
    }
    await page.getByText('1,000 puzzles, 999 unique').waitFor({ timeout: 120_000 })
    const [opened, early, late] = [await edit(0), await edit(2000), await edit(8000)]
    const most = Math.max(opened.busy, early.busy, late.busy)
    report('Memory with 1,000 puzzles, at its busiest', `${figure(most)} MB`, '500 MB', most <= 500)
    report(
      'Settled memory after 2,000 and 10,000 edits',
      `${figure(early.settled)} and ${figure(late.settled)} MB`,
      'flat (within 10%)',
      late.settled <= early.settled * 1.1,
    )
  })

export async function comfort() {
  await launching()
  await paintingDuringBatch()
  await largePack()
  if (process.platform === 'linux') await memory()
  else skip('Memory', 'it is read from /proc')
}
