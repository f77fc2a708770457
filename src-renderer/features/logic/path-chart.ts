import { BarController, BarElement, CategoryScale, Chart, LinearScale } from 'chart.js'
import { range } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { FONT_FAMILY } from '@shared/draw/scene'
import type { ChartTheme } from '@shared/lab/chart-parts'
import { DIFFICULTIES, hardestStep, type Step } from '@shared/puzzles/logic'

Chart.register(BarController, BarElement, CategoryScale, LinearScale)

/** Below the easiest score, so that every step has a bar. */
const FLOOR = 0.85

interface Scrubbing {
  current(): number
  choose(index: number): void
}

/** A bar for each step, in a band for each level. Call `update` when the current step changes. */
export function drawPathChart(
  canvas: HTMLCanvasElement,
  steps: readonly Step[],
  theme: ChartTheme,
  { current, choose }: Scrubbing,
) {
  const levels = Math.max(2, Math.floor(steps[hardestStep(steps)].score))
  const [accent, marker] = theme.series
  const colourOf = (index: number) =>
    index === current() ? marker : steps[index]?.difficulty === 'easy' ? `${accent}70` : accent
  return new Chart(canvas, {
    type: 'bar',
    data: {
      labels: range(steps.length, 1),
      datasets: [
        {
          data: steps.map(({ score }) => score),
          backgroundColor: ({ dataIndex }) => colourOf(dataIndex),
          hoverBackgroundColor: marker,
          categoryPercentage: 1,
          barPercentage: steps.length < 70 ? 0.8 : 1,
          maxBarThickness: 18,
        },
      ],
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      onClick: (_, [bar]) => bar && choose(bar.index),
      layout: { autoPadding: false },
      plugins: { legend: { display: false }, tooltip: { enabled: false } },
      scales: {
        x: { display: false },
        y: {
          min: FLOOR,
          max: levels + 1,
          border: { display: false },
          afterBuildTicks: (axis) =>
            (axis.ticks = range(2 * levels - 1, 3).map((half) => ({ value: half / 2 }))),
          // Lines part the levels, and each name stands between two lines.
          grid: {
            drawTicks: false,
            color: ({ tick }) => (Number.isInteger(tick.value) ? theme.grid : 'transparent'),
          },
          ticks: {
            autoSkip: false,
            padding: 5,
            color: theme.quiet,
            font: { family: FONT_FAMILY, size: 10 },
            callback: (value) => capitalized(DIFFICULTIES[Number(value) - 1.5] ?? ''),
          },
        },
      },
    },
  })
}
