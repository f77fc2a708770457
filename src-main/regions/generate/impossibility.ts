import { Random } from '@shared/base/random'
import { listed } from '@shared/base/words'
import { symmetryOf } from '@shared/board/design'
import {
  imagesOf,
  orbitOf,
  suitsGrid,
  SYMMETRY_LABELS,
  SYMMETRY_NAMES,
  type SymmetryName,
} from '@shared/board/symmetry'
import { cluesOn } from '@shared/regions/clues'
import { ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { sentenceOf } from '@shared/regions/text'
import type { Rule } from '@shared/rules'
import type { Budget } from '@main/solving/budget'
import { fewestRules, underRules } from '../search/clashing-rules'
import { randomAnswer } from './answers'
import { mayBeObeyed } from './contradiction'
import { givensCustomOf, needsSymmetricAnswer } from './customs'

/** What can be proved to rule out every board, before any is tried. */

/** Why the walls cannot have a symmetry, and the nearest that they could. */
export function symmetryFault(puzzle: RegionPuzzle, budget: Budget) {
  const symmetry = symmetryOf(puzzle, puzzle)
  if (!symmetry || givensCustomOf(puzzle) === 'usual') return undefined
  const { holes = [] } = puzzle
  const blank = { ...puzzle, regions: puzzle.regions.map(() => null) }
  const suitsHoles = (name: SymmetryName) =>
    holes.every((hole) =>
      orbitOf(imagesOf(puzzle, name), hole).every((cell) => holes.includes(cell)),
    )
  const suitsAnswer = (name: SymmetryName) =>
    !needsSymmetricAnswer(puzzle) ||
    cluesOn(puzzle).length > 0 ||
    randomAnswer(blank, { random: new Random(1), images: imagesOf(puzzle, name) }, budget) !== null
  const allows = (name: SymmetryName) =>
    suitsGrid(name, puzzle) && suitsHoles(name) && suitsAnswer(name)
  if (allows(symmetry)) return undefined
  const [label, nearest] = [SYMMETRY_LABELS[symmetry], SYMMETRY_NAMES.find(allows)]
  return {
    text: suitsHoles(symmetry)
      ? `This board cannot be unique with ${label} symmetry, since the image of each solution is a second solution`
      : `The holes do not have ${label} symmetry`,
    nearest: nearest && { ...puzzle, symmetry: nearest },
  }
}

export function impossibility(blank: RegionPuzzle, budget: Budget): string | undefined {
  const set = ruleSetOf(blank)
  if (set.rules.length === 0) return 'With no rules, every cell would have to be given'
  const clash = (rules: Rule[]) => mayBeObeyed(underRules(blank, rules), budget) === false
  if (!clash(set.rules)) {
    const fault = symmetryFault(blank, budget)
    const nearest = fault?.nearest?.symmetry
    return (
      fault && `${fault.text}${nearest ? `; the nearest symmetry that works is ${nearest}` : ''}`
    )
  }
  const rules = fewestRules(set, clash)
  const quoted = listed(rules.map((rule) => `“${sentenceOf(set, rule, blank).slice(0, -1)}”`))
  const board = blank.holes?.length ? 'board of this shape' : `${blank.width}×${blank.height} board`
  return `No ${board} can obey ${quoted}${rules.length > 1 ? ' together' : ''}`
}
