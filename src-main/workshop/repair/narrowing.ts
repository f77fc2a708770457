import { cheapest, range } from '@shared/base/lists'
import type { Solution } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import type { Difficulty } from '@shared/puzzles/logic'
import { fingerprintOf, isSolved } from '@shared/puzzles/puzzle'
import type { Attempt } from '@main/interfaces/repairer'
import { ASKING, NARROWING } from './limits'
import type { Count, Proposal, Session } from './session'

interface Option {
  puzzle: Puzzle
  cost: number
}

type Stage = Option & Count

const countingWork = ({ cells }: Session) => ASKING.glanceWork + 100 * cells.length

/** A gain is shared over the strokes that it took. A loss is the worse for each of them. */
const worth = (gain: number, strokes: number) =>
  gain > 0 ? gain / Math.max(strokes, 0.5) : gain - Math.max(strokes, 0)

/**
 * Edits a board, a step at a time, until its answer is the only one left. Null if it got stuck, or
 * would have cost more than `mostCost`.
 */
export function narrowed(
  session: Session,
  start: Attempt<Puzzle>,
  mostCost: number,
): Puzzle | null {
  const { repairer, random, budget, locked, cells } = session
  const { answer } = start
  const area = cells.length
  const visited = new Set<string>()

  function keyOf(puzzle: Puzzle): string {
    budget.spend(area / 8)
    return fingerprintOf(puzzle)
  }

  function valuesOf(solutions: Solution[]): number[][] {
    budget.spend((solutions.length * area) / 32)
    return solutions.map((each) => session.values(each))
  }

  const staged = (option: Option, limit = NARROWING.counted): Stage => ({
    ...option,
    ...session.count(option.puzzle, limit, countingWork(session)),
  })

  /** The edits that keep the answer, at the few cells where most rivals differ from it. */
  function optionsFrom(board: Puzzle, rivals: number[][]): Option[] {
    const dissent = session.values(answer).map((value, cell) => {
      const count = rivals.filter((values) => values[cell] !== value).length
      return count && count * (1 + random.next() / 2)
    })
    const disputed = cells.filter((cell) => dissent[cell] > 0)
    const options: Option[][] = []
    for (const cell of disputed.sort((a, b) => dissent[b] - dissent[a])) {
      budget.spend(10 + area / 8)
      const fresh = repairer
        .editsAt({ puzzle: board, answer }, cell, locked)
        .map((puzzle) => ({ puzzle, cost: session.costOf(puzzle) }))
        .filter(({ puzzle, cost }) => cost < Infinity && !visited.has(keyOf(puzzle)))
      if (fresh.length > 0 && options.push(fresh) === NARROWING.breadth) break
    }
    return options.flat()
  }

  /** The edit that divides the number of solutions by most for its cost. */
  function countedStep({ puzzle, solutions, cost }: Stage): Stage | undefined {
    const limit = 2 * solutions.length + 4
    const stages = optionsFrom(puzzle, valuesOf(solutions)).map((option) => staged(option, limit))
    const best = cheapest(stages, (next) => {
      const left = next.exact ? next.solutions.length : limit
      return -worth(Math.log((solutions.length - 0.5) / (left - 0.5)), next.cost - cost)
    })
    return best && !best.exact ? staged(best) : best
  }

  /** With too many solutions to count, the edit that rules out most of a random few. */
  function sampledStep({ puzzle, solutions, cost }: Stage): Stage | undefined {
    const sample = range(NARROWING.sampled).flatMap(() => {
      budget.spend(area / 4)
      const solution = repairer.randomSolution(puzzle, random, budget)
      return solution ? [solution] : []
    })
    const rivals = valuesOf([...sample, ...solutions.slice(0, 2)])
    const best = cheapest(optionsFrom(puzzle, rivals), (next) => {
      budget.spend((rivals.length * area) / 2)
      const survivors = rivals.filter((values) => isSolved(next.puzzle, values)).length
      return -worth(Math.log((rivals.length + 1) / (survivors + 1)), next.cost - cost)
    })
    return best && staged(best)
  }

  let stage = staged({ puzzle: start.puzzle, cost: session.costOf(start.puzzle) })
  let setbacks = NARROWING.setbacks
  while (stage.cost <= mostCost && stage.cost < Infinity && setbacks > 0) {
    const { puzzle, solutions, exact } = stage
    if (exact && solutions.length < 2) return puzzle
    visited.add(keyOf(puzzle))
    const next = exact ? countedStep(stage) : sampledStep(stage)
    if (!next) return null
    if (exact && next.solutions.length >= solutions.length) setbacks--
    stage = next
  }
  return null
}

/** One try at drawing what is missing, with nothing else changed. */
export function completion(session: Session, difficulty?: Difficulty): Puzzle | null {
  const { original, repairer, pinned } = session
  const puzzle = repairer.complete(original, session, difficulty)
  if (!puzzle || !repairer.design) return puzzle
  // Mirroring what was drawn for one side may leave rivals, which further free edits rule out.
  const answer = pinned ?? session.count(puzzle, 1).solutions.at(0)
  if (!answer || !session.onlyAdds(puzzle)) return null
  return narrowed(session, { puzzle, answer }, session.costOf(puzzle))
}

/** Takes back every change that the board can do without, as far as the work allowed goes. */
export function pruned(
  session: Session,
  start: Proposal,
  suits: (puzzle: Puzzle, share: Session) => boolean = () => true,
): Proposal {
  let { puzzle } = start
  session.within(NARROWING.pruningWork, (share) => {
    for (let before; puzzle !== before;) {
      before = puzzle
      const changes = session.repairer.changes(session.original, puzzle)
      for (const change of session.random.shuffled(changes.filter(({ weight }) => weight > 0))) {
        const undone = change.undo(puzzle)
        if (undone && share.soleSolution(undone, countingWork(session)) && suits(undone, share))
          puzzle = undone
      }
    }
  })
  return (puzzle !== start.puzzle && session.accept(puzzle)) || start
}
