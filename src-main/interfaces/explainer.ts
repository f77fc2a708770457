import type { Finding, Solution } from '@shared/board/values'
import type { Constraint } from '@shared/constraints'
import type { Probe } from '@main/engines/solutions'
import type { Budget } from '@main/solving/budget'

/** Something drawn that can be taken off the board by itself. Its text is its name. */
export interface Part extends Finding {
  type: 'region' | 'cage' | 'clue' | 'given' | 'blocked cell' | 'tile' | 'constraint'
  /** Two constraints can share a name and cells, so a part that is one says which. */
  constraint?: Constraint
  /** Whether its absence would be a clue too, so that it is never redundant. */
  isFixed?: boolean
}

/** What a kind gives the workshop so that it can say why a puzzle is not unique. */
export interface Explainer<P> {
  prober(puzzle: P): Probe
  /** Those least wanted in an explanation come first. */
  parts(puzzle: P): Part[]
  /** The puzzle with only these parts drawn. */
  cutTo(puzzle: P, parts: readonly Part[]): P
  /** The puzzle with one clue erased, where `cutTo` would also lose what has no clue yet. */
  without?(puzzle: P, part: Part): P
  /** For a kind in which a part that is left out is not the same as a blank. */
  solveWith?(puzzle: P, parts: readonly Part[], budget: Budget): Solution | null
  /** Small sets of parts that look as if they clash. The workshop checks them. */
  suspects?(puzzle: P, parts: readonly Part[]): Part[][]
  /** The sentences of the fewest rules that leave a core no solution. */
  rulesAtFault?(core: P, budget: Budget): string[]
  /** Why the parts clash, with no full stop, if more can be said than that they do. */
  reason?(core: P, parts: readonly Part[], whole: P): string | undefined
}

/** The puzzle with one of its clues erased. */
export const withoutPart = <P>(
  explainer: Explainer<P>,
  puzzle: P,
  parts: readonly Part[],
  part: Part,
): P =>
  explainer.without?.(puzzle, part) ??
  explainer.cutTo(
    puzzle,
    parts.filter((each) => each !== part),
  )

export const isClue = ({ type }: Part): boolean => type !== 'region' && type !== 'tile'

export const partsOfType = (parts: readonly Part[], type: Part['type']): Part[] =>
  parts.filter((part) => part.type === type)

export const cellsOfType = (parts: readonly Part[], type: Part['type']): Set<number> =>
  new Set(partsOfType(parts, type).flatMap(({ cells }) => cells))
