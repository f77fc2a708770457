import { memoizeWeakly } from '@shared/base/lists'
import type { Domain } from '@shared/board/primitives'
import type { CluedCage } from '@shared/constraints/cage/cage'
import { cageArithmetic } from '@shared/constraints/cage/meaning'
import type { DigitBoard } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import { propagatorOf } from '@main/solving/propagators'
import { distinctCages, layoutOf, type DigitLayout } from '../layout'
import { weightsOf, wholeLogarithm } from '../weights'
import {
  cageBalance,
  shortened,
  sidesOf,
  sumBalance,
  weightsFor,
  withLikelyOperator,
  type Balance,
} from './balance'
import { BoundsPropagator } from './bounds'
import { tableOf, TablePropagator } from './cage-tables'
import { Candidates, type Rule } from './candidates'
import { inniesOf, leftoversOf } from './counting'
import { groupsIn } from './groups'
import { HousePropagator, LeftoverPropagator } from './propagators'
import { SetPropagator } from './set-sum'
import { SumPropagator } from './sum'
import { tightSums } from './tight-sums'

const housesOf = memoizeWeakly((layout: DigitLayout) =>
  layout.houses.map((cells) => new HousePropagator(cells)),
)

/** A board's rules as propagators, in three lots. Each lot costs more to set up than the one before. */
export class DigitRules {
  readonly candidates: Candidates
  private readonly layout: DigitLayout
  private readonly domain: Domain

  constructor(
    private readonly board: DigitBoard,
    private readonly budget: Budget,
  ) {
    const { size, cages } = board
    this.layout = layoutOf(board)
    const peers = this.layout.peers.with(distinctCages(board))
    this.domain = { ...this.layout.domain, differ: (a, b) => peers.sees(a, b) }
    this.candidates = new Candidates(new Int32Array(size ** 2 + cages.length), size, peers, budget)
  }

  /** Enough to tell a solution. */
  needed(): Rule[] {
    const { board, layout, domain, budget } = this
    return [
      ...board.cages.flatMap((cage, index) => this.ofCage(cage, index)),
      ...layout.primitives.flatMap((primitive) => {
        budget.checkClock()
        return primitive.type === 'sum'
          ? this.ofClue(sumBalance(primitive))
          : propagatorOf(primitive, domain)
      }),
      ...housesOf(layout),
    ]
  }

  /** What whole houses say of each other, and of the sums and products that they hold. */
  counted(): Rule[] {
    const { layout } = this
    this.budget.spend(layout.size ** 3)
    // A product takes a propagator for each prime, so a long one costs more than it finds.
    const innies = (['+', '*'] as const).flatMap((op) =>
      inniesOf(this.clues(op), layout, layout.size + (op === '+' ? 1 : -3)),
    )
    return [
      ...innies
        .sort((a, b) => a.cells.length - b.cells.length)
        .flatMap((each) => this.ofBalance(each, true)),
      ...leftoversOf(layout).map(({ plus, minus }) => new LeftoverPropagator(plus, minus)),
    ]
  }

  /** Sums that crowd each other. */
  combined(): Rule[] {
    const sums = tightSums(this.clues('+'), this.layout, this.budget)
    return sums.flatMap((each) => this.ofBalance(each, true))
  }

  private clues(op: Balance['op']): Balance[] {
    const { board, layout } = this
    const cages = board.cages
      .map((cage) => (cage.op === '?' ? (withLikelyOperator(cage, layout) ?? cage) : cage))
      .filter((cage) => cage.op === op || cage.cells.length === 1)
    const sums = layout.primitives.flatMap((each) =>
      op === '+' && each.type === 'sum' && each.weights.every((weight) => Math.abs(weight) < 3)
        ? sumBalance(each)
        : [],
    )
    const all = [...cages.map((cage) => cageBalance(op, cage, board.size)), ...sums]
    return sums.length > 0 || cages.some((cage) => cage.op === op) ? all : []
  }

  private ofCage(given: CluedCage, index: number): Rule[] {
    const { layout, domain, budget, candidates } = this
    const { size } = layout
    if (given.distinct) return [new SetPropagator(given.cells, given.target, size)]
    const table = tableOf(given, layout, budget)
    if (table)
      return [new TablePropagator(given.cells, table, size ** 2 + index, candidates, layout)]
    const cage = withLikelyOperator(given, layout) ?? { ...given, op: '=', target: 0 }
    return cage.op === '+' || cage.op === '*'
      ? this.ofClue(cageBalance(cage.op, cage, size))
      : [propagatorOf(cageArithmetic(cage, size), domain)]
  }

  private ofClue(balance: Balance): Rule[] {
    const { length } = balance.cells
    const short = 2 * length > this.layout.size ? shortened(balance, this.layout) : balance
    return [balance, ...(short.cells.length < length ? [short] : [])].flatMap((each) =>
      this.ofBalance(each),
    )
  }

  private ofBalance(balance: Balance, isDear = false): Rule[] {
    const { layout } = this
    const { size, peers } = this.candidates
    const { op, cells, times, totals } = balance
    if (op === '+') {
      const groups = groupsIn(balance, layout, peers)
      return groups.length === 1 && times[0] === 1
        ? [new SetPropagator(cells, totals[0], size)]
        : [new SumPropagator(groups, totals[0], size, peers, isDear)]
    }
    const [plus, minus] = sidesOf(balance).map((side) => layout.segments(side))
    return [
      ...weightsFor(op, size).map(
        (weights, i) => new BoundsPropagator(plus, minus, weights, totals[i]),
      ),
      new BoundsPropagator(plus, minus, weightsOf(size).wholeLogarithms, wholeLogarithm(totals)),
    ]
  }
}
