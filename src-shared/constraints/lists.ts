import * as v from 'valibot'
import type { CellMap } from '@shared/base/cell-map'
import type { Grid } from '@shared/base/grid'
import { ascending, distinct, groupBy } from '@shared/base/lists'
import { capitalized, listed } from '@shared/base/words'
import { MISSING } from '@shared/board/fields'
import type { KeyRole } from '@shared/board/key-role'
import type { StatedRule } from '@shared/board/primitives'
import type { Clash, Finding, Values } from '@shared/board/values'
import { gridUnder, type ConstraintBoard, type Setting } from './constraint'
import {
  constraintRules,
  CONSTRAINTS,
  isDrawn,
  isOwn,
  type Constraint,
  type OwnConstraint,
} from './index'
import { marginPlace } from './margin'
import { brokenCells } from './places'

/** What a kind needs of its list of constraints, whatever their types. */

const TYPES = CONSTRAINTS.map(({ type }) => type)
const MOST_CONSTRAINTS = 2000

export const constraintList = v.pipe(
  v.array(
    v.variant(
      'type',
      CONSTRAINTS.map(({ type, fields }) =>
        v.looseObject({ type: v.literal(type), ...fields }, MISSING),
      ),
      ({ received }) => `is ${received}, which is none of ${listed(TYPES)}`,
    ),
    'must be a list',
  ),
  v.maxLength(MOST_CONSTRAINTS, `has more than the limit of ${MOST_CONSTRAINTS} entries`),
) as v.GenericSchema<unknown, Constraint[]>

/** A rule of the whole board is on by being listed, so a value such as `false` would mislead. */
export const hasSwitchValue = (constraint: Constraint): boolean =>
  !isDrawn(constraint) && ![undefined, true].includes(Object(constraint).value)

export function constraintsFault(
  grid: Grid,
  constraints: readonly Constraint[] = [],
  size = grid.width,
) {
  for (const [index, constraint] of constraints.entries()) {
    const { fault: faultOf, clue } = constraintRules(constraint)
    const hasStrayValue =
      typeof Object(constraint).value === 'number' && !('value' in (clue?.typed('1') ?? {}))
    const fault =
      (hasStrayValue && 'takes no value') ||
      (hasSwitchValue(constraint) &&
        'takes no value: it holds while it is listed, so remove it to switch it off') ||
      faultOf?.(constraint, grid, size)
    if (fault) return `"constraints.${index}" (${constraint.type}) ${fault}`
  }
}

export const describeConstraint = (grid: Grid, constraint: Constraint): Finding => ({
  text: constraintRules(constraint).name(constraint, grid),
  cells: constraintRules(constraint).cells(constraint, grid),
})

/** What the setter has written into it, if it takes anything. */
const clueOf = (constraint: Constraint, size: number) =>
  isOwn(constraint)
    ? constraintRules(constraint).own?.meaning(constraint)
    : constraintRules(constraint).clue?.text(constraint, size)

/** One whose clue is not written yet, and which constrains nothing. */
export const isDraft = (constraint: Constraint, size: number): boolean =>
  isDrawn(constraint) && (constraint.value === null || clueOf(constraint, size) === '')

/** Rules of the setter's own that a player could not tell apart. */
function lookAlikesIn(constraints: readonly Constraint[]): Finding[] {
  const markOf = (own: OwnConstraint) => constraintRules(own).own?.mark(own)
  return [...groupBy(constraints.filter(isOwn), markOf)]
    .filter(([, alike]) => distinct(alike.map((own) => clueOf(own, 0))).length > 1)
    .map(([mark, alike]) => ({
      text: `Different rules are marked ${mark}; start their names with different letters`,
      cells: alike.flatMap(({ cells }) => cells),
    }))
}

/** What keeps a list from being published. */
export const constraintProblems = (
  grid: Grid,
  constraints: readonly Constraint[] = [],
): Finding[] => [
  ...constraints
    .filter((constraint) => isDraft(constraint, grid.width))
    .map((draft) => {
      const { text, cells } = describeConstraint(grid, draft)
      return { text: `${capitalized(text)} has no ${isOwn(draft) ? 'pairs' : 'clue'}`, cells }
    }),
  ...lookAlikesIn(constraints),
]

/** What a person would apply in one step: a clue, or a piece of a rule that covers the board. */
export function rulesFrom(constraint: Constraint, board: ConstraintBoard): StatedRule[] {
  if (isDraft(constraint, board.size)) return []
  const rules = constraintRules(constraint)
  const reason = rules.reason(rules.name(constraint, gridUnder(board)), constraint, board.size)
  const all = rules.primitives(constraint, board)
  const pieces = isDrawn(constraint) ? [all] : all.map((primitive) => [primitive])
  return pieces.flatMap((primitives) =>
    primitives.length > 0 ? { technique: rules.label, reason, primitives } : [],
  )
}

