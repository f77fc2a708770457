import { listed, plural } from '@shared/base/words'
import { isPartitionSymmetric } from '@shared/board/symmetry'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { regionsOf } from '@main/families/regions/painting'
import { imagesFor } from '@main/families/symmetry'
import { stopReason } from '@main/solving/budget'
import { clashIn, regionPartsOf } from './obstacles'
import type { Session } from './session'

/** Why a draft could not be finished as it was drawn, and which regions had to grow. */
function growthNote({ original, budget }: Session, finished: Puzzle): string | undefined {
  let reason: string | undefined
  stopReason(() => (reason = clashIn(original, budget)?.reason))
  const [before, after] = [original, finished].map(regionsOf)
  const growths = regionPartsOf(original).flatMap(({ text, region }) => {
    const gained = after.filter((each, cell) => each === region && before[cell] !== region).length
    return gained > 0 ? [`${text} by ${plural(gained, 'cell')}`] : []
  })
  const growing = growths.length > 0 ? ` This grows ${listed(growths)}.` : ''
  return reason && `The sketch could not stay as it was: ${reason}.${growing}`
}

function asymmetryNote({ original }: Session, finished: Puzzle): string | undefined {
  if (isPartitionSymmetric(imagesFor(original), regionsOf(finished))) return undefined
  return 'givens' in rulesOf(original).keys
    ? 'The givens are symmetric, but the regions are not.'
    : 'No finished board was found with symmetric regions.'
}

/** What had to give way when a half-painted board was finished. */
export function noteOn(session: Session, finished: Puzzle): string | undefined {
  const { original, repairer } = session
  if (regionsOf(original).length === 0 || repairer.undrawn(original).length === 0) return undefined
  return growthNote(session, finished) ?? asymmetryNote(session, finished)
}
