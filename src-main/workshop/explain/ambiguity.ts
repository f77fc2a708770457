import { bitsOf, hasBit } from '@shared/base/bits'
import { Random } from '@shared/base/random'
import type { Solution } from '@shared/board/values'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Ambiguity } from '@shared/puzzles/advice'
import { kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { solveByLogic, type Reasoner } from '@main/solving/reasoning'

const LOGIC_WORK = 200_000
const FIRST_PROBE_WORK = 20_000
const PROBE_GROWTH = 8

/** What the cells hold across all solutions. It is true, if incomplete, at every moment. */
export class AmbiguityFinder {
  private readonly seen: number[]
  private readonly open: number[]
  private readonly reasoner: Reasoner

  constructor(private readonly puzzle: Puzzle) {
    this.reasoner = kindOf(puzzle).reason(puzzle)
    this.open = [...this.reasoner.candidates]
    this.seen = this.open.map(() => 0)
  }

  get ambiguity(): Ambiguity {
    return { seen: [...this.seen], undecided: [...this.open] }
  }

  add(solution: Solution): void {
    const values = rulesOf(this.puzzle).values(this.puzzle, solution)
    for (let cell = 0; cell < values.length; cell++) {
      this.seen[cell] |= 1 << values[cell]
      this.open[cell] &= ~(1 << values[cell])
    }
  }

  /** For when every solution has been added. */
  close(): void {
    this.open.fill(0)
  }

  /** Looks for a solution with each value not yet seen. Hard questions wait for a later round. */
  probe(budget: Budget, onProgress: () => void): void {
    const { open, reasoner } = this
    budget.attempt({ work: LOGIC_WORK }, (share) => solveByLogic(reasoner, share, 'medium'))
    reasoner.candidates.forEach((mask, cell) => (open[cell] &= mask))
    const probe = kindOf(this.puzzle).explainer.prober(this.puzzle)
    const cells = new Random('ambiguity').shuffled(open.keys())
    for (let work = FIRST_PROBE_WORK; open.some(Boolean); work *= PROBE_GROWTH) {
      for (const cell of cells) {
        for (const value of bitsOf(open[cell])) {
          if (!hasBit(open[cell], value)) continue
          budget.poll()
          const found = budget.attempt({ work }, (share) => probe(cell, value, share))
          if (found) this.add(found)
          else if (found === null) open[cell] &= ~(1 << value)
          onProgress()
        }
      }
    }
  }
}
