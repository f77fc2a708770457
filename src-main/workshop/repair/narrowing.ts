import { cheapest, range } from '@shared/base/lists'
import type { Solution } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { fingerprintOf, isSolved } from '@shared/puzzles/puzzle'
import type { Attempt } from '@main/interfaces/repairer'
import type { Count, Proposal, Session } from './session'

const MOST_COUNTED = 150
const PRUNING_WORK = 2_000_000
const SAMPLE_SIZE = 16
const CELLS_WEIGHED = 4
const MOST_SETBACKS = 20

interface Option extends Attempt<Puzzle> {
  cost: number
}

interface Stage extends Option {
  count: Count
}

/** Edits a board, a step at a time, until it has one solution left. */
class Narrowing {
  private readonly visited = new Set<string>()
  private readonly area: number

  constructor(private readonly session: Session) {
    this.area = session.cells.length
  }

  run(start: Attempt<Puzzle>, mostCost: number): Puzzle | null {
    let stage = this.staged({ ...start, cost: this.session.costOf(start.puzzle) })
    for (
      let setbacks = 0;
      stage.cost <= mostCost && stage.cost < Infinity && setbacks < MOST_SETBACKS;
    ) {
      const { solutions, exact } = stage.count
      if (exact && solutions.length < 2) return stage.puzzle
      this.visited.add(this.keyOf(stage.puzzle))
      const next = exact ? this.countedStep(stage) : this.sampledStep(stage)
      if (!next) return null
      if (exact && next.count.solutions.length >= solutions.length) setbacks++
      stage = next
    }
    return null
  }

  private keyOf(puzzle: Puzzle): string {
    this.session.budget.spend(this.area / 8)
    return fingerprintOf(puzzle)
  }

  private staged(option: Option, limit = MOST_COUNTED): Stage {
    return {
      ...option,
      count: this.session.count(option.puzzle, limit, countingWork(this.session)),
    }
  }

  private valuesOf(solutions: Solution[]): number[][] {
    this.session.budget.spend((solutions.length * this.area) / 32)
    return solutions.map((each) => this.session.values(each))
  }

  /** The edits that keep the answer, at the few cells where most rivals differ from it. */
  private options(attempt: Attempt<Puzzle>, rivals: number[][], breadth: number): Option[] {
    const { session } = this
    const { answer } = attempt
    const dissent = session.values(answer).map((value, cell) => {
      let count = 0
      for (const values of rivals) if (values[cell] !== value) count++
      return count && count * (1 + session.random.next() / 2)
    })
    const cells = session.cells
      .filter((cell) => dissent[cell] > 0)
      .sort((a, b) => dissent[b] - dissent[a])
    const options: Option[] = []
    for (let i = 0; i < cells.length && breadth > 0; i++) {
      session.budget.spend(10 + this.area / 8)
      const fresh = session.repairer
        .editsAt(attempt, cells[i], session.locked)
        .map((puzzle) => ({ puzzle, answer, cost: session.costOf(puzzle) }))
        .filter(({ puzzle, cost }) => cost < Infinity && !this.visited.has(this.keyOf(puzzle)))
      if (fresh.length > 0) breadth--
      options.push(...fresh)
    }
    return options
  }

  /** The edit that divides the number of solutions by most for its cost. */
  private countedStep(stage: Stage): Stage | undefined {
    const { pinned, random, repairer } = this.session
    const { solutions } = stage.count
    const rivals = this.valuesOf(solutions)
    const limit = 2 * solutions.length + 4
    // Without a pin, another solution may be easier to single out.
    const aims = solutions.filter(
      (answer) => repairer.design?.suits?.({ ...stage, answer }) ?? true,
    )
    const others = pinned || aims.length === 0 ? [] : [{ ...stage, answer: random.pick(aims) }]
    const stages = [stage, ...others]
      .flatMap((attempt) => this.options(attempt, rivals, CELLS_WEIGHED))
      .map((option) => this.staged(option, limit))
    const best = cheapest(stages, ({ count, cost }) => {
      const left = count.exact ? count.solutions.length : limit
      return -worth(Math.log((solutions.length - 0.5) / (left - 0.5)), cost - stage.cost)
    })
    return best && !best.count.exact ? this.staged(best) : best
  }

  /** With too many solutions to count, the edit that rules out most of a random few. */
  private sampledStep(stage: Stage): Stage | undefined {
    const { repairer, random, budget } = this.session
    const sample = range(SAMPLE_SIZE).flatMap(() => {
      budget.spend(this.area / 4)
      const solution = repairer.randomSolution(stage.puzzle, random, budget)
      return solution ? [solution] : []
    })
    const rivals = this.valuesOf([...sample, ...stage.count.solutions.slice(0, 2)])
    const best = cheapest(this.options(stage, rivals, CELLS_WEIGHED), ({ puzzle, cost }) => {
      budget.spend((rivals.length * this.area) / 2)
      const survivors = rivals.filter((values) => isSolved(puzzle, values)).length
      return -worth(Math.log((rivals.length + 1) / (survivors + 1)), cost - stage.cost)
    })
    return best && this.staged(best)
  }
}

const countingWork = ({ cells }: Session) => 30_000 + 100 * cells.length

/** A gain is shared over the strokes that it took. A loss is the worse for each of them. */
const worth = (gain: number, strokes: number) =>
  gain > 0 ? gain / Math.max(strokes, 0.5) : gain - Math.max(strokes, 0)

/** Null if it got stuck, or would have cost more than `mostCost`. */
export const narrowed = (session: Session, start: Attempt<Puzzle>, mostCost: number) =>
  new Narrowing(session).run(start, mostCost)

/** Takes back every change that the board can do without, as far as the work allowed goes. */
export function pruned(
  session: Session,
  start: Proposal,
  suits: (puzzle: Puzzle, share: Session) => boolean = () => true,
): Proposal {
  let { puzzle } = start
  session.within(PRUNING_WORK, (share) => {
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
