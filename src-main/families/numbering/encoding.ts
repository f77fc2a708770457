import { hasBit } from '@shared/base/bits'
import { memoize, range } from '@shared/base/lists'
import { allDifferent, countOf, type Statement } from '@shared/board/primitives'
import { regionUnits } from '@shared/board/units'
import { rulesOf } from '@shared/kinds'
import { statementEncoding, type Encoding } from '@main/engines/encoding'
import type { CellModel } from '@main/solving/model'
import type { Numbered, NumberingGenre } from './genre'
import { Layout } from './layout'
import { searchNumbers } from './search'

const PATIENCE = 3000

function statementOf(
  { board, start, largest }: Layout,
  { groups, reason }: NumberingGenre,
): Statement {
  const spacing = range(largest, 1).flatMap((digit) =>
    groups(board, digit)
      .map((cells) => cells.filter((cell) => hasBit(start[cell], digit)))
      .filter(({ length }) => length > 1)
      .map((cells) => countOf(cells, 1 << digit, 0, 1)),
  )
  return {
    grid: { width: board.width, height: board.height },
    values: (2 << largest) - 1,
    candidates: start,
    rules: [
      ...regionUnits(board).map(({ name, cells }) => ({
        technique: 'Region',
        reason: `no digit repeats in ${name}`,
        primitives: [allDifferent(cells)],
      })),
      { technique: 'Spacing', reason, primitives: spacing },
    ],
    solutionOf: (digits) => digits,
    valuesOf: (digits) => digits,
  }
}

export function numberEncoding(puzzle: Numbered, genre: NumberingGenre): Encoding<CellModel> {
  const layout = new Layout(puzzle, genre.areTooClose)
  // The search settles most boards, and then the statement is never needed.
  const general = memoize((label: string) => statementEncoding(statementOf(layout, genre), label))
  const { label } = rulesOf(puzzle)
  return {
    model: (budget) => general(label).model(budget),
    legend: () => general(label).legend(),
    asp: () => general(label).asp(),
    fastPath: {
      search: (budget, visit) => searchNumbers(layout, budget, visit),
      patience: PATIENCE + 4 * puzzle.givens.length,
    },
  }
}
