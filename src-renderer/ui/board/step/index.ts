import type { Filling, NotedFilling } from '@shared/board/values'
import { outlineCells } from '@shared/draw/lines'
import { fillCells } from '@shared/draw/scene'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Step } from '@shared/puzzles/logic'
import { cellsNamedIn, citedCells } from '@shared/puzzles/cited-cells'
import { gridOf } from '@shared/puzzles/puzzle'
import { clashOverlay, fadeAllBut, FOCUS_COLOUR, type Overlay } from '../overlays'
import { drawAreas } from './areas'
import { drawCandidates } from './candidates'
import { drawCellOutcome, drawTrial } from './cells'

const NAMED_WASH = 'rgba(255, 214, 0, 0.2)'

const namedCells = (puzzle: Puzzle, { text, lines = [text] }: Step) =>
  cellsNamedIn(lines.join(' '), gridOf(puzzle))

/** The cells that a step rests on or names. */
export const litCells = (puzzle: Puzzle, step: Step): number[] => [
  ...citedCells(step),
  ...namedCells(puzzle, step),
]

/**
 * How to show a step before it takes effect. `position` is the board as the step finds it, with the
 * candidates as its notes. The filling is that board, with whatever the step tries on it.
 */
export function drawnStep(
  puzzle: Puzzle,
  step: Step,
  position: NotedFilling,
  pointed?: number,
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
    const isPlain = paint?.(puzzle) === undefined
    fadeAllBut(scene, [...litCells(puzzle, step), ...changed], 0.6)
    const isOutlined = figure.areas || (trial.length === 0 && !figure.links)
    const tinted = new Set([...(isOutlined ? areas.flatMap((area) => area.cells) : []), ...failure])
    const named = namedCells(puzzle, step).filter((cell) => !tinted.has(cell))
    if (isPlain) fillCells(scene, named, NAMED_WASH)
    if (isOutlined) drawAreas(scene, areas, isPlain)
    clashOverlay(failure)(scene)
    if (trial.length > 0) drawTrial(scene, trial)
    const isTried = new Set(trial.map(([cell]) => cell))
    if (notePlace) drawCandidates(scene, step, (value) => notePlace(puzzle, value), isTried)
    else drawCellOutcome(scene, step, position.notes, isTried)
    if (pointed !== undefined) outlineCells(scene, [pointed], FOCUS_COLOUR, 2 * scene.thickLine)
  }
  return { filling: { values, notes }, overlay }
}