export function constraintClashes(
  constraint: Constraint,
  board: ConstraintBoard,
  digits: Values,
): Clash[] {
  const { name } = constraintRules(constraint)
  const cells = isDraft(constraint, board.size) ? [] : brokenCells(constraint, board, digits)
  if (cells.length === 0) return []
  const grid = gridUnder(board)
  const margin =
    isInMargin(constraint) && marginPlace(grid, constraintRules(constraint).cells(constraint, grid))
  return [{ text: `The digits break ${name(constraint, grid)}`, cells, ...(margin && { margin }) }]
}

/** Whether a rule of the board holds only where there is no such clue, so that taking one away says more. */
export const isException = ({ type }: Constraint, constraints: readonly Constraint[]): boolean =>
  constraints.some((each) => constraintRules(each).exceptAt?.includes(type))

/** The list without what `kept` leaves out. An exception stays, as a draft, so that nothing new is said. */
export const withOnly = (
  constraints: readonly Constraint[],
  kept: readonly Constraint[],
): Constraint[] =>
  constraints.flatMap((each) => {
    if (kept.includes(each)) return each
    return isDrawn(each) && isException(each, kept) ? { ...each, value: null } : []
  })

export const moveConstraints = (map: CellMap, constraints: readonly Constraint[]): Constraint[] =>
  constraints.flatMap((constraint) => constraintRules(constraint).moved(constraint, map) ?? [])

/** Those that a board can hold, without the digits that it lacks. */
export const fittedTo = (
  grid: Grid,
  constraints: readonly Constraint[],
  size = grid.width,
): Constraint[] =>
  constraints
    .map((each) => constraintRules(each).withDigitsUpTo?.(each, size) ?? each)
    .filter((each) => !constraintRules(each).fault?.(each, grid, size))

/** Equal for two ways of writing one constraint. Each marked cell has its own. */
export function constraintFingerprints(constraint: Constraint, size: number): string[] {
  if (!isDrawn(constraint)) return [constraint.type]
  const { type, cells } = constraint
  const { shape, order } = constraintRules(constraint)
  const said = isDraft(constraint, size) ? '?' : (clueOf(constraint, size) ?? '')
  const ways = {
    fixed: [cells],
    'either way': [cells, cells.toReversed()],
    any: [ascending(cells)],
  }
  const places = shape === 'cell' ? cells : ways[order].map(String).sort().slice(0, 1)
  return places.map((place) => `${type} ${said} ${place}`)
}

/** In the registry's order. */
export const inOrder = (constraints: readonly Constraint[] = []): Constraint[] =>
  constraints.toSorted((a, b) => TYPES.indexOf(a.type) - TYPES.indexOf(b.type))

export const typesIn = (constraints?: readonly Constraint[]) =>
  distinct(inOrder(constraints).map(constraintRules))

/** What each type is called, and each rule of the setter's own. */
export const labelsIn = (constraints?: readonly Constraint[]): string[] =>
  distinct(
    inOrder(constraints).map(
      (each) => (isOwn(each) && each.name.trim()) || constraintRules(each).label,
    ),
  )

export const instructionsFor = (
  size: number,
  setting: Setting,
  constraints?: readonly Constraint[],
): string[] =>
  distinct([
    ...inOrder(constraints).map((each) => constraintRules(each).instruction(each, size, setting)),
    ...typesIn(constraints).flatMap(({ unlessAll }) =>
      unlessAll && !constraints?.some(({ type }) => unlessAll.types.includes(type))
        ? unlessAll.instruction
        : [],
    ),
  ])

export const isInMargin = (constraint: { type: string }): boolean =>
  ['row', 'diagonal'].includes(constraintRules(constraint).shape)

/** What a format must say that it carries. */
export const constraintFeature = (type: string): string => `the constraint "${type}"`

export const needsSudoku = (constraint: { type: string }): boolean =>
  constraintRules(constraint).needsSudoku ?? isInMargin(constraint)

export const constraintsRole = <P extends { constraints?: Constraint[] }>(
  sizeOf: (puzzle: P) => number,
): KeyRole<P> => ({
  fingerprint: (puzzle) =>
    distinct(
      puzzle.constraints?.flatMap((each) => constraintFingerprints(each, sizeOf(puzzle))) ?? [],
    ).sort(),
  features: ({ constraints }) => typesIn(constraints).map(({ type }) => constraintFeature(type)),
  shownKeys: (constraint: Constraint) => [
    'type',
    ...Object.keys(constraintRules(constraint).fields),
  ],
  isSettingItem: (constraint: Constraint) => !isDrawn(constraint),
})
