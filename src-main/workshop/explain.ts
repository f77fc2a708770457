import { varyingCells, type Ambiguity, type Explanation } from '@shared/coauthor'
import type { Puzzle } from '@shared/kinds'
import type { Solution } from '@shared/kinds/kind'
import { plural } from '@shared/words'
import { autoEngine } from '../engines/auto'
import { solutionsOf } from '../kinds/solutions'
import { stopReason, type Budget } from '../solving/budget'
import { Census } from './ambiguity'
import { ClashFinder } from './clash'

/** Past these, asking about each value is quicker than listing the solutions. */
const MOST_LISTED = 200
const LISTING_WORK = 30_000
const REPORT_MS = 100

type Report = (explanation: Explanation) => void

/** Runs a search that improves `current`, and reports that at the start and then now and again. */
function streamed(
  current: () => Explanation,
  report: Report,
  search: (onProgress: () => void) => void,
): Explanation {
  let due = 0
  const onProgress = () => {
    if (performance.now() < due) return
    report(current())
    due = performance.now() + REPORT_MS
  }
  stopReason(() => search(onProgress))
  return current()
}

function ambiguityText(ambiguity: Ambiguity, count?: number): string {
  const cells = plural(varyingCells(ambiguity).length, 'cell')
  if (count) return `The ${count} solutions differ in ${cells}.`
  return `The solutions differ in ${ambiguity.undecided.some(Boolean) ? 'at least ' : ''}${cells}.`
}

function explainMultiple(puzzle: Puzzle, known: Solution[], budget: Budget, report: Report) {
  const census = new Census(puzzle)
  for (const solution of known) census.add(solution)
  let count: number | undefined
  const current = (): Explanation => {
    const { ambiguity } = census
    return { verdict: 'multiple', text: ambiguityText(ambiguity, count), ambiguity }
  }
  return streamed(current, report, (onProgress) => {
    count = budget.attempt({ work: LISTING_WORK }, (share) => {
      let found = 0
      const visit = (solution: Solution) => {
        census.add(solution)
        share.spend(solution.length >> 3)
        return ++found < MOST_LISTED
      }
      autoEngine(puzzle, { budget: share, visit })
      return found < MOST_LISTED ? found : undefined
    })
    if (count) census.close()
    onProgress()
    if (!count) census.probe(budget, onProgress)
  })
}

/** Where a puzzle is ambiguous, or why it is impossible: as much as the budget lets it prove. */
export function explain(puzzle: Puzzle, budget: Budget, report: Report = () => {}): Explanation {
  let known: Solution[] = []
  const stopped = stopReason(() => (known = solutionsOf(puzzle, 2, budget)))
  if (stopped) return { verdict: 'unknown', text: `Nothing was proved: ${stopped}.` }
  if (known.length === 1) return { verdict: 'unique', text: 'There is exactly one solution.' }
  if (known.length > 1) return explainMultiple(puzzle, known, budget, report)
  const finder = new ClashFinder(puzzle)
  return streamed(
    () => ({ verdict: 'none', ...finder.findings }),
    report,
    (onProgress) => finder.whittle(budget, onProgress),
  )
}
