import type { Clue, DigitBoard } from '@shared/kinds/digits/board'
import { groupBy, memoizeWeakly } from '@shared/lists'
import type { Budget } from '../../solving/budget'
import type { Candidates, Rule } from './candidates'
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
import type { Cells, Layout } from './layout'
import { BoundsRule, weightsOf, wholeLogarithm } from './measures'
import { CombinationRule, DiagramRule, LeftoverRule } from './rules'
import { tableOf, TableRule } from './tables'

/** Which rules the search uses for a board. */

type Split = (cells: Cells) => Cells[]

function boundsRules(balance: Balance, size: number, split: Split): Rule[] {
  const [plus, minus] = [split(balance.plus), split(balance.minus)]
  const rules = weightsFor(balance.op, size).map(
    (weights, i) => new BoundsRule(plus, minus, weights, balance.totals[i]),
  )
  if (balance.op === '+') return rules
  const { wholeLogarithms } = weightsOf(size)
  return [...rules, new BoundsRule(plus, minus, wholeLogarithms, wholeLogarithm(balance.totals))]
}

function balanceRules(balance: Balance, layout: Layout): Rule[] {
  const { op, plus, minus, totals } = balance
  if (op === '+' && minus.length === 0 && layout.allDiffer(plus) && plus.length > 0)
    return [new CombinationRule(plus, totals[0], layout)]
  return boundsRules(balance, layout.size, (cells) => layout.segments(cells))
}

function largeCageRules(given: Clue, layout: Layout): Rule[] {
  const { size } = layout
  const clue = withLikelyOperator(given, layout)
  if (!clue) return [new DiagramRule({ ...given, op: '=', target: 0 }, size)]
  if (clue.distinct) return [new CombinationRule(clue.cells, clue.target, layout)]
  if (clue.op !== '+' && clue.op !== '*') return [new DiagramRule(clue, size)]
  const balance = balanceOf(clue.op, clue, size)
  const rules = balanceRules(balance, layout)
  if (clue.cells.length <= size) return rules
  const byLine = (lineOf: (cell: number) => number) =>
    boundsRules(balance, size, (cells) => [...groupBy(cells, lineOf).values()])
  const short = shortened(balance, layout)
  return [
    ...rules,
    ...byLine((cell) => cell % size),
    ...byLine((cell) => Math.floor(cell / size)),
    ...(lengthOf(short) < clue.cells.length ? balanceRules(short, layout) : []),
  ]
}

/** Rules that are enough, with the units, to tell a solution. */
export function clueRules(board: DigitBoard, candidates: Candidates, budget: Budget): Rule[] {
  const { layout } = candidates
  return board.clues.flatMap((clue, index) => {
    const table = tableOf(clue, layout, budget)
    if (!table) return largeCageRules(clue, layout)
    return new TableRule(clue.cells, table, board.size ** 2 + index, candidates)
  })
}

const knownLeftovers = memoizeWeakly(leftoversOf)

/** Rules that cost more to set up than an easy board takes to solve. */
export function countingRules(board: DigitBoard, layout: Layout, budget: Budget): Rule[] {
  const { size } = board
  budget.spend(size ** 3)
  const clues = board.clues.map((clue) =>
    clue.op === '?' ? (withLikelyOperator(clue, layout) ?? clue) : clue,
  )
  return [
    ...knownLeftovers(layout).map(({ plus, minus }) => new LeftoverRule(plus, minus)),
    ...balancesOf({ ...board, clues }, size - 1).flatMap((each) => balanceRules(each, layout)),
  ]
}
