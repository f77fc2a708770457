import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  Tooltip,
} from 'chart.js'
import { capitalized } from '@shared/base/words'
import { FONT_FAMILY } from '@shared/draw/scene'
import { KIND_NAMES, RULES } from '@shared/kinds'
import { axis, type ChartTheme } from '@shared/lab/chart-parts'
import { DIFFICULTIES } from '@shared/puzzles/logic'
import type { Appraised } from './arrangements'

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Legend, Tooltip)
Chart.defaults.font.family = FONT_FAMILY

/** For each kind that has any graded puzzle, how many it has at each difficulty. */
export const spreadOf = (items: Appraised[]) =>
  KIND_NAMES.map((kind) => ({
    kind,
    counts: DIFFICULTIES.map(
      (level) =>
        items.filter(({ puzzle, facts }) => puzzle.kind === kind && facts?.difficulty === level)
          .length,
    ),
  })).filter(({ counts }) => counts.some(Boolean))

export const drawSpread = (
  canvas: HTMLCanvasElement,
  spread: ReturnType<typeof spreadOf>,
  theme: ChartTheme,
) =>
  new Chart(canvas, {
    type: 'bar',
    data: {
      labels: DIFFICULTIES.map(capitalized),
      datasets: spread.map(({ kind, counts }, index) => ({
        label: RULES[kind].label,
        data: counts,
        backgroundColor: theme.series[index % theme.series.length],
        borderColor: theme.paper,
        borderWidth: { top: 1 },
        maxBarThickness: 56,
      })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      scales: {
        x: {
          ...axis('', theme, false),
          title: { display: false },
          stacked: true,
          ticks: { color: theme.ink },
        },
        y: {
          ...axis('Puzzles', theme, true),
          stacked: true,
          ticks: { color: theme.quiet, precision: 0 },
        },
      },
      plugins: { legend: { align: 'end', labels: { color: theme.ink, boxWidth: 12 } } },
    },
  })
