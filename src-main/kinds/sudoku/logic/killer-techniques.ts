import { cageTechniques } from '@main/families/digits/logic/cage-techniques'
import { totalsTechnique } from '@main/families/digits/logic/cage-totals'
import type { DigitState } from '@main/families/digits/logic/state'
import type { Technique } from '@main/solving/reasoning'

/** What cages add to the Sudoku ladder. */
export function killerTechniques(state: DigitState): Technique[] {
  if (state.board.cages.length === 0) return []
  return [
    ...cageTechniques(state, 'medium'),
    totalsTechnique(state, 'easy', 0.7, { cells: 1, houses: 1 }),
    totalsTechnique(state, 'medium', 0.5, { cells: 2, houses: 3 }),
    totalsTechnique(state, 'hard', 0.4, { cells: 3 }),
    totalsTechnique(state, 'extreme', 0.1, { cells: 5 }),
  ]
}
