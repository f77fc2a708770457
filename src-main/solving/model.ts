import type { Solution } from '@shared/kinds/kind'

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

export type Assignment = (literal: Literal) => boolean

/** A puzzle's rules, stated once for every general engine to translate. */
export interface Model {
  variables: number
  counts: Count[]
  implications: Implication[]
  decode(isTrue: Assignment): Solution
  /** Literals that are all true in this solution and not all true in any other. */
  identify(solution: Solution): Literal[]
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
