import { range } from '@shared/base/lists'
import { withCell } from '@shared/input/play'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { positionOf } from '@shared/puzzles/mistakes'
import { kindOf } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { nextSteps } from '@main/workshop/grade/next-steps'
import { corpusCases, hasCorpus, rankCorrelation, ratedSudokus } from '../test/support/corpus'
import { figure, msOf, quantile, report, skip, time } from './report'

const MOST_MS = { 'X-wing': 1000, Skyscraper: 1000, 'Unique rectangle': 1000, Swordfish: 10_000 }

function variantLogic(): void {
  const paths = corpusCases('variants')
    .filter(({ puzzle, verdict }) => verdict === 'unique' && puzzle.size === 9)
    .map(({ puzzle }) => grade(puzzle, new Budget({ ms: 10_000 })))
  const direct = paths.filter(
    ({ logical, steps }) => logical && !steps.some(({ figure }) => figure?.trial),
  )
  report(
    'Unique 9×9 variants that are solved with no trial',
    `${direct.length} of ${paths.length}`,
    '18',
    direct.length >= 18,
  )
  const longest = Math.max(...paths.flatMap(({ steps }) => steps.map(({ text }) => text.length)))
  report('Their longest step, in characters', String(longest), '400', longest <= 400)
}

const HARD_SORTS: GenerateRequest[] = [
  ...['thermo', 'arrow', 'whisper', 'renban'].map((constraints) => ({
    kind: 'sudoku' as const,
    size: 9,
    constraints,
  })),
  ...(['suguru', 'ripple', 'norinori', 'lits'] as const).map((kind) => ({ kind, size: 8 })),
]

/** How many steps a hint takes to the next placement, all the way through a puzzle. */
function hintLengths(puzzle: Puzzle): number[] {
  const { play } = rulesOf(puzzle)
  const lengths: number[] = []
  for (let marks = play.start(puzzle); ;) {
    const reasoner = kindOf(puzzle).reason(puzzle, { isUnique: true })
    const { steps } = nextSteps(reasoner, positionOf(puzzle, marks), new Budget())
    const placed = steps.at(-1)?.placed ?? []
    if (placed.length === 0) return lengths
    lengths.push(steps.length)
    marks = placed.reduce((next, [cell, value]) => withCell(next, cell, value, 0), marks)
  }
}

function hardPuzzles(): void {
  const puzzles = HARD_SORTS.flatMap((sort) =>
    range(3).map((i) => generate({ ...sort, difficulty: 'hard' }, ['hard', i], new Budget())),
  )
  const scores = puzzles.map((puzzle) => grade(puzzle, new Budget()).score ?? 0)
  report(
    `Scores of ${puzzles.length} generated hard puzzles of eight sorts`,
    `${Math.min(...scores)} to ${Math.max(...scores)}`,
  )
  const lengths = puzzles.flatMap(hintLengths)
  report(
    'Steps in their hints',
    `median ${quantile(lengths, 0.5)}, 95% within ${quantile(lengths, 0.95)}, most ${Math.max(...lengths)}`,
  )
}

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
  hardPuzzles()
  if (!hasCorpus) return skip('Grading diabolical.txt', 'no corpus')
  variantLogic()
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
