import type { Solution } from '@shared/board/values'

/** A variable's number, from 1, or its negative for "not". */
export type Literal = number

/** Between `min` and `max` of the literals are true. */
export interface Count {
  literals: readonly Literal[]
  min: number
  max: number
}

/** When the premise is true, so is one of the others. */
export interface Implication {
  premise: Literal
  anyOf: readonly Literal[]
}

/** The nodes whose literals are true all hang together. */
export interface Connection {
  literals: readonly Literal[]
  /** For each node, the indexes of its neighbours. */
  neighbours: readonly (readonly number[])[]
}

export type Assignment = (literal: Literal) => boolean

/** A puzzle's rules, stated once for every general engine to translate. */
export interface Model {
  variables: number
  counts: Count[]
  implications: Implication[]
  connections: Connection[]
  /** Variables that may be true though no rule asks for them, so a search must try both ways. */
  free?: readonly Literal[]
  decode(isTrue: Assignment): Solution
  /** Literals that are all true in this solution and not all true in any other. */
  identify(solution: Solution): Literal[]
}

/** A model in which a literal says what a cell holds. */
export interface CellModel extends Model {
  literalOf(cell: number, value: number): Literal
}

export const exactly = (count: number, literals: readonly Literal[]): Count => ({
  literals,
  min: count,
  max: count,
})

export const atMost = (max: number, literals: readonly Literal[]): Count => ({
  literals,
  min: 0,
  max,
})

export const negated = (literals: readonly Literal[]): Literal[] =>
  literals.map((literal) => -literal)

export const clauseOf = ({ premise, anyOf }: Implication): Literal[] => [-premise, ...anyOf]

/** Takes each solution as it is found, and returns whether to look for another. */
export type Visit = (solution: Solution) => boolean
