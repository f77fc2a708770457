import { listed, plural } from '@shared/base/words'
import { symmetryOf } from '@shared/board/design'
import { imagesOf, isPartitionSymmetric } from '@shared/board/symmetry'
import { rulesOf } from '@shared/kinds'
import type { Advice } from '@shared/puzzles/advice'
import { gridOf } from '@shared/puzzles/puzzle'
import { regionsOf } from '@main/families/regions/painting'
import { partsOfType } from '@main/interfaces/explainer'
import { kindOf } from '@main/kinds'
import { stopReason } from '@main/solving/budget'
import { clashIn } from './obstacles'
import type { Session } from './session'

/** Says why a draft could not be finished as it was drawn, and which regions had to grow. */
export function withGrowthNoted({ original, repairer, budget }: Session, advice: Advice): Advice {
  const [best] = advice.suggestions
  if (!best || regionsOf(original).length === 0 || repairer.undrawn(original).length === 0)
    return advice
  const [before, after] = [regionsOf(original), regionsOf(best.puzzle)]
  const growths = partsOfType(kindOf(original).explainer.parts(original), 'region').flatMap(
    ({ text, cells }) => {
      const region = before[cells[0]]
      const gained = after.filter((each, cell) => each === region && before[cell] !== region).length
      return gained > 0 ? [`${text} by ${plural(gained, 'cell')}`] : []
    },
  )
  let reason: string | undefined
  stopReason(() => (reason = clashIn(original, budget)?.reason))
  if (!reason) return advice
  const growing = growths.length > 0 ? ` This grows ${listed(growths)}.` : ''
  return { ...advice, note: `The sketch could not stay as it was: ${reason}.${growing}` }
}

/** Says so if a symmetry was asked for, and the regions could not be given it. */
export function withAsymmetryNoted({ original, repairer }: Session, advice: Advice): Advice {
  const [best] = advice.suggestions
  const symmetry = symmetryOf(original, gridOf(original))
  if (!best || !symmetry || repairer.undrawn(original).length === 0) return advice
  const regions = regionsOf(best.puzzle)
  if (isPartitionSymmetric(imagesOf(gridOf(original), symmetry), regions)) return advice
  const givens =
    'givens' in rulesOf(original).keys && 'The givens are symmetric, but the regions are not.'
  return { ...advice, note: givens || 'No finished board was found with symmetric regions.' }
}
