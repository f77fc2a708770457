import { listed } from '@shared/base/words'
import type { KindName, Puzzle } from '@shared/kinds'
import type { TechniqueEntry } from '@shared/puzzles/logic'
import {
  isMadeToOrder,
  levelOf,
  orderFault,
  withNamesRead,
  type Order,
} from '@shared/puzzles/order'
import { captionOf } from '@shared/puzzles/puzzle'
import { kindOf } from '@main/kinds'

export const techniquesOf = (kind: KindName): readonly TechniqueEntry[] =>
  kindOf({ kind }).techniques

/** The order with its names in their usual spelling, and its level. Throws if it contradicts itself. */
export function withOrderRead<O extends Order>(asked: O, kind: KindName): O {
  if (!isMadeToOrder(asked)) return asked
  const techniques = techniquesOf(kind)
  const order = withNamesRead(asked, techniques, kind)
  const fault = orderFault(order, techniques)
  if (fault) throw new Error(fault)
  return { ...order, difficulty: levelOf(order, techniques) }
}

/** Why no puzzle of this one's sort can meet the order, if a technique is only for other sorts. */
export function ladderFault(puzzle: Puzzle, { require = [] }: Order): string | undefined {
  if (require.length === 0) return undefined
  const { ladder } = kindOf(puzzle).reason(puzzle, { isUnique: true })
  const absent = require.filter((name) => !ladder.some((technique) => technique.name === name))
  return absent.length > 0
    ? `A ${captionOf(puzzle)} of this sort is never solved with ${listed(absent, 'or')}`
    : undefined
}
