import { CONSTRAINTS } from '@shared/constraints'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { rankOf, type TechniqueEntry } from '@shared/puzzles/logic'
import { entriesOf } from '@main/families/digits/logic/descriptions'
import { sudokuReasoner } from './reasoner'

/** A killer jigsaw, since that has every rung of the ladder. */
const SAMPLE: Sudoku = {
  kind: 'sudoku',
  size: 4,
  givens: new Array(16).fill(0),
  regions: [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3],
  cages: [{ cells: [0, 1], target: 3 }],
}

const ofConstraints = CONSTRAINTS.map(({ label, instruction }): TechniqueEntry => ({
  technique: label,
  difficulty: 'easy',
  text: `${instruction} The digits that this rule alone forbids are struck out.`,
}))

export const SUDOKU_TECHNIQUES: readonly TechniqueEntry[] = [
  ...entriesOf(sudokuReasoner(SAMPLE).ladder),
  ...ofConstraints,
].sort((a, b) => rankOf(a.difficulty) - rankOf(b.difficulty))
