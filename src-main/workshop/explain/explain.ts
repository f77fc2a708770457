import { listed as inWords, plural } from '@shared/base/words'
import type { Solution } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { unexplained, varyingCells, type Ambiguity, type Explanation } from '@shared/puzzles/advice'
import { uncheckedRulesOf, verdictOn } from '@shared/puzzles/house-rules'
import { describeJudgement } from '@shared/puzzles/verdict'
import { autoEngine } from '@main/engines/auto'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf } from '@main/kinds'
import { stopReason, type Budget } from '@main/solving/budget'
import { AmbiguityFinder } from './ambiguity'
import { ClashFinder } from './clash'
import { FIRST_ASKING_WORK, LISTING } from './limits'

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
  const finder = new AmbiguityFinder(puzzle)
  for (const solution of known) finder.add(solution)
  let count: number | undefined
  const current = (): Explanation => {
    const { ambiguity } = finder
    return { verdict: 'multiple', text: ambiguityText(ambiguity, count), ambiguity }
  }
  return streamed(current, report, (onProgress) => {
    const listed: Solution[] = []
    count = budget.attempt({ work: LISTING.work }, (share) => {
      const visit = (solution: Solution) => {
        finder.add(solution)
        share.spend(solution.length >> 3)
        // A listing that soon ends is not worth a report on the way.
        if (share.spent > FIRST_ASKING_WORK) onProgress()
        return listed.push(solution) < LISTING.solutions
      }
      autoEngine(encodingOf(puzzle), { budget: share, visit })
      return listed.length < LISTING.solutions ? listed.length : undefined
    })
    if (count) finder.close(listed)
    onProgress()
    if (count) return
    finder.sample(budget)
    finder.probe(budget, onProgress)
  })
}

/** Where a puzzle is ambiguous, or why it is impossible: as much as the budget lets it prove. */
export function explain(puzzle: Puzzle, budget: Budget, report: Report = () => {}): Explanation {
  let known: Solution[] = []
  const stopped = stopReason(() => (known = solutionsOf(encodingOf(puzzle), 2, budget)))
  if (stopped) return unexplained(stopped)
  const count = known.length
  const judged = verdictOn(puzzle, (['none', 'unique', 'multiple'] as const)[count], known[0])
  if (judged.checked) {
    const found = describeJudgement({ ...judged, count, exact: count < 2 })
    return {
      ...judged,
      text: `${found}. Regent cannot check ${inWords(uncheckedRulesOf(puzzle), 'or')}.`,
    }
  }
  if (known.length === 1) return { verdict: 'unique', text: 'There is exactly one solution.' }
  if (known.length > 1) return explainMultiple(puzzle, known, budget, report)
  const finder = new ClashFinder(puzzle)
  return streamed(
    () => ({ verdict: 'none', ...finder.findings }),
    report,
    (onProgress) => finder.shrink(budget, onProgress),
  )
}
