import { bitsOf, hasBit } from '@shared/base/bits'
import { Random } from '@shared/base/random'
import type { Solution } from '@shared/board/values'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Ambiguity } from '@shared/puzzles/advice'
import { kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { solveByLogic, type Reasoner } from '@main/solving/reasoning'
import { FIRST_ASKING_WORK, LOGIC_WORK, RETRY_GROWTH, SAMPLING } from './limits'

/** What the cells hold across all solutions. It is true, if incomplete, at every moment. */
export class AmbiguityFinder {
  private readonly seen: number[]
  private readonly open: number[]
  private readonly reasoner: Reasoner
  private usage: Ambiguity['usage']
  private isListed = false

  constructor(private readonly puzzle: Puzzle) {
    this.reasoner = kindOf(puzzle).reason(puzzle)
    this.open = [...this.reasoner.candidates]
    this.seen = this.open.map(() => 0)
  }

  get ambiguity(): Ambiguity {
    return {
      seen: [...this.seen],
      undecided: [...this.open],
      ...(this.isListed && { isListed: true }),
      ...(this.usage && { usage: this.usage }),
    }
  }

  add(solution: Solution): void {
    const values = rulesOf(this.puzzle).values(this.puzzle, solution)
    for (let cell = 0; cell < values.length; cell++) {
      this.seen[cell] |= 1 << values[cell]
      this.open[cell] &= ~(1 << values[cell])
    }
  }

  /** For when these are all the solutions, and have been added. */
  close(all: Solution[]): void {
    this.open.fill(0)
    this.isListed = true
    this.tally(all, false)
  }

  /** Draws solutions at random, since the first that a search lists are all much alike. */
  sample(budget: Budget): void {
    if (!this.mayBeEmpty) return
    const { repairer } = kindOf(this.puzzle)
    const random = new Random('sample')
    const found: Solution[] = []
    budget.attempt({ work: SAMPLING.work }, (share) => {
      while (found.length < SAMPLING.most) {
        share.spend(this.seen.length / 4)
        const solution = repairer.randomSolution(this.puzzle, random, share)
        if (solution) found.push(solution)
      }
    })
    for (const solution of found) this.add(solution)
    if (found.length >= SAMPLING.least) this.tally(found, true)
  }

  private get mayBeEmpty(): boolean {
    return this.seen.some((mask) => hasBit(mask, 0))
  }

  private tally(solutions: Solution[], isSample: boolean): void {
    if (!this.mayBeEmpty) return
    const counts = this.seen.map(() => 0)
    for (const solution of solutions)
      rulesOf(this.puzzle)
        .values(this.puzzle, solution)
        .forEach((value, cell) => value && counts[cell]++)
    this.usage = { counts, of: solutions.length, isSample }
  }

  /** Looks for a solution with each value not yet seen. Hard questions wait for a later round. */
  probe(budget: Budget, onProgress: () => void): void {
    const { open, reasoner } = this
    budget.attempt({ work: LOGIC_WORK }, (share) => solveByLogic(reasoner, share, 'medium'))
    reasoner.candidates.forEach((mask, cell) => (open[cell] &= mask))
    const probe = kindOf(this.puzzle).explainer.prober(this.puzzle)
    const cells = new Random('ambiguity').shuffled(open.keys())
    for (let work = FIRST_ASKING_WORK; open.some(Boolean); work *= RETRY_GROWTH) {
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
