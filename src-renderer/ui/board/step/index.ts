import type { Filling, NotedFilling } from '@shared/board/values'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Step } from '@shared/puzzles/logic'
import { citedCells } from '@shared/puzzles/needed-steps'
import { fadeAllBut, type Overlay } from '../overlays'
import { drawAreas } from './areas'
import { drawCandidates } from './candidates'
import { drawCellOutcome, drawTrial } from './cells'

/**
 * How to show a step before it takes effect. `position` is the board as the step finds it, with the
 * candidates as its notes. The filling is that board, with whatever the step tries on it.
 */
export function drawnStep(
  puzzle: Puzzle,
  step: Step,
  position: NotedFilling,
): { filling: Filling; overlay: Overlay } {
  const { notePlace, paint } = rulesOf(puzzle)
  const { cells, placed, removed, figure = {} } = step
  const { areas = [{ cells, group: 0 }], trial = [], failure = [] } = figure
  const [values, notes] = [[...position.values], Array.from(position.notes)]
  // A digit that is placed is ringed among its candidates. Anything else has to be drawn to be seen.
  for (const [cell, value] of trial.length > 0 || notePlace ? trial : placed)
    [values[cell], notes[cell]] = [value, 1 << value]
  const changed = (placed.length > 0 && notePlace ? placed : [...placed, ...removed]).map(
    ([cell]) => cell,
  )

  const overlay: Overlay = (scene) => {
    fadeAllBut(scene, [...citedCells(step), ...changed], 0.6)
    if (figure.areas || (trial.length === 0 && !figure.links))
      drawAreas(scene, areas, paint?.(puzzle) === undefined)
    if (trial.length > 0) drawTrial(scene, trial, failure)
    const isTried = new Set(trial.map(([cell]) => cell))
    if (notePlace) drawCandidates(scene, step, (value) => notePlace(puzzle, value), isTried)
    else drawCellOutcome(scene, step, position.notes, isTried)
  }
  return { filling: { values, notes }, overlay }
}
