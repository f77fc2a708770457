import { square, touchTable } from '@shared/base/grid'
import type { Cells } from '@shared/board/values'
import { CONSTRAINTS, type Constraint } from '@shared/constraints'
import type { ConstraintRules } from '@shared/constraints/constraint'
import type { Stroke, Tool, ToolState } from '@shared/input/tool'
import type { Line, LineLayer } from '@renderer/families/editor'

export interface Constrained {
  size: number
  constraints?: Constraint[]
}

export const ofShape = (shape: ConstraintRules<Constraint>['shape']) =>
  CONSTRAINTS.filter((rules) => rules.shape === shape)

export const lineTypeOf = ({ lineType }: ToolState): string => lineType ?? ofShape('line')[0].type

function withConstraints<P extends Constrained>(puzzle: P, constraints: Constraint[]): P {
  const { constraints: old, ...plain } = puzzle
  return constraints.length > 0 ? { ...puzzle, constraints } : (plain as P)
}

export const hasRule = ({ constraints = [] }: Constrained, type: string): boolean =>
  constraints.some((each) => each.type === type)

export function withRuleToggled<P extends Constrained>(puzzle: P, type: string): P {
  const others = (puzzle.constraints ?? []).filter((each) => each.type !== type)
  return withConstraints(
    puzzle,
    hasRule(puzzle, type) ? others : [...others, { type } as Constraint],
  )
}

const cellsOn = (constraint: Constraint): Cells => ('cells' in constraint ? constraint.cells : [])

const isLine = (constraint: Constraint): constraint is Line => 'cells' in constraint

export const lineLayer = <P extends Constrained>(): LineLayer<P> => ({
  read: ({ constraints = [] }) => constraints.filter(isLine),
  write: (puzzle, lines) =>
    withConstraints(puzzle, [
      ...(puzzle.constraints ?? []).filter((each) => !isLine(each)),
      ...lines,
    ]),
})

export function withoutLinesAt<P extends Constrained>(puzzle: P, cell: number): P {
  const { constraints = [] } = puzzle
  const kept = constraints.filter((each) => !cellsOn(each).includes(cell))
  return kept.length < constraints.length ? withConstraints(puzzle, kept) : puzzle
}

/** A drag from the end of a line carries it on, and a drag back along it shortens it. */
function drawLine<P extends Constrained>(pressed: P, start: number, type: string): Stroke<P> {
  const { size, constraints = [] } = pressed
  const old = constraints.findLast((each) => each.type === type && cellsOn(each).at(-1) === start)
  const others = constraints.filter((each) => each !== old)
  const cells = old ? [...cellsOn(old)] : [start]
  return (puzzle, cell) => {
    const isNext = touchTable(square(size))[cell].includes(cells[cells.length - 1])
    if (cell === cells.at(-2)) cells.pop()
    else if (isNext && !cells.includes(cell)) cells.push(cell)
    else return puzzle
    const line = { ...old, type, cells: [...cells] } as Constraint
    return withConstraints(puzzle, cells.length > 1 ? [...others, line] : others)
  }
}

export const constraintTool = <P extends Constrained>(): Tool<P> => ({
  id: 'constraints',
  label: 'Variant rules',
  key: 'V',
  hint: `Drag to draw a ${ofShape('line').length > 1 ? 'line' : ofShape('line')[0].label.toLowerCase()}. The right button removes one.`,
  crossesCorners: true,
  repeats: 'lines',
  start: (pressed, { cell, secondary }, toolState) =>
    secondary ? withoutLinesAt : drawLine(pressed, cell, lineTypeOf(toolState)),
})
