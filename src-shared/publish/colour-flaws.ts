import { sharedColours } from '@shared/draw/alike-colours'
import { rulesOf } from '@shared/kinds'
import type { Edition } from './edition'
import { isForWeb, type Publication } from './options'
import type { Flaw } from './preflight'

/** Regions of one colour, wherever colours are shown. A page shows them whatever the ink. */
export function colourFlaws(as: Publication | undefined, { pack, options }: Edition): Flaw[] {
  if (!isForWeb(as) && options.monochrome) return []
  return pack.puzzles.flatMap((puzzle, index) => {
    const paint = rulesOf(puzzle).paint?.(puzzle)
    return paint ? sharedColours(paint).map(({ text }) => ({ stops: true, text, index })) : []
  })
}
