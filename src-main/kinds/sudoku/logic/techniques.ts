import { square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { CONSTRAINTS, type Constraint } from '@shared/constraints'
import type { ConstraintRules } from '@shared/constraints/constraint'
import { blankOn, placesAt, sampleOf } from '@shared/constraints/places'
import { sudokuRules } from '@shared/kinds/sudoku'
import { constraintTypesOf } from '@shared/kinds/sudoku/options'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { easiestFirst, type TechniqueEntry } from '@shared/puzzles/logic'
import { DESCRIPTIONS } from '@main/families/digits/logic/descriptions'
import { techniqueList } from '@main/solving/reasoning'
import { sudokuReasoner } from './reasoner'

type Rules = ConstraintRules<Constraint>

const SIZE = 6

/** What each variant adds to a classic board, and so to its ladder. */
const VARIANTS: Partial<Record<string, Partial<Sudoku>>> = {
  jigsaw: { regions: range(SIZE ** 2).map((cell) => cell % SIZE) },
  killer: { cages: [{ cells: [0, 1], target: 3 }] },
}

/** One that is no draft, and so has steps. A line runs from one box into the next. */
function specimenOf(rules: Rules): Constraint {
  if (rules.shape === 'global') return sampleOf(rules)
  const cells = placesAt(rules, 0, SIZE).at(0) ?? [1, 2, 3]
  const held = cells.map((_, i) => i + 1)
  return {
    ...blankOn(rules, cells),
    ...rules.clue?.of?.(held, SIZE),
    ...(rules.own && { pairs: [[1, 2]] }),
  } as Constraint
}

const boardWith = (types: readonly Rules[], ...variants: (string | undefined)[]): Sudoku =>
  Object.assign(
    { ...sudokuRules.blank(square(SIZE)), constraints: types.map(specimenOf) },
    ...variants.map((variant = '') => VARIANTS[variant]),
  )

/** A board with the same ladder as the puzzles of a request. */
export const specimenFor = (request: GenerateRequest): Sudoku =>
  boardWith(constraintTypesOf(request), request.variant)

const ladderOf = (board: Sudoku) => sudokuReasoner(board, { isUnique: true }).ladder

const stepsOf = (rules: Rules) => [
  {
    technique: rules.label,
    text: `${rules.own ? 'The setter chooses which pairs of digits may be neighbours.' : rules.instruction(sampleOf(rules), 9, {})} The digits that this rule alone forbids are ruled out.`,
  },
  ...Object.values(rules.steps ?? {}),
]

const ownerOf = (name: string) =>
  CONSTRAINTS.find((rules) => stepsOf(rules).some(({ technique }) => technique === name))

export const SUDOKU_TECHNIQUES: readonly TechniqueEntry[] = techniqueList(
  [...ladderOf(boardWith(CONSTRAINTS)), ...ladderOf(boardWith([], ...Object.keys(VARIANTS)))].sort(
    easiestFirst,
  ),
  {
    ...DESCRIPTIONS,
    ...Object.fromEntries(
      CONSTRAINTS.flatMap(stepsOf).map(({ technique, text }) => [technique, text]),
    ),
  },
).map((entry) => (ownerOf(entry.technique) ? { ...entry, isOfConstraint: true } : entry))

/** Why a required technique has no place on the board that is asked for. */
export function unmetNeed(request: GenerateRequest): string | undefined {
  for (const required of request.require ?? []) {
    const isUsedOn = (board: Sudoku) => ladderOf(board).some(({ name }) => name === required)
    const owner = ownerOf(required)
    if (owner?.own) return `${required} is the step of a constraint that only a setter can define`
    if (isUsedOn(specimenFor(request))) continue
    if (owner) return `${required} is a constraint’s step; ask for the constraint ${owner.type}`
    const needed = Object.keys(VARIANTS).find((variant) => isUsedOn(boardWith([], variant)))
    if (needed)
      return `${required} is used only in a ${needed} Sudoku; ask for the ${needed} variant`
    return request.constraints
      ? `${required} is not used with these constraints; ask for others`
      : `${required} is used only in a Sudoku with constraints; ask for some`
  }
}
