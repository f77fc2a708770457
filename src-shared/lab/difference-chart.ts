import type { ChartConfiguration, Plugin } from 'chart.js'
import { FONT_FAMILY } from '@shared/draw/scene'
import { axis, headings, lookOf, sizeLabels, type ChartTheme } from './chart-parts'
import { signedPercent } from './figures'
import type { Results } from './results'
import { compare, type Pair } from './statistics'
import { differenceTitle } from './tables'

/** With more bars than this their labels would collide, and the table has the figures. */
const MOST_LABELS = 14

const barLabels = (percents: (number | null)[], theme: ChartTheme): Plugin<'bar'> => ({
  id: 'barLabels',
  afterDatasetsDraw({ ctx, scales }) {
    ctx.save()
    ctx.font = `11px ${FONT_FAMILY}`
    ctx.fillStyle = theme.ink
    ctx.textAlign = 'center'
    ctx.textBaseline = 'alphabetic'
    percents.forEach((percent, i) => {
      const top = scales.y.getPixelForValue(Math.max(percent ?? 0, 0))
      const text = percent === null ? 'unfinished' : signedPercent(percent)
      ctx.fillText(text, scales.x.getPixelForValue(i), top - 5)
    })
    ctx.restore()
  },
})

export function differenceChart(
  results: Results,
  pair: Pair,
  theme: ChartTheme,
): ChartConfiguration<'bar'> {
  const rows = compare(results, pair)
  const data = rows.map(({ percent }) => percent)
  const { title, labels } = sizeLabels(rows)
  const note = `Above zero, ${pair[0]} is slower. Only puzzles that both always finished count.`
  const backgroundColor = lookOf(theme.series, pair[0])
  return {
    type: 'bar',
    data: { labels, datasets: [{ data, backgroundColor, maxBarThickness: 44, borderRadius: 3 }] },
    plugins: rows.length <= MOST_LABELS ? [barLabels(data, theme)] : [],
    options: {
      scales: {
        x: { ...axis(title, theme, false), ticks: { color: theme.quiet } },
        y: {
          ...axis('Difference in mean time', theme, true),
          grace: '10%',
          ticks: { color: theme.quiet, callback: (value) => signedPercent(Number(value)) },
        },
      },
      plugins: {
        ...headings(differenceTitle(pair), note, theme),
        legend: { display: false },
        tooltip: { callbacks: { label: ({ raw }) => signedPercent(Number(raw)) } },
      },
    },
  }
}
