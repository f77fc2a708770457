import { GENRES, type GenreName } from '@shared/genres'
import type { RuleSet } from '@shared/genres/genre'
import type { RegionPuzzle } from '@shared/regions/puzzle'
import { boardOf, DRAWN_CLUES } from '@shared/regions/ruled-board'
import { typedRules } from '@shared/regions/typed-rules'
import { formsFor } from '@shared/rules'
import { FILLS } from '@shared/rules/rule'
import type { Kind } from '@main/interfaces/kind'
import { explainer } from './explainer'
import { generator } from './generate/generator'
import { patternsOf, techniquesAmong } from './logic/ladder'
import { RegionReasoner } from './logic/reasoner'
import { repairer } from './repair/repairer'
import { encode } from './search/encoding'

const patternsUnder = (set: RuleSet) =>
  patternsOf(set, [...typedRules(set), ...(set.fill === 'numbers' ? [DRAWN_CLUES] : [])])

/** Each rule with each choice of its parameters, alone and with all the others of its fill. */
const everySet = (): RuleSet[] =>
  FILLS.flatMap((fill) => {
    const rules = formsFor(fill)
    return [rules, ...rules.map((rule) => [rule])].map((some) => ({ fill, rules: some }))
  })

/** Only the list of techniques depends on the name. Without one, it has those of every rule. */
export function regionKind(name?: GenreName): Kind<RegionPuzzle> {
  const sets = name ? [GENRES[name]] : everySet()
  return {
    encode,
    reason: (puzzle, proved) => new RegionReasoner(boardOf(puzzle), proved),
    techniques: techniquesAmong(sets.flatMap(patternsUnder)),
    explainer,
    repairer,
    generator,
  }
}
