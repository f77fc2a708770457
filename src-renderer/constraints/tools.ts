import { Spline } from '@lucide/svelte'
import { CONSTRAINTS } from '@shared/constraints'
import { isInMargin } from '@shared/constraints/lists'
import { MARGIN_CELLS } from '@shared/constraints/marks'
import { fillCells } from '@shared/draw/scene'
import type { Press, Stroke, ToolState } from '@shared/input/tool'
import { gridOf } from '@shared/puzzles/puzzle'
import type { Choice, EditorTool } from '@renderer/families/editor'
import {
  chosenOn,
  drawnOn,
  hasRule,
  inHand,
  withCellCleared,
  withRuleToggled,
  without,
  type Constrained,
  type Offered,
} from './edits'
import { ruleInHand } from './own-rules'
import { DRAWINGS, seenFrom } from './strokes'

export const CONSTRAINT_TOOL = 'constraints'
export const CHOSEN_WASH = 'rgba(84, 64, 208, 0.13)'

const drawingOf = (shape: string) => DRAWINGS[shape as keyof typeof DRAWINGS]

/** Clears the margin if the press is there, and otherwise each cell by `clear`. */
export function erasing<P extends Constrained>(
  pressed: P,
  press: Press,
  clear: Stroke<P>,
): Stroke<P> {
  const { x, y } = press.at ?? { x: 0, y: 0 }
  const { width, height } = gridOf(pressed)
  if (Math.min(x, y) >= 0 && x < width && y < height) return clear
  const clues = seenFrom(pressed, press, drawnOn(pressed).filter(isInMargin), ({ cells }) => cells)
  return (puzzle) => without(puzzle, clues)
}

export const constraintTool = <P extends Constrained>(
  offered: Offered = CONSTRAINTS,
): EditorTool<P> => ({
  id: CONSTRAINT_TOOL,
  label: 'Variant rules',
  key: 'V',
  icon: Spline,
  hint: (toolState) => drawingOf(inHand(offered, toolState).shape).hint,
  crossesCorners: true,
  takesMargin: offered.some(isInMargin),
  border: (toolState) => (isInMargin(inHand(offered, toolState)) ? MARGIN_CELLS : 0),
  repeats: 'lines',

  start(pressed, press, toolState) {
    if (press.secondary) return erasing(pressed, press, withCellCleared)
    const rules = inHand(offered, toolState)
    const ownRule = ruleInHand(pressed, toolState)
    return drawingOf(rules.shape).draw({ pressed, press, rules, ownRule, toolState })
  },

  overlay(puzzle, toolState) {
    const chosen = chosenOn(puzzle, toolState)
    return chosen && ((scene) => fillCells(scene, [...new Set(chosen.cells)], CHOSEN_WASH))
  },
})

export const constraintChoices = <P extends Constrained>(
  puzzle: P,
  toolState: ToolState,
  edit: (puzzle: P) => void,
  offered: Offered = CONSTRAINTS,
): Choice[] =>
  offered.map(({ type, label, shape }) => ({
    toolId: CONSTRAINT_TOOL,
    ...(shape === 'global'
      ? {
          label: `Turn ${hasRule(puzzle, type) ? 'off' : 'on'}: ${label}`,
          choose: () => edit(withRuleToggled(puzzle, type)),
        }
      : {
          label: `Draw: ${label}`,
          choose: () => Object.assign(toolState, { constraintType: type, chosen: undefined }),
        }),
  }))
