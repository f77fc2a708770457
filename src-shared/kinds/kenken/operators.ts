import { ARITHMETIC } from '@shared/constraints/cage/cage'
import type { KenKen } from './schema'

export const ALL_OPERATORS = ARITHMETIC.join('')

/** Those of the cages that have a clue. A hidden one may be any. */
export function operatorsInUse({ cages }: KenKen): string {
  const used = cages
    .filter(({ cells, target }) => cells.length > 1 && target !== null)
    .map(({ op, hiddenOp }) => hiddenOp ?? op)
  const known = used.includes('?') ? [] : ARITHMETIC.filter((op) => used.includes(op))
  return known.join('') || ALL_OPERATORS
}

/** The operators that a suggestion may write: those in use, unless the setter asked for others. */
export function operatorsOf(puzzle: KenKen): string {
  const { operators } = puzzle
  const asked =
    typeof operators === 'string' ? ARITHMETIC.filter((op) => operators.includes(op)) : []
  return asked.join('') || operatorsInUse(puzzle)
}
