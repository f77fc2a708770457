import { sharedColours } from '@shared/draw/alike-colours'
import { rulesOf } from '@shared/kinds'
import type { Edition } from './edition'
import { fontFlaws } from './font-flaws'
import { isForWeb, type Publication } from './options'
import type { Flaw } from './preflight'
import { scheduleFlaws } from './schedule-flaws'
import { siteFlaws } from './site'

/** Regions of one colour, wherever colours are shown. A page shows them whatever the ink. */
function colourFlaws(as: Publication, { pack, options }: Edition): Flaw[] {
  if (!isForWeb(as) && options.monochrome) return []
  return pack.puzzles.flatMap((puzzle, index) => {
    const paint = rulesOf(puzzle).paint?.(puzzle)
    return paint ? sharedColours(paint).map(({ text }) => ({ stops: true, text, index })) : []
  })
}

/** All that can be found with no proof and no layout. */
export const packFlaws = (
  as: Publication,
  edition: Edition,
  numberOf: (index: number) => number,
): Flaw[] => [
  ...colourFlaws(as, edition),
  ...fontFlaws(as, edition),
  ...scheduleFlaws(edition.pack.puzzles, numberOf),
  ...(as === 'html' ? siteFlaws(edition) : []),
]
