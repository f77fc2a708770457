import { createCanvas } from 'canvas'
import type { ChartItem } from 'chart.js'
import { drawChart, type Comparison } from '@shared/lab/chart'
import { LIGHT_CHART } from '@shared/lab/chart-parts'
import type { LabExport, Results } from '@shared/lab/results'
import { compare, summarize, type Pair } from '@shared/lab/statistics'
import { svgOf } from './canvas'
import { csvOf } from './csv'

const SIZE = { width: 900, height: 540 }
const PNG_SCALE = 2

function paint(pen: object, devicePixelRatio: number, results: Results, comparison: Comparison) {
  const sizing = { responsive: false, devicePixelRatio }
  drawChart(pen as ChartItem, results, comparison, LIGHT_CHART, sizing)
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

  png(results, comparison) {
    const canvas = createCanvas(SIZE.width, SIZE.height)
    paint(canvas, PNG_SCALE, results, comparison)
    return canvas.encodeSync('png')
  },

  svg: (results, comparison) =>
    svgOf({ ...SIZE, draw: (pen) => paint(pen, 1, results, comparison) }),
}

export const labFile = (
  format: LabExport,
  results: Results,
  pair?: Pair,
  scale?: Comparison['scale'],
): string | Buffer => WRITERS[format](results, { pair, scale })
