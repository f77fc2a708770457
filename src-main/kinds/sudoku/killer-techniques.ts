import type { Technique } from '../../solving/reasoning'
import { cageTechniques } from '../digits/logic/cage-techniques'
import { totalsTechnique } from '../digits/logic/cage-totals'
import type { DigitState } from '../digits/logic/state'

/** What cages add to the Sudoku ladder. */
export function killerTechniques(state: DigitState): Technique[] {
  if (state.board.clues.length === 0) return []
  return [
    ...cageTechniques(state, 'medium'),
    totalsTechnique(state, 'easy', 0.7, { cells: 1, houses: 1 }),
    totalsTechnique(state, 'medium', 0.5, { cells: 2, houses: 3 }),
    totalsTechnique(state, 'hard', 0.4, { cells: 3 }),
    totalsTechnique(state, 'extreme', 0.1, { cells: 5 }),
  ]
}
