import { createCanvas, SvgExportFlag, type Canvas, type SvgCanvas } from 'canvas'
import type { ChartItem } from 'chart.js'
import { drawChart, type Comparison } from '@shared/lab/chart'
import { LIGHT_CHART } from '@shared/lab/chart-parts'
import type { LabExport, Results } from '@shared/lab/results'
import { compare, summarize, type Pair } from '@shared/lab/statistics'
import { penOf } from './canvas'
import { csvOf } from './csv'

const WIDTH = 900
const HEIGHT = 540
const PNG_SCALE = 2

function painted<C extends Canvas | SvgCanvas>(
  canvas: C,
  scale: number,
  results: Results,
  comparison: Comparison,
): C {
  penOf(canvas.getContext('2d'))
  drawChart(canvas as unknown as ChartItem, results, comparison, LIGHT_CHART, {
    responsive: false,
    devicePixelRatio: scale,
  })
  return canvas
}

/** With a pair of engines, tables and charts are of the difference between them. */
const WRITERS: Record<LabExport, (results: Results, comparison: Comparison) => string | Buffer> = {
  csv: (results, { pair }) =>
    csvOf(
      pair
        ? compare(results, pair).map(({ first, second, percent, ...group }) => ({
            ...group,
            [`${pair[0]} ms`]: first,
            [`${pair[1]} ms`]: second,
            percent,
          }))
        : summarize(results),
    ),

  runs: ({ puzzles }) =>
    csvOf(
      puzzles.flatMap(({ runs, disagreements, ...puzzle }) =>
        runs.map(({ error = '', ...run }) => ({
          ...puzzle,
          ...run,
          error,
          disagreements: disagreements.join('; '),
        })),
      ),
    ),

  json(results, { pair }) {
    const comparison = pair && { engines: pair, rows: compare(results, pair) }
    return `${JSON.stringify({ ...results, summary: summarize(results), comparison }, null, 2)}\n`
  },

  png: (results, comparison) =>
    painted(createCanvas(WIDTH, HEIGHT), PNG_SCALE, results, comparison).encodeSync('png'),

  svg(results, comparison) {
    const canvas = createCanvas(WIDTH, HEIGHT, SvgExportFlag.ConvertTextToPaths)
    const svg = painted(canvas, 1, results, comparison).getContent().toString()
    return svg.replace('<svg ', `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" `)
  },
}

export const labFile = (
  format: LabExport,
  results: Results,
  pair?: Pair,
  scale?: Comparison['scale'],
): string | Buffer => WRITERS[format](results, { pair, scale })
