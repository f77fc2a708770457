import { CONSTRAINTS } from '@shared/constraints'
import { sampleOf } from '@shared/constraints/places'
import { constraintTypesOf } from '@shared/kinds/sudoku/options'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { rankOf, type TechniqueEntry } from '@shared/puzzles/logic'
import { entriesOf } from '@main/families/digits/logic/descriptions'
import { sudokuReasoner } from './reasoner'

const CLASSIC: Sudoku = { kind: 'sudoku', size: 4, givens: new Array(16).fill(0) }

/** What each variant adds to a classic board, and so to its ladder. */
const VARIANTS = {
  jigsaw: { regions: [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3] },
  killer: { cages: [{ cells: [0, 1], target: 3 }] },
}
const CONSTRAINED = { constraints: [sampleOf(CONSTRAINTS[0])] }

const ladderWith = (parts: Partial<Sudoku>) =>
  sudokuReasoner({ ...CLASSIC, ...parts }, { isUnique: true }).ladder

const ofConstraints = CONSTRAINTS.map((rules): TechniqueEntry => ({
  technique: rules.label,
  difficulty: 'easy',
  isOfConstraint: true,
  text: `${rules.own ? 'The setter chooses which pairs of digits may be neighbours.' : rules.instruction(sampleOf(rules), 9, {})} The digits that this rule alone forbids are struck out.`,
}))

const ownerOf = (technique: string) => CONSTRAINTS.find(({ label }) => label === technique)

export const SUDOKU_TECHNIQUES: readonly TechniqueEntry[] = [
  ...entriesOf(
    ladderWith({ ...VARIANTS.jigsaw, ...VARIANTS.killer, ...CONSTRAINED }).filter(
      ({ name }) => !ownerOf(name),
    ),
  ),
  ...ofConstraints,
].sort((a, b) => rankOf(a.difficulty) - rankOf(b.difficulty))

/** Why a required technique has no place on the board that is asked for. */
export function unmetNeed(request: GenerateRequest): string | undefined {
  const { require = [], variant } = request
  const types = constraintTypesOf(request)
  for (const required of require) {
    const owner = ownerOf(required)
    if (owner?.own) return `${required} is the step of a constraint that only a setter can define`
    if (owner && !types.includes(owner))
      return `${required} is a constraint’s step; ask for the constraint ${owner.type}`
    const isUsedWith = (parts: Partial<Sudoku>) =>
      ladderWith(parts).some(({ name }) => name === required)
    if (owner || isUsedWith(types.length > 0 ? CONSTRAINED : {})) continue
    const [needed] = Object.entries(VARIANTS).find(([, parts]) => isUsedWith(parts)) ?? []
    if (!needed) return `${required} is used only in a Sudoku with constraints; ask for some`
    if (needed !== variant)
      return `${required} is used only in a ${needed} Sudoku; ask for the ${needed} variant`
  }
}
