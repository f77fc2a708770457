import type { ChartConfiguration, ChartDataset, Plugin, PointStyle } from 'chart.js'
import { axis, headings, logAxis, lookOf, sizeLabels, type ChartTheme } from './chart-parts'
import { setupOf, type Contender } from './contenders'
import { duration } from './figures'
import type { Results } from './results'
import { groupsOf, summarize, type Summary } from './statistics'

interface Mark {
  x: number
  /** NaN breaks the line. */
  y: number
  deviation?: number | null
  caption?: string
}

type Series = ChartDataset<'scatter', Mark[]>

const MARKERS: PointStyle[] = ['circle', 'rect', 'triangle', 'rectRot', 'rectRounded', 'circle']
/** Engines stand this far apart within a size, so that their error bars do not overlap. */
const SPACING = 0.06
const CAP_PIXELS = 3

const errorBars: Plugin<'scatter'> = {
  id: 'errorBars',
  beforeDatasetDraw({ ctx, data, scales }, { index }) {
    const series = data.datasets[index] as Series
    ctx.save()
    ctx.strokeStyle = series.borderColor as string
    ctx.lineWidth = 1
    ctx.beginPath()
    for (const { x, y, deviation } of series.data) {
      if (!deviation) continue
      const across = scales.x.getPixelForValue(x)
      const heightOf = (ms: number) => scales.y.getPixelForValue(Math.max(ms, scales.y.min))
      const ends = [y + deviation, y - deviation]
      ctx.moveTo(across, heightOf(ends[0]))
      ctx.lineTo(across, heightOf(ends[1]))
      // A bar that runs off the foot of the scale has no cap there.
      for (const end of ends.filter((ms) => ms >= scales.y.min)) {
        ctx.moveTo(across - CAP_PIXELS, heightOf(end))
        ctx.lineTo(across + CAP_PIXELS, heightOf(end))
      }
    }
    ctx.stroke()
    ctx.restore()
  },
}

/** An engine's line of means, and its timeouts as crosses at the time limit. */
function seriesOf(engine: Contender, rows: Summary[], results: Results, theme: ChartTheme) {
  const { engines, timeoutMs } = results
  const shift = (engines.indexOf(engine) - (engines.length - 1) / 2) * SPACING
  const { presolve } = setupOf(engine)
  const borderColor = lookOf(theme.series, engine)
  const means: Series = {
    label: engine,
    data: rows.flatMap(({ kind, mean, deviation }, i) => {
      const caption = `${engine}: ${duration(mean ?? 0)}${deviation ? ` ± ${duration(deviation)}` : ''}`
      const mark = { x: i + shift, y: mean ?? NaN, deviation, caption }
      return i > 0 && rows[i - 1].kind !== kind ? [{ x: i, y: NaN }, mark] : [mark]
    }),
    showLine: true,
    borderColor,
    borderWidth: 1.75,
    borderDash: presolve ? [] : [5, 4],
    backgroundColor: presolve ? borderColor : theme.paper,
    pointStyle: lookOf(MARKERS, engine),
    pointRadius: 4,
  }
  const timeouts: Series = {
    data: rows.flatMap(({ timeouts }, i) =>
      timeouts ? { x: i + shift, y: timeoutMs, caption: `${engine}: ${timeouts} timed out` } : [],
    ),
    borderColor,
    borderWidth: 2,
    pointStyle: 'crossRot',
    pointRadius: 6,
  }
  return [means, timeouts]
}

/** Powers of ten that enclose everything drawn. */
function timeAxis(marks: Mark[]) {
  const times = marks.flatMap(({ y, deviation }) => (y > 0 ? [y, y + (deviation ?? 0)] : []))
  if (times.length === 0) return logAxis(0, 1)
  const [least, most] = [Math.min(...times), Math.max(...times)].map(Math.log10)
  return logAxis(Math.ceil(least) - 1, Math.floor(most) + 1)
}

export function timeChart(results: Results, theme: ChartTheme): ChartConfiguration<'scatter'> {
  const summaries = summarize(results)
  const datasets = results.engines.flatMap((engine) => {
    const rows = summaries.filter((row) => row.engine === engine)
    return seriesOf(engine, rows, results, theme)
  })
  const { title, labels } = sizeLabels(groupsOf(results))
  const crosses = summaries.some(({ timeouts }) => timeouts > 0)
    ? ` × marks timeouts at ${duration(results.timeoutMs)}, which are left out.`
    : ''
  return {
    type: 'scatter',
    data: { datasets },
    plugins: [errorBars],
    options: {
      clip: false,
      scales: {
        x: {
          ...axis(title, theme, false),
          min: -0.5,
          max: labels.length - 0.5,
          afterBuildTicks: (scale) => (scale.ticks = labels.map((_, value) => ({ value }))),
          ticks: { color: theme.quiet, autoSkip: false, callback: (at) => labels[Number(at)] },
        },
        y: {
          ...axis('Time (log scale)', theme, true),
          ...timeAxis(datasets.flatMap(({ data }) => data)),
          ticks: { color: theme.quiet, callback: (value) => duration(Number(value)) },
        },
      },
      plugins: {
        ...headings('Time against size', `Mean ± one standard deviation.${crosses}`, theme),
        legend: {
          position: 'bottom',
          labels: {
            color: theme.ink,
            usePointStyle: true,
            boxHeight: 7,
            filter: ({ text }) => Boolean(text),
          },
        },
        tooltip: { callbacks: { label: ({ raw }) => (raw as Mark).caption } },
      },
    },
  }
}
