import { listed } from '@shared/base/words'
import type { KindName, Puzzle } from '@shared/kinds'
import type { TechniqueEntry } from '@shared/puzzles/logic'
import {
  hasDemands,
  levelOf,
  demandsFault,
  withNamesRead,
  type Demands,
} from '@shared/puzzles/demands'
import { captionOf } from '@shared/puzzles/puzzle'
import { kindOf } from '@main/kinds'

export const techniquesOf = (kind: KindName): readonly TechniqueEntry[] =>
  kindOf({ kind }).techniques

/** The demands with names in their usual spelling, and their level. Throws if they conflict. */
export function withDemandsRead<O extends Demands>(asked: O, kind: KindName): O {
  if (!hasDemands(asked)) return asked
  const techniques = techniquesOf(kind)
  const demands = withNamesRead(asked, techniques, kind)
  const fault = demandsFault(demands, techniques)
  if (fault) throw new Error(fault)
  return { ...demands, difficulty: levelOf(demands, techniques) }
}

/** Why no puzzle of this one's sort can meet the demands, if a technique is only for other sorts. */
export function ladderFault(puzzle: Puzzle, { require = [] }: Demands): string | undefined {
  if (require.length === 0) return undefined
  const { ladder } = kindOf(puzzle).reason(puzzle, { isUnique: true })
  const absent = require.filter((name) => !ladder.some((technique) => technique.name === name))
  return absent.length > 0
    ? `A ${captionOf(puzzle)} of this sort is never solved with ${listed(absent, 'or')}`
    : undefined
}
