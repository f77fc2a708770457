import { memoize, range } from '@shared/base/lists'
import { allDifferent, countOf } from '@shared/board/primitives'
import { cageArithmetic } from '@shared/constraints/cage/meaning'
import type { DigitBoard, WholeBoard } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import { Encoder } from '@main/solving/encoder'
import { exactly, negated, type CellModel, type Count, type Literal } from '@main/solving/model'
import { groupsOf, DigitLayout, layoutOf } from '../layout'
import type { Weights } from '../weights'
import {
  cageBalance,
  shortened,
  sidesOf,
  weightsFor,
  withLikelyOperator,
  type Balance,
} from './balance'

/** A sum or product of more cells than this is counted, since its diagram could be huge. */
const MOST_DIAGRAM_CELLS = 6

/** For some weights and a cell, literals for "weighs at least 1", "at least 2" and so on. */
type Tallies = (weights: Weights) => (cell: number) => Literal[]

const talliesIn = (model: CellModel, size: number): Tallies =>
  memoize((weights: Weights) =>
    memoize((cell: number) =>
      range(Math.max(...weights), 1).map((level) => {
        const atLeast = ++model.variables
        const heavy: Literal[] = []
        const light: Literal[] = []
        for (const digit of range(size, 1)) {
          const isHeavy = weights[digit] >= level
          const premise = model.literalOf(cell, digit)
          model.implications.push({ premise, anyOf: [isHeavy ? atLeast : -atLeast] })
          ;(isHeavy ? heavy : light).push(premise)
        }
        model.implications.push({ premise: atLeast, anyOf: heavy })
        model.implications.push({ premise: -atLeast, anyOf: light })
        if (level > 1) model.implications.push({ premise: atLeast, anyOf: [atLeast - 1] })
        return atLeast
      }),
    ),
  )

function countsOf(balance: Balance, size: number, tallies: Tallies): Count[] {
  const { op, totals } = balance
  const [plus, minus] = sidesOf(balance)
  return weightsFor(op, size).map((weights, i) => {
    const taken = negated(minus.flatMap(tallies(weights)))
    const literals = [...plus.flatMap(tallies(weights)), ...taken]
    const total = totals[i] + taken.length
    return total < 0 || total > literals.length ? exactly(1, []) : exactly(total, literals)
  })
}

function addCages(encoder: Encoder, { size, cages }: DigitBoard, layout: DigitLayout): void {
  const { counts } = encoder.model
  const tallies = talliesIn(encoder.model, size)
  for (const given of cages) {
    encoder.checkRoom()
    const cage = withLikelyOperator(given, layout)
    if (!cage) {
      counts.push(exactly(1, []))
    } else if (cage.cells.length > MOST_DIAGRAM_CELLS && (cage.op === '+' || cage.op === '*')) {
      counts.push(...countsOf(shortened(cageBalance(cage.op, cage, size), layout), size, tallies))
    } else {
      encoder.add(cageArithmetic(cage, size))
    }
  }
}

export function digitModel(board: WholeBoard, budget?: Budget): CellModel {
  const layout = layoutOf(board)
  const encoder = new Encoder(
    { ...layout.domain, solutionOf: (digits) => digits, valuesOf: (digits) => digits },
    budget,
  )
  board.givens.forEach((digit, cell) => digit && encoder.add(countOf([cell], 1 << digit, 1)))
  for (const { cells } of groupsOf(board)) encoder.add(allDifferent(cells))
  addCages(encoder, board, layout)
  for (const primitive of layout.primitives) encoder.add(primitive)
  return encoder.model
}
