import type { Suggestion } from '@shared/puzzles/advice'

/** In changed cells, a ragged cell costs a half, and a one-cell region or a need to guess three. */
export const smallAndTidy = ({ cells, roughness, difficulty }: Suggestion): number =>
  cells.length + roughness / 2 + 3 * +((difficulty ?? 'insane') === 'insane')

const A_LEVEL = 1e6

/** The search lists the difficulties in the order that they are wanted. */
export const byLevel = (suggestion: Suggestion, all: Suggestion[]): number =>
  A_LEVEL * all.findIndex(({ difficulty }) => difficulty === suggestion.difficulty) +
  smallAndTidy(suggestion)
