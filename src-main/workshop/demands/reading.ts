import { listed } from '@shared/base/words'
import type { KindName, Puzzle } from '@shared/kinds'
import { easiestFirst, type Ceiling, type TechniqueEntry } from '@shared/puzzles/logic'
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

/** Those that a board of this sort can use, each as hard as it is there. */
export function techniquesFor(puzzle: Puzzle): TechniqueEntry[] {
  const { reason, techniques } = kindOf(puzzle)
  const { ladder } = reason(puzzle, { isUnique: true })
  return techniques
    .flatMap((entry) => {
      const rung = ladder.find(({ name }) => name === entry.technique)
      return rung ? { ...entry, difficulty: rung.difficulty, effort: rung.effort } : []
    })
    .sort(easiestFirst)
}

/** Throws if it is neither a difficulty nor one of the kind's techniques. */
export function ceilingNamed(name: string | undefined, puzzle: Puzzle): Ceiling | undefined {
  const { upTo, ceiling } = withNamesRead<Demands>(
    { upTo: name },
    techniquesOf(puzzle.kind),
    puzzle.kind,
  )
  if (typeof ceiling !== 'object') return ceiling
  return techniquesFor(puzzle).find(({ technique }) => technique === upTo) ?? ceiling
}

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
  const usable = techniquesFor(puzzle)
  const absent = require.filter((name) => !usable.some(({ technique }) => technique === name))
  return absent.length > 0
    ? `A ${captionOf(puzzle)} of this sort is never solved with ${listed(absent, 'or')}`
    : undefined
}
