import type { Scale } from 'chart.js'
import { distinct, range } from '@shared/base/lists'
import { INK, PAPER } from '@shared/draw/scene'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { setupOf, type Contender } from './contenders'
import type { Group } from './statistics'

export interface ChartTheme {
  paper: string
  ink: string
  quiet: string
  grid: string
  series: string[]
}

export const LIGHT_CHART: ChartTheme = {
  paper: PAPER,
  ink: INK,
  quiet: '#615d72',
  grid: '#e2e0e9',
  series: ['#5440d0', '#c2560a', '#12805c', '#1679c4', '#c23a86', '#8a7400', '#6b6878', '#0d8f99'],
}

export const DARK_CHART: ChartTheme = {
  paper: '#1f1e27',
  ink: '#eceaf4',
  quiet: '#a9a5ba',
  grid: '#33313f',
  series: ['#b0a4ff', '#ffa05c', '#6fdba0', '#6cbcf7', '#f78fc6', '#e3cf5a', '#b9b6c6', '#62dbe3'],
}

/** An engine looks the same on every chart, with or without its presolve. */
export const lookOf = <T>(looks: readonly T[], contender: Contender): T =>
  looks[ENGINE_NAMES.indexOf(setupOf(contender).engine) % looks.length]

export const headings = (title: string, note: string, { ink, quiet }: ChartTheme) =>
  ({
    title: {
      display: true,
      text: title,
      align: 'start',
      color: ink,
      font: { size: 14, weight: 600 },
      padding: { bottom: 2 },
    },
    subtitle: { display: true, text: note, align: 'start', color: quiet, padding: { bottom: 14 } },
  }) as const

export const axis = (text: string, { quiet, grid }: ChartTheme, hasLines: boolean) => ({
  title: { display: true, text, color: quiet },
  grid: { display: hasLines, color: grid },
  border: { color: grid },
})

/** An axis of powers of ten, between two exponents. */
export const logAxis = (low: number, high: number) => ({
  type: 'logarithmic' as const,
  min: 10 ** low,
  max: 10 ** high,
  afterBuildTicks: (scale: Scale) =>
    (scale.ticks = range(high - low + 1, low).map((power) => ({ value: 10 ** power }))),
})

/** The kind is named once if there is only one, and otherwise under every size. */
export function sizeLabels(groups: Group[]): { title: string; labels: string[][] } {
  const kinds = distinct(groups.map(({ kind }) => kind))
  return kinds.length === 1
    ? { title: `${kinds[0]} size`, labels: groups.map(({ size }) => [size]) }
    : { title: 'Size and kind', labels: groups.map(({ size, kind }) => [size, kind]) }
}
