import { memoize } from '@shared/base/lists'
import type { Statement } from '@shared/board/primitives'
import type { Solution, Values } from '@shared/board/values'
import { solutionOf, valuesOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { boardOf, type RuledBoard } from '@shared/regions/ruled-board'
import { statementEncoding, type Encoding } from '@main/engines/encoding'
import type { CellModel } from '@main/solving/model'
import { packings } from './packing'
import { regionFastPath } from './search'

export function statementOf(board: RuledBoard): Statement {
  const { puzzle, outline, set, words } = board
  const rules = board.applied().map(({ rule, type, conditions }) => ({
    technique: rule.type,
    reason: type.sentences([rule], words, outline).join(' ').slice(0, -1) || rule.type,
    primitives: conditions.map(({ primitive }) => primitive),
  }))
  const byRule = rules.map(({ primitives }) => primitives)
  const packed = set.fill === 'shading' ? packings(byRule, outline.cells.length) : []
  const implied = { technique: 'packing', reason: 'What the counts imply', primitives: packed }
  return {
    grid: outline,
    values: board.values() | 1,
    candidates: board.candidates(),
    rules: packed.length > 0 ? [...rules, implied] : rules,
    solutionOf: (values: Values) => solutionOf(puzzle, values),
    valuesOf: (solution: Solution) => valuesOf(puzzle, solution),
  }
}

export function encode(puzzle: RegionPuzzle): Encoding<CellModel> {
  const board = boardOf(puzzle)
  // Propagation settles most boards, and then the statement is never needed.
  const general = memoize<void, Encoding<CellModel>>(() =>
    statementEncoding(statementOf(board), 'A region puzzle'),
  )
  return {
    model: (budget) => general().model(budget),
    legend: () => general().legend(),
    asp: (budget) => general().asp(budget),
    fastPath: regionFastPath(board),
  }
}
