import { piecesOf, square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { regionCells, regionName, renumbered, type Regions } from '@shared/board/regions'
import { cageIndexes, cageName, type Cage } from '@shared/constraints/cage/cage'
import { CannotCarry } from '../writer'
import { placeOf } from './code'

/** These formats draw the walls between cells, and a group is whatever they enclose. */

export type Edge = readonly [number, number]

/** Between each cell and the one to its right, row by row. */
export const edgesAcross = (size: number): Edge[] =>
  range(size * size).flatMap((cell) => (cell % size < size - 1 ? [[cell, cell + 1] as const] : []))

/** Between each cell and the one below, row by row. */
export const edgesDown = (size: number): Edge[] =>
  range(size * (size - 1)).map((cell) => [cell, cell + size])

export const wallsOf = (edges: Edge[], groups: Regions): boolean[] =>
  edges.map(([a, b]) => groups[a] !== groups[b])

/** Each cell's group, numbered by first appearance. */
export function groupsOf(size: number, edges: Edge[], walls: boolean[]): Regions {
  const leaders = range(size * size)
  const leaderOf = (cell: number): number =>
    leaders[cell] === cell ? cell : (leaders[cell] = leaderOf(leaders[cell]))
  edges.forEach(([a, b], i) => walls[i] || (leaders[leaderOf(b)] = leaderOf(a)))
  return renumbered(range(size * size).map(leaderOf))
}

const isSplit = (size: number, cells: number[]) => piecesOf(square(size), cells).length > 1

/** Refuses regions that walls would not give back. */
export function walledRegions(size: number, regions: Regions, colours?: unknown): Regions {
  const groups = regionCells(regions)
  for (const [region, cells] of groups) {
    if (isSplit(size, cells)) {
      throw new CannotCarry(
        `a split region: ${regionName({ regions, colours }, region)} is in pieces`,
      )
    }
  }
  if (groups.size === size) return regions
  throw new CannotCarry(`a board of ${size} rows whose number of regions is ${groups.size}`)
}

export function targetOf(size: number, cage: Cage): number {
  if (cage.target !== null) return cage.target
  throw new CannotCarry(`a cage with no clue: ${cageName(size, cage)}`)
}

/** Each cell's cage. Refuses cages that walls would not give back. */
export function walledCages(size: number, cages: Cage[]): Regions {
  const indexes = cageIndexes(size, cages)
  const uncaged = indexes.indexOf(null)
  if (uncaged >= 0) throw new CannotCarry(`a cell in no cage: ${placeOf(size, uncaged)}`)
  const split = cages.find(({ cells }) => isSplit(size, cells))
  if (split) throw new CannotCarry(`a split cage: ${cageName(size, split)} is in pieces`)
  return indexes
}
