import { distinct } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { figure, differenceText, type DifferenceScale } from './figures'
import type { Results } from './results'
import { compare, summarize, type Pair, type Summary } from './statistics'

/** Figures as people read them, in the window or a terminal. */
export interface Table {
  title: string
  headings: string[]
  /** How many columns, from the left, hold names rather than figures. */
  names: number
  rows: string[][]
}

const NOTHING = '–'

const shown = (value: number | null, format = figure) => (value === null ? NOTHING : format(value))

function meanOf({ mean, timeouts, failures }: Summary): string {
  if (mean === null && timeouts > 0) return 'timeout'
  return mean === null && failures > 0 ? 'failed' : shown(mean)
}

export function summaryTable(results: Results): Table {
  const summaries = summarize(results)
  const hasFailures = summaries.some(({ failures }) => failures > 0)
  const counts = ['Finished', 'Timeouts', ...(hasFailures ? ['Failed'] : [])]
  return {
    title: 'Solving time by kind and size',
    headings: ['Puzzles', 'Engine', 'Mean (ms)', 'Variance (ms²)', 'Std dev. (ms)', ...counts],
    names: 2,
    rows: summaries.map((row) => [
      `${row.kind} ${row.size}`,
      row.engine,
      meanOf(row),
      shown(row.variance),
      shown(row.deviation),
      ...[row.finished, row.timeouts, row.failures].slice(0, counts.length).map(String),
    ]),
  }
}

export const differenceTitle = ([first, second]: Pair): string =>
  `Time taken by ${first}, compared with ${second}`

export const differenceTable = (results: Results, pair: Pair, scale?: DifferenceScale): Table => ({
  title: differenceTitle(pair),
  headings: ['Puzzles', `${pair[0]} (ms)`, `${pair[1]} (ms)`, 'Difference', 'Compared', 'Left out'],
  names: 1,
  rows: compare(results, pair).map((row) => [
    `${row.kind} ${row.size}`,
    shown(row.first),
    shown(row.second),
    shown(row.percent, (percent) => differenceText(percent, scale)),
    String(row.puzzles),
    String(row.leftOut),
  ]),
})

export const failuresIn = ({ puzzles }: Results): string[] =>
  distinct(
    puzzles.flatMap(({ runs }) =>
      runs.flatMap(({ engine, error }) => (error ? `${engine} failed: ${error}` : [])),
    ),
  )

/** Agreement is claimed only for the puzzles that at least two engines settled. */
export function describeAgreement({ puzzles }: Results): string {
  const all = plural(puzzles.length, 'puzzle')
  const disputed = puzzles.filter(({ disagreements }) => disagreements.length > 0).length
  if (disputed > 0) return `The engines disagree on ${disputed} of ${all}`
  const agreed = puzzles.filter(({ runs }) => {
    const proofs = runs.filter(
      ({ verdict, outcome }) => verdict !== 'unknown' || outcome === 'finished',
    )
    return distinct(proofs.map(({ engine }) => engine)).length > 1
  }).length
  if (agreed === 0) return 'No puzzle was settled by two engines, so none was cross-checked'
  if (agreed === puzzles.length) return `The engines agree on ${all}`
  return `The engines agree on ${agreed} of ${all}; fewer than two settled the rest`
}
