import { ARITHMETIC } from '@shared/constraints/cage/cage'
import type { KenKen } from './schema'

export const ALL_OPERATORS = ARITHMETIC.join('')

/** Those of the cages, once any has a clue. A hidden one may be any. */
export function operatorsInUse({ cages }: KenKen): string {
  const large = cages.filter(({ cells }) => cells.length > 1)
  const used = large.map(({ op, hiddenOp }) => hiddenOp ?? op)
  const isKnown = large.some(({ target }) => target !== null) && !used.includes('?')
  return (isKnown && ARITHMETIC.filter((op) => used.includes(op)).join('')) || ALL_OPERATORS
}

/** The operators that a suggestion may write: those in use, unless the setter asked for others. */
export function operatorsOf(puzzle: KenKen): string {
  const { operators } = puzzle
  const asked =
    typeof operators === 'string' && /^[-+*/]+$/.test(operators)
      ? ARITHMETIC.filter((op) => operators.includes(op))
      : []
  return asked.join('') || operatorsInUse(puzzle)
}
