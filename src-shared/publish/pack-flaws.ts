import { colourFlaws } from './colour-flaws'
import type { Edition } from './edition'
import { fontFlaws } from './font-flaws'
import type { Publication } from './options'
import type { Flaw } from './preflight'
import { scheduleFlaws } from './schedule-flaws'
import { siteFlaws } from './site'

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
