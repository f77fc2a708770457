import { memoizeWeakly } from '@shared/base/lists'
import { isLine, type Unit } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import { cageName } from '@shared/constraints/cage/cage'
import type { DigitBoard } from '@shared/families/digits/board'
import { distinctCages, DigitLayout, layoutOf } from '../layout'
import { indexesAt, Peers } from '../peers'

/** Cells that all hold different digits: a unit, or a killer cage. */
export interface Group {
  name: string
  cells: Cells
}

/** A board's units in the order that people look at them: boxes and regions before lines. */
export interface Geometry {
  size: number
  /** The units that hold every digit. */
  houses: readonly Unit[]
  groups: readonly Group[]
  /** For each cell, indexes into `houses`. */
  housesAt: number[][]
  peers: Peers
  /** Those that go without saying: all but the ones that a constraint adds. */
  plainPeers: Peers
}

const uncaged = memoizeWeakly(({ size, units, peers, plainPeers }: DigitLayout): Geometry => {
  const groups = [...units.filter((unit) => !isLine(unit)), ...units.filter(isLine)]
  const houses = groups.filter(({ cells }) => cells.length === size)
  const cellLists = houses.map(({ cells }) => cells)
  return { size, houses, groups, housesAt: indexesAt(size * size, cellLists), peers, plainPeers }
})

export function geometryOf(board: DigitBoard): Geometry {
  const bare = uncaged(layoutOf(board))
  const cages = distinctCages(board).map((cage) => ({ ...cage, name: cageName(board.size, cage) }))
  if (cages.length === 0) return bare
  const peers = bare.peers.with(cages)
  const plainPeers = bare.plainPeers === bare.peers ? peers : bare.plainPeers.with(cages)
  return { ...bare, groups: [...bare.groups, ...cages], peers, plainPeers }
}
