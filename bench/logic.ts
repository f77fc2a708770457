import { range } from '@shared/base/lists'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { hasCorpus, rankCorrelation, ratedSudokus } from '../test/support/corpus'
import { figure, msOf, quantile, report, skip, time } from './report'

const MOST_MS = { 'X-wing': 1000, Skyscraper: 1000, 'Unique rectangle': 1000, Swordfish: 10_000 }

export function logic(): void {
  for (const [technique, most] of Object.entries(MOST_MS)) {
    const request = { kind: 'sudoku' as const, size: 9, require: [technique] }
    const times = range(21).map((index) =>
      msOf(() => generate(request, [1, index, 0], new Budget())),
    )
    const median = quantile(times, 0.5)
    report(
      `A 9×9 Sudoku that requires: ${technique}, median`,
      time(median),
      time(most),
      median <= most,
    )
  }
  if (!hasCorpus) return skip('Grading diabolical.txt', 'no corpus')
  const rated = ratedSudokus()
  const scores: number[] = []
  const times = rated.map(({ puzzle }) =>
    msOf(() => scores.push(grade(puzzle, new Budget()).score ?? 0)),
  )
  const most = quantile(times, 0.95)
  report('Grading diabolical.txt, 95% within', time(most), '100 ms', most <= 100)
  const agreement = rankCorrelation(
    scores,
    rated.map(({ rating }) => rating),
  )
  report(
    'Its scores against Sudoku Explainer’s, rank correlation',
    figure(agreement),
    '0.85',
    agreement >= 0.85,
  )
}
