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
import { boardOf } from '@shared/regions/ruled-board'
import { ruleType, type Rule } from '@shared/rules'
import { solutionsOf } from '@main/engines/solutions'
import type { Budget } from '@main/solving/budget'
import { encode } from '../search/encoding'
import { randomAnswer } from './answers'
import { givensCustomOf, needsSymmetricAnswer, shareIn } from './customs'

/** What can be proved to rule out every board, before any is tried. */

/** The fewest rules that have no solution, however the board is painted. */
function clashingRules(blank: RegionPuzzle, budget: Budget): Rule[] | undefined {
  const set = ruleSetOf(blank)
  function clash(rules: Rule[]) {
    const puzzle: RegionPuzzle = { ...blank, kind: 'custom', ...set, rules }
    if (set.fill === 'numbers') return solutionsOf(encode(puzzle), 1, budget).length === 0
    // Any painting has a region, so the board has at least what one needs.
    const plain = rules.filter((rule) => !ruleType(set.fill, rule).reads(rule).includes('regions'))
    const least: Rule = { type: 'count', per: 'region', min: shareIn(puzzle).min }
    const whole = { ...puzzle, regions: puzzle.regions.map(() => 0), rules: [...plain, least] }
    return solutionsOf(encode(whole), 1, budget).length === 0
  }
  if (!clash(set.rules)) return undefined
  return set.rules.reduce((kept, rule) => {
    const fewer = kept.filter((each) => each !== rule)
    return !ruleType(set.fill, rule).largest && clash(fewer) ? fewer : kept
  }, set.rules)
}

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
  if (ruleSetOf(blank).rules.length === 0) return 'With no rules, every cell would have to be given'
  const rules = clashingRules(blank, budget)
  if (!rules) {
    const fault = symmetryFault(blank, budget)
    const nearest = fault?.nearest?.symmetry
    return (
      fault && `${fault.text}${nearest ? `; the nearest symmetry that works is ${nearest}` : ''}`
    )
  }
  const { set, words, outline } = boardOf(blank)
  const sentences = rules.flatMap((rule) =>
    ruleType(set.fill, rule).sentences([rule], words, outline),
  )
  const quoted = listed(sentences.map((sentence) => `“${sentence.slice(0, -1)}”`))
  return `No ${blank.width}×${blank.height} board can obey ${quoted}${rules.length > 1 ? ' together' : ''}`
}
