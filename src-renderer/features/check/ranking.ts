import type { Suggestion } from '@shared/puzzles/advice'

/** A one-cell region is worth three more changed cells, and a ragged cell half of one. */
export const smallAndTidy = ({ cells, roughness }: Suggestion): number =>
  cells.length + roughness / 2

const A_LEVEL = 1e6

/** The search lists the difficulties in the order that they are wanted. */
export const byLevel = (suggestion: Suggestion, all: Suggestion[]): number =>
  A_LEVEL * all.findIndex(({ difficulty }) => difficulty === suggestion.difficulty) +
  smallAndTidy(suggestion)
