import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Solution } from '@shared/kinds/kind'
import { cheapest, range, sameList } from '@shared/lists'
import { isSolved } from '@shared/puzzle'
import type { Attempt } from '../kinds/mender'
import type { Count, Desk, Proposal } from './desk'

const MOST_COUNTED = 150
const COUNTING_WORK = 40_000
const SAMPLE_SIZE = 16
const CELLS_WEIGHED = 6
const MOST_SETBACKS = 6

interface Stage {
  puzzle: Puzzle
  cost: number
  count: Count
}

/** Edits a board, a step at a time, until the answer is its only solution. */
class Narrowing {
  private readonly target: number[]
  private readonly visited = new Set<string>()

  constructor(
    private readonly desk: Desk,
    private readonly answer: Solution,
  ) {
    this.target = desk.values(answer)
  }

  run(puzzle: Puzzle, mostCost: number): Puzzle | null {
    let stage = this.staged(puzzle, this.desk.costOf(puzzle))
    for (let setbacks = 0; stage.cost <= mostCost && setbacks < MOST_SETBACKS;) {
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
    this.desk.budget.spend(this.target.length / 8)
    return rulesOf(puzzle).fingerprint(puzzle)
  }

  private staged(puzzle: Puzzle, cost: number, limit = MOST_COUNTED): Stage {
    return { puzzle, cost, count: this.desk.count(puzzle, limit, COUNTING_WORK) }
  }

  private rivalsAmong(solutions: Solution[]): number[][] {
    this.desk.budget.spend((solutions.length * this.target.length) / 32)
    return solutions
      .map((each) => this.desk.values(each))
      .filter((values) => !sameList(values, this.target))
  }

  /** The edits at the few cells where most rivals differ from the answer. */
  private options({ puzzle }: Stage, rivals: number[][]): Omit<Stage, 'count'>[] {
    const { desk, target, answer } = this
    const dissent = target.map((value, cell) => {
      let count = 0
      for (const values of rivals) if (values[cell] !== value) count++
      return count && count * (1 + desk.random.next() / 2)
    })
    const cells = desk.cells
      .filter((cell) => dissent[cell] > 0)
      .sort((a, b) => dissent[b] - dissent[a])
    const options: Omit<Stage, 'count'>[] = []
    for (let i = 0, weighed = 0; i < cells.length && weighed < CELLS_WEIGHED; i++) {
      desk.budget.spend(10 + target.length / 8)
      const fresh = desk.mender
        .editsAt({ puzzle, answer }, cells[i], desk.locked)
        .map((edited) => ({ puzzle: edited, cost: desk.costOf(edited) }))
        .filter((option) => option.cost < Infinity && !this.visited.has(this.keyOf(option.puzzle)))
      if (fresh.length > 0) weighed++
      options.push(...fresh)
    }
    return options
  }

  /** The edit that divides the number of solutions by most for its cost. */
  private countedStep(stage: Stage): Stage | undefined {
    const { solutions } = stage.count
    const limit = 2 * solutions.length + 2
    const stages = this.options(stage, this.rivalsAmong(solutions)).map(({ puzzle, cost }) =>
      this.staged(puzzle, cost, limit),
    )
    const best = cheapest(stages, ({ count, cost }) => {
      const gain = Math.log(
        (solutions.length - 0.9) / ((count.exact ? count.solutions.length : limit) - 0.9),
      )
      return -worth(gain, cost - stage.cost)
    })
    return best && !best.count.exact ? this.staged(best.puzzle, best.cost) : best
  }

  /** With too many solutions to count, the edit that rules out most of a random few. */
  private sampledStep(stage: Stage): Stage | undefined {
    const { mender, random, budget } = this.desk
    const sample = range(SAMPLE_SIZE).flatMap(() => {
      budget.spend(this.target.length / 4)
      const solution = mender.randomSolution(stage.puzzle, random, budget)
      return solution ? [solution] : []
    })
    const rivals = this.rivalsAmong([...sample, ...stage.count.solutions.slice(0, 2)])
    const best = cheapest(this.options(stage, rivals), ({ puzzle, cost }) => {
      budget.spend((rivals.length * this.target.length) / 2)
      const survivors = rivals.filter((values) => isSolved(puzzle, values)).length
      return -worth(Math.log((rivals.length + 1) / (survivors + 1)), cost - stage.cost)
    })
    return best && this.staged(best.puzzle, best.cost)
  }
}

/** A gain is shared over the strokes that it took. A loss is the worse for each of them. */
const worth = (gain: number, strokes: number) =>
  gain > 0 ? gain / Math.max(strokes, 0.5) : gain - Math.max(strokes, 0)

/** Null if it got stuck, or would have cost more than `mostCost`. */
export const narrowed = (desk: Desk, { puzzle, answer }: Attempt<Puzzle>, mostCost: number) =>
  new Narrowing(desk, answer).run(puzzle, mostCost)

/** Takes back every change that the board can do without. */
export function pruned(desk: Desk, start: Proposal, onGain: (proposal: Proposal) => void): void {
  for (let best = start, before = Infinity; best.cost < before;) {
    before = best.cost
    for (const change of desk.random.shuffled(best.changes)) {
      const undone = change.undo(best.puzzle)
      const better = undone && desk.within(COUNTING_WORK, (share) => share.accept(undone))
      if (better) onGain((best = better))
    }
  }
}
