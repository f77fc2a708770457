import type { Marks } from '@shared/input/play'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Step } from '@shared/puzzles/logic'
import { drawnStep, litCells } from '@renderer/ui/board/step'

/** A step on the player's own board, with the candidates of the cells that it speaks of. */
export function drawnHint(
  puzzle: Puzzle,
  step: Step,
  marks: Pick<Marks, 'values' | 'notes'>,
  candidates: ArrayLike<number>,
  pointed?: number,
) {
  const changed = step.placed.length > 0 && rulesOf(puzzle).notePlace ? step.placed : step.removed
  const notes = [...marks.notes]
  for (const cell of litCells(puzzle, step)) {
    const mattering = candidates[cell] & (step.about ?? candidates[cell])
    notes[cell] = (notes[cell] & candidates[cell]) | mattering
  }
  for (const [cell] of changed) notes[cell] = candidates[cell]
  return drawnStep(puzzle, step, { values: marks.values, notes }, pointed)
}
