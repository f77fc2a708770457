import { groupBy, memoizeWeakly } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import type { CluedCage } from '@shared/constraints/cage/cage'
import { cageArithmetic } from '@shared/constraints/cage/meaning'
import type { DigitBoard } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import type { Propagator } from '@main/solving/propagator'
import { propagatorOf } from '@main/solving/propagators'
import type { DigitLayout } from '../layout'
import { weightsOf, wholeLogarithm } from '../weights'
import { BoundsPropagator } from './bounds'
import { tableOf, TablePropagator } from './cage-tables'
import type { Candidates } from './candidates'
import {
  balanceOf,
  balancesOf,
  leftoversOf,
  lengthOf,
  shortened,
  weightsFor,
  withLikelyOperator,
  type Balance,
} from './counting'
import { CombinationPropagator, LeftoverPropagator } from './propagators'

/** The tuned propagators that stand in for the cages' own primitives. */

type Split = (cells: Cells) => Cells[]

function boundsPropagators(balance: Balance, size: number, split: Split): Propagator<Candidates>[] {
  const [plus, minus] = [split(balance.plus), split(balance.minus)]
  const rules = weightsFor(balance.op, size).map(
    (weights, i) => new BoundsPropagator(plus, minus, weights, balance.totals[i]),
  )
  if (balance.op === '+') return rules
  const { wholeLogarithms } = weightsOf(size)
  return [
    ...rules,
    new BoundsPropagator(plus, minus, wholeLogarithms, wholeLogarithm(balance.totals)),
  ]
}

function balancePropagators(balance: Balance, layout: DigitLayout): Propagator<Candidates>[] {
  const { op, plus, minus, totals } = balance
  if (op === '+' && minus.length === 0 && layout.peers.allDiffer(plus) && plus.length > 0)
    return [new CombinationPropagator(plus, totals[0], layout)]
  return boundsPropagators(balance, layout.size, (cells) => layout.segments(cells))
}

function largeCagePropagators(given: CluedCage, layout: DigitLayout): Propagator<Candidates>[] {
  const { size } = layout
  const clue = withLikelyOperator(given, layout)
  if (!clue)
    return [propagatorOf(cageArithmetic({ ...given, op: '=', target: 0 }, size), layout.domain)]
  if (clue.distinct) return [new CombinationPropagator(clue.cells, clue.target, layout)]
  if (clue.op !== '+' && clue.op !== '*')
    return [propagatorOf(cageArithmetic(clue, size), layout.domain)]
  const balance = balanceOf(clue.op, clue, size)
  const rules = balancePropagators(balance, layout)
  if (clue.cells.length <= size) return rules
  const byLine = (lineOf: (cell: number) => number) =>
    boundsPropagators(balance, size, (cells) => [...groupBy(cells, lineOf).values()])
  const short = shortened(balance, layout)
  return [
    ...rules,
    ...byLine((cell) => cell % size),
    ...byLine((cell) => Math.floor(cell / size)),
    ...(lengthOf(short) < clue.cells.length ? balancePropagators(short, layout) : []),
  ]
}

/** Rules that are enough, with the units, to tell a solution. */
export function cagePropagators(
  board: DigitBoard,
  candidates: Candidates,
  budget: Budget,
): Propagator<Candidates>[] {
  const { layout } = candidates
  return board.cages.flatMap((clue, index) => {
    const table = tableOf(clue, layout, budget)
    if (!table) return largeCagePropagators(clue, layout)
    return new TablePropagator(clue.cells, table, board.size ** 2 + index, candidates)
  })
}

const knownLeftovers = memoizeWeakly(leftoversOf)

/** Rules that cost more to set up than an easy board takes to solve. */
export function countingPropagators(
  board: DigitBoard,
  layout: DigitLayout,
  budget: Budget,
): Propagator<Candidates>[] {
  const { size } = board
  budget.spend(size ** 3)
  const cages = board.cages.map((clue) =>
    clue.op === '?' ? (withLikelyOperator(clue, layout) ?? clue) : clue,
  )
  return [
    ...knownLeftovers(layout).map(({ plus, minus }) => new LeftoverPropagator(plus, minus)),
    ...balancesOf({ ...board, cages }, size - 1).flatMap((each) =>
      balancePropagators(each, layout),
    ),
  ]
}
