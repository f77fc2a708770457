import { groupBy } from '@shared/base/lists'
import type { TechniqueEntry } from '@shared/puzzles/logic'
import type { Technique } from './reasoning'

/** Each name on a ladder once, at its easiest level, with what `texts` says of it. */
export const techniqueList = (
  ladder: readonly Pick<Technique, 'name' | 'difficulty' | 'effort'>[],
  texts: Readonly<Partial<Record<string, string>>>,
): TechniqueEntry[] =>
  [...groupBy(ladder, ({ name }) => name)].map(([technique, [{ difficulty, effort }]]) => {
    const text = texts[technique]
    if (!text) throw new Error(`The technique "${technique}" has no description`)
    return { technique, difficulty, effort, text }
  })
