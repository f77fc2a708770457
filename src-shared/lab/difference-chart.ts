import type { ChartConfiguration, Plugin } from 'chart.js'
import { FONT_FAMILY } from '@shared/draw/scene'
import { axis, headings, logAxis, lookOf, sizeLabels, type ChartTheme } from './chart-parts'
import { isClose, signedPercent, times, type DifferenceScale } from './figures'
import type { Results } from './results'
import { compare, type Difference, type Pair } from './statistics'
import { differenceTitle } from './tables'

/** With more bars than this their labels would collide, and the table has the figures. */
const MOST_LABELS = 14

const ratiosOf = (rows: Difference[]) =>
  rows.map(({ percent }) => (percent === null ? null : 1 + percent / 100))

export const usualScale = (results: Results, pair: Pair): DifferenceScale =>
  ratiosOf(compare(results, pair)).some((ratio) => ratio && !isClose(ratio)) ? 'ratio' : 'percent'

const barLabels = (
  values: (number | null)[],
  base: number,
  textOf: (value: number) => string,
  theme: ChartTheme,
): Plugin<'bar'> => ({
  id: 'barLabels',
  afterDatasetsDraw({ ctx, scales }) {
    ctx.save()
    ctx.font = `11px ${FONT_FAMILY}`
    ctx.fillStyle = theme.ink
    ctx.textAlign = 'center'
    ctx.textBaseline = 'alphabetic'
    values.forEach((value, i) => {
      const top = scales.y.getPixelForValue(Math.max(value ?? base, base))
      const text = value === null ? 'unfinished' : textOf(value)
      ctx.fillText(text, scales.x.getPixelForValue(i), top - 5)
    })
    ctx.restore()
  },
})

/** Powers of ten that take in the ratios, and 1. */
function ratioAxis(ratios: number[], theme: ChartTheme) {
  const low = Math.floor(Math.log10(Math.min(1, ...ratios)))
  const high = Math.ceil(Math.log10(1.2 * Math.max(1, ...ratios)))
  return { ...axis('Ratio of mean times (log scale)', theme, true), ...logAxis(low, high) }
}

/** No engine takes less than no time, and the tallest bar needs room for its label. */
function percentAxis(percents: number[], theme: ChartTheme) {
  const [low, high] = [Math.min(0, ...percents), Math.max(0, ...percents)]
  return {
    ...axis('Difference in mean time', theme, true),
    min: 10 * Math.floor(low / 10),
    suggestedMax: high + 0.1 * (high - low),
  }
}

export function differenceChart(
  results: Results,
  pair: Pair,
  theme: ChartTheme,
  scale = usualScale(results, pair),
): ChartConfiguration<'bar'> {
  const rows = compare(results, pair)
  const isRatio = scale === 'ratio'
  const data = isRatio ? ratiosOf(rows) : rows.map(({ percent }) => percent)
  const [base, textOf] = isRatio ? [1, times] : [0, signedPercent]
  const labelOf = (value: unknown) => textOf(Number(value))
  const { title, labels } = sizeLabels(rows)
  const note = `Above ${isRatio ? '1×' : 'zero'}, ${pair[0]} is slower. Only puzzles that both always finished count.`
  const backgroundColor = lookOf(theme.series, pair[0])
  const finished = data.flatMap((value) => value || [])
  const y = (isRatio ? ratioAxis : percentAxis)(finished, theme)
  return {
    type: 'bar',
    data: {
      labels,
      datasets: [{ data, base, backgroundColor, maxBarThickness: 44, borderRadius: 3 }],
    },
    plugins: rows.length <= MOST_LABELS ? [barLabels(data, base, textOf, theme)] : [],
    options: {
      scales: {
        x: { ...axis(title, theme, false), ticks: { color: theme.quiet } },
        y: { ...y, ticks: { color: theme.quiet, includeBounds: false, callback: labelOf } },
      },
      plugins: {
        ...headings(differenceTitle(pair), note, theme),
        legend: { display: false },
        tooltip: { callbacks: { label: ({ raw }) => labelOf(raw) } },
      },
    },
  }
}
