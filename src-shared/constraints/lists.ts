import * as v from 'valibot'
import type { CellMap } from '@shared/base/cell-map'
import { square, type Grid } from '@shared/base/grid'
import { listed } from '@shared/base/words'
import { MISSING } from '@shared/board/fields'
import type { Rule } from '@shared/board/primitives'
import type { Finding, Values } from '@shared/board/values'
import type { ConstraintBoard } from './constraint'
import { constraintRules, CONSTRAINTS, type Constraint } from './index'

/** What a kind needs of its list of constraints, whatever their types. */

const TYPES = CONSTRAINTS.map(({ type }) => type)

export const constraintList = v.array(
  v.variant(
    'type',
    CONSTRAINTS.map(({ type, fields }) =>
      v.looseObject({ type: v.literal(type), ...fields }, MISSING),
    ),
    ({ received }) => `must be ${listed(TYPES, 'or')}, not ${received}`,
  ),
  'must be a list',
) as v.GenericSchema<unknown, Constraint[]>

export function constraintsFault(grid: Grid, constraints: readonly Constraint[] = []) {
  for (const [index, constraint] of constraints.entries()) {
    const fault = constraintRules(constraint).fault?.(constraint, grid)
    if (fault) return `"constraints.${index}" (${constraint.type}) ${fault}`
  }
}

export const describeConstraint = (grid: Grid, constraint: Constraint): Finding => ({
  text: constraintRules(constraint).name(constraint, grid),
  cells: constraintRules(constraint).cells(constraint, grid),
})

export function ruleOf(constraint: Constraint, board: ConstraintBoard): Rule {
  const { label, name, reason, primitives } = constraintRules(constraint)
  return {
    technique: label,
    reason: reason(name(constraint, square(board.size))),
    primitives: primitives(constraint, board),
  }
}

export function constraintClashes(
  constraint: Constraint,
  board: ConstraintBoard,
  digits: Values,
): Finding[] {
  const { brokenCells, name } = constraintRules(constraint)
  const cells = brokenCells(constraint, board, digits)
  if (cells.length === 0) return []
  return [{ text: `The digits break ${name(constraint, square(board.size))}`, cells }]
}

export const moveConstraints = (map: CellMap, constraints: readonly Constraint[]): Constraint[] =>
  constraints.flatMap((constraint) => constraintRules(constraint).moved(constraint, map) ?? [])

export function constraintFingerprint(constraint: Constraint): string {
  const values: Record<string, unknown> = { ...constraint }
  const keys = ['type', ...Object.keys(constraintRules(constraint).fields)]
  return JSON.stringify(keys.map((key) => values[key]))
}

/** The types that are in use, in the registry's order. */
export const typesIn = (constraints: readonly Constraint[] = []) =>
  CONSTRAINTS.filter(({ type }) => constraints.some((each) => each.type === type))
