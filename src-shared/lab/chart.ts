import {
  Chart,
  registerables,
  type ChartConfiguration,
  type ChartItem,
  type ChartOptions,
} from 'chart.js'
import { FONT_FAMILY } from '@shared/draw/scene'
import type { ChartTheme } from './chart-parts'
import { differenceChart } from './difference-chart'
import type { DifferenceScale } from './figures'
import type { Results } from './results'
import type { Pair } from './statistics'
import { timeChart } from './time-chart'

Chart.register(...registerables)
Chart.defaults.font.family = FONT_FAMILY
Chart.defaults.animation = false
Chart.defaults.maintainAspectRatio = false

export interface Comparison {
  pair?: Pair
  /** Without one, it suits the results. */
  scale?: DifferenceScale
}

/** Draws the difference between a pair of engines or, with no pair, time against size. */
export function drawChart(
  canvas: ChartItem,
  results: Results,
  { pair, scale }: Comparison,
  theme: ChartTheme,
  sizing: Pick<ChartOptions, 'responsive' | 'devicePixelRatio'> = {},
): Chart {
  const chart = pair ? differenceChart(results, pair, theme, scale) : timeChart(results, theme)
  const { options, plugins = [], ...rest } = chart as ChartConfiguration
  const paper = {
    id: 'paper',
    beforeDraw({ ctx, width, height }: Chart) {
      ctx.fillStyle = theme.paper
      ctx.fillRect(0, 0, width, height)
    },
  }
  return new Chart(canvas, {
    ...rest,
    options: { ...options, ...sizing, layout: { padding: 10 } },
    plugins: [paper, ...plugins],
  })
}
