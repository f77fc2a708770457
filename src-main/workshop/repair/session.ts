import { cellsOf, rowOf, type Grid } from '@shared/base/grid'
import { ascending, distinct, groupBy, sameList, sum } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { capitalized, listed, plural } from '@shared/base/words'
import { keptOf, withDesign } from '@shared/board/design'
import type { Solution } from '@shared/board/values'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Suggestion } from '@shared/puzzles/advice'
import { unreadKeysOf } from '@shared/puzzles/house-rules'
import { gridOf } from '@shared/puzzles/puzzle'
import { autoEngine } from '@main/engines/auto'
import { regionsOf } from '@main/families/regions/painting'
import type { Attempt, Change, RepairContext, Repairer, Zones } from '@main/interfaces/repairer'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget, Limits } from '@main/solving/budget'
import { grade } from '../grade/grade'
import { ASKING, FIRST_FIND } from './limits'
import { roughnessOf } from './taste'

const MOST_SPELT_OUT = 3

/** An edited puzzle that is proved unique, and keeps the locks, the pin and the design. */
export interface Proposal extends Attempt<Puzzle> {
  changes: Change<Puzzle>[]
  cost: number
}

export interface Count {
  solutions: Solution[]
  /** True when there are no others. */
  exact: boolean
}

function instruction(changes: Change<Puzzle>[], grid: Grid): string {
  if (changes.length === 0) return 'Leave it as it is'
  if (changes.length <= MOST_SPELT_OUT)
    return capitalized(changes.map(({ text }) => text).join('; '))
  const groups = [...groupBy(changes, ({ verb, noun }) => verb + noun).values()]
  const summary = listed(
    groups.map((group) => `${group[0].verb} ${plural(group.length, group[0].noun)}`),
  )
  const rows = changes.flatMap(({ cells }) => cells.map((cell) => rowOf(grid, cell) + 1))
  const [top, bottom] = [Math.min(...rows), Math.max(...rows)]
  if (bottom - top + 1 === grid.height) return capitalized(summary)
  return `${capitalized(summary)} in ${top === bottom ? `row ${top}` : `rows ${top} to ${bottom}`}`
}

/** One puzzle that the co-author is working on. Everything that it suggests has been through `accept`. */
export class Session implements RepairContext {
  readonly repairer: Repairer<Puzzle>
  readonly locked: ReadonlySet<number>
  readonly pinned?: Solution
  readonly cells: number[]
  /** The kept regions that are on the board. */
  readonly kept: number[]

  constructor(
    readonly original: Puzzle,
    readonly random: Random,
    readonly budget: Budget,
    readonly zones?: Zones,
  ) {
    const { repairer } = kindOf(original)
    this.repairer = repairer.forDesign?.(original) ?? repairer
    this.locked = new Set(original.locked)
    this.pinned = original.pinned?.length ? original.pinned : repairer.intended?.(original)
    this.cells = cellsOf(gridOf(original))
    this.kept = keptOf(original).filter((region) => regionsOf(original).includes(region))
  }

  /** Runs `task` with a limit on its work. Undefined means that it reached the limit. */
  within<T>(
    work: number,
    task: (session: Session) => T,
    onProgress?: Limits['onProgress'],
  ): T | undefined {
    // A copy, since the constructor is too slow to run for each cell of a large board.
    const sharing = (budget: Budget): Session =>
      Object.assign(Object.create(Session.prototype), this, { budget })
    return this.budget.attempt({ work, onProgress }, (share) => task(sharing(share)))
  }

  values(solution: Solution): number[] {
    return rulesOf(this.original).values(this.original, solution)
  }

  count(puzzle: Puzzle, limit: number, work = ASKING.work): Count {
    this.budget.spend(10 + this.cells.length / 4)
    const solutions: Solution[] = []
    const exact = this.budget.attempt({ work }, (budget) => {
      autoEngine(encodingOf(puzzle), {
        budget,
        visit: (solution) => solutions.push(solution) < limit,
      })
      return solutions.length < limit
    })
    return { solutions, exact: exact ?? false }
  }

  /** The puzzle's only solution, if it is proved to have just one and that is the pinned one. */
  soleSolution(puzzle: Puzzle, work?: number): Solution | null {
    const { solutions, exact } = this.count(puzzle, 2, work)
    const isProved = exact && solutions.length === 1 && unreadKeysOf(puzzle).length === 0
    if (!isProved) return null
    const [answer] = solutions
    return !this.pinned || sameList(this.values(answer), this.values(this.pinned)) ? answer : null
  }

  /** The work to allow for finding a first board. */
  get firstFindWork(): number {
    return this.kept.length > 0 || this.repairer.design ? FIRST_FIND.designWork : FIRST_FIND.work
  }

  /** The cells that have joined or left a kept region. */
  reshaped(puzzle: Puzzle): number[] {
    if (this.kept.length === 0) return []
    const [before, after] = [this.original, puzzle].map(regionsOf)
    return this.cells.filter(
      (cell) =>
        before[cell] !== after[cell] &&
        this.kept.some((region) => region === before[cell] || region === after[cell]),
    )
  }

  /** The weight of all the changes, or Infinity if they touch a lock or spoil the design. */
  costOf(puzzle: Puzzle): number {
    if (this.reshaped(puzzle).length > 0 || this.repairer.design?.holds(puzzle) === false)
      return Infinity
    const changes = this.repairer.changes(this.original, puzzle)
    this.budget.spend(2 + changes.length + this.cells.length / 64)
    return sum(
      changes.map(({ weight, verb, cells }) =>
        (weight > 0 || verb === 'add') && cells.some((cell) => this.locked.has(cell))
          ? Infinity
          : weight,
      ),
    )
  }

  /** Whether it has all that was drawn, just as it was. */
  onlyAdds(puzzle: Puzzle): boolean {
    return this.repairer
      .changes(this.original, puzzle)
      .every(({ verb, weight }) => weight === 0 || verb === 'add')
  }

  accept(edited: Puzzle, work?: number): Proposal | null {
    const { original, repairer } = this
    const rules = rulesOf(original)
    const cost = this.costOf(edited)
    const answer = cost < Infinity && this.soleSolution(edited, work)
    if (!answer) return null
    this.budget.spend(2 * this.cells.length)
    const changes = repairer.changes(original, edited)
    const puzzle =
      changes.length === 0
        ? original
        : (repairer.polished?.({ puzzle: edited, answer }, original) ?? edited)
    const isSound =
      rules.problems(puzzle).length === 0 &&
      rules.warnings(puzzle).length <= rules.warnings(original).length
    // A number that was kept for a region since erased must not freeze a new one.
    const isStale = changes.length > 0 && keptOf(puzzle).length > this.kept.length
    const result = isStale ? withDesign(puzzle, 'kept', this.kept) : puzzle
    return isSound ? { puzzle: result, answer, cost, changes } : null
  }

  /** An edited board in words, with no grade. */
  described(puzzle: Puzzle, changes = this.repairer.changes(this.original, puzzle)): Suggestion {
    return {
      puzzle,
      text: instruction(changes, gridOf(puzzle)),
      cells: ascending(distinct(changes.flatMap(({ cells }) => cells))),
      difficulty: null,
      score: null,
      roughness: roughnessOf(puzzle),
    }
  }

  suggestion({ puzzle, changes }: Proposal): Suggestion {
    this.budget.spend(2 * this.cells.length)
    const graded = this.budget.attempt({ work: ASKING.work }, (share) => grade(puzzle, share))
    const { difficulty = null, score = null } = graded ?? {}
    return { ...this.described(puzzle, changes), difficulty, score }
  }
}
