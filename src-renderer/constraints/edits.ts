import * as v from 'valibot'
import { neighbourTable } from '@shared/base/grid'
import { sameList } from '@shared/base/lists'
import { withDesign } from '@shared/board/design'
import {
  constraintRules,
  type CONSTRAINTS,
  isDrawn,
  isOwn,
  type Constraint,
  type DrawnConstraint,
} from '@shared/constraints'
import type { Shape } from '@shared/constraints/constraint'
import { isInMargin } from '@shared/constraints/lists'
import type { ToolState } from '@shared/input/tool'
import { isErasing, typedAt } from '@shared/input/typing'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { gridOf, puzzleSchema } from '@shared/puzzles/puzzle'
import type { LineLayer } from '@renderer/families/editor'

export type Constrained = Puzzle & { constraints?: Constraint[] }

/** The types of constraint that a kind takes. */
export type Offered = typeof CONSTRAINTS

export const ofShape = (offered: Offered, ...shapes: Shape[]): Offered =>
  offered.filter(({ shape }) => shapes.includes(shape))

export const inHand = (offered: Offered, { constraintType }: ToolState) =>
  offered.find(({ type }) => type === constraintType) ?? ofShape(offered, 'line')[0]

/** The largest digit that a clue can speak of. A board that is hardly painted is given a few. */
export const digitsOn = (puzzle: Puzzle): number =>
  Math.max(rulesOf(puzzle).play.digits?.largest(puzzle) ?? 0, 4)

const fits = (puzzle: Constrained, constraint: Constraint) =>
  v.is(puzzleSchema, { ...puzzle, constraints: [constraint] })

export const drawnOn = ({ constraints = [] }: Constrained): DrawnConstraint[] =>
  constraints.filter(isDrawn)

export const keyOf = ({ type, cells }: DrawnConstraint): string => `${type} ${cells}`

export const chosenOn = (puzzle: Constrained, { chosen }: ToolState): DrawnConstraint | undefined =>
  drawnOn(puzzle).findLast((each) => keyOf(each) === chosen)

/** Leaves out any that does not fit the board, such as a line of one cell. */
export function withConstraints<P extends Constrained>(puzzle: P, all: Constraint[]): P {
  const { constraints: old = [] } = puzzle
  const constraints = all.flatMap((each) => {
    if (old.includes(each) || fits(puzzle, each)) return each
    // Unlike a clue, a table says the same without the digits that the board lacks.
    const fewer = isOwn(each) && constraintRules(each).withDigitsUpTo?.(each, digitsOn(puzzle))
    return fewer && fits(puzzle, fewer) ? fewer : []
  })
  return sameList(old, constraints) ? puzzle : withDesign(puzzle, 'constraints', constraints)
}

/** Puts what `change` gives in the place of each constraint. */
export const withEachChanged = <P extends Constrained>(
  puzzle: P,
  change: (each: Constraint) => Constraint | [],
): P => withConstraints(puzzle, (puzzle.constraints ?? []).flatMap(change))

export const without = <P extends Constrained>(puzzle: P, dropped: readonly Constraint[]): P =>
  withEachChanged(puzzle, (each) => (dropped.includes(each) ? [] : each))

export const hasRule = ({ constraints = [] }: Constrained, type: string): boolean =>
  constraints.some((each) => each.type === type)

export function withRuleToggled<P extends Constrained>(puzzle: P, type: string): P {
  const others = (puzzle.constraints ?? []).filter((each) => each.type !== type)
  return withConstraints(
    puzzle,
    hasRule(puzzle, type) ? others : [...others, { type } as Constraint],
  )
}

export const lineLayer = <P extends Constrained>(): LineLayer<P> => ({
  read: drawnOn,
  write: (puzzle, lines) =>
    withConstraints(puzzle, [
      ...(puzzle.constraints ?? []).filter((each) => !isDrawn(each)),
      ...lines,
    ]),
})

/** Takes off what is drawn in a cell. A mark that is on other cells too stays on those. */
export const withCellCleared = <P extends Constrained>(puzzle: P, cell: number): P =>
  withEachChanged(puzzle, (each) => {
    if (!isDrawn(each) || isInMargin(each) || !each.cells.includes(cell)) return each
    const isSet = ['cell', 'area'].includes(constraintRules(each).shape)
    return isSet ? { ...each, cells: each.cells.filter((other) => other !== cell) } : []
  })

/** Unchanged if the figures make no clue that fits. */
export function withClue<P extends Constrained>(
  puzzle: P,
  clued: DrawnConstraint,
  figures: string,
): P {
  const rules = constraintRules(clued)
  const keys = Object.entries({ ...clued, ...rules.clue?.typed(figures) })
  const next = Object.fromEntries(
    keys.filter(([, value]) => value !== undefined),
  ) as unknown as Constraint
  return fits(puzzle, next)
    ? withEachChanged(puzzle, (each) => (each === clued ? next : each))
    : puzzle
}

/** A press in the margin leaves the cursor beside a diagonal's first cell. */
const isAt = (drawn: DrawnConstraint, cell: number, puzzle: Puzzle) =>
  drawn.cells.includes(cell) ||
  (isInMargin(drawn) && neighbourTable(gridOf(puzzle))[drawn.cells[0]].includes(cell))

/** Figures go to the chosen constraint if it needs a clue, and Delete removes it. Null passes a key on. */
export function typeAtChosen<P extends Constrained>(
  puzzle: P,
  key: string,
  cell: number,
  toolState: ToolState,
): P | null {
  const chosen = chosenOn(puzzle, toolState)
  if (!chosen || !isAt(chosen, cell, puzzle)) return null
  const takesFigures = constraintRules(chosen).clue?.of !== undefined
  const typed = typedAt(toolState, cell)
  if (isErasing(key) && !(key === 'Backspace' && typed)) return without(puzzle, [chosen])
  if (!takesFigures || !/^(\d+|Backspace)$/.test(key)) return null
  const text = key === 'Backspace' ? typed.slice(0, -1) : typed + key
  toolState.typed = { cell, text }
  return withClue(puzzle, chosen, text)
}
