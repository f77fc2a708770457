import { cellsOf, piecesOf, square, type Grid } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import {
  regionCells,
  regionName,
  renumbered,
  type Coloured,
  type Regions,
} from '@shared/board/regions'
import { cageIndexes, cageName, type Cage } from '@shared/constraints/cage/cage'
import { CannotCarry } from '../writer'
import { placeOf } from './code'

/** These formats draw the walls between cells, and a group is whatever they enclose. */

export type Edge = readonly [number, number]

/** Between each cell and the one to its right, row by row. */
export const edgesAcross = (grid: Grid): Edge[] =>
  cellsOf(grid).flatMap((cell) => ((cell + 1) % grid.width > 0 ? [[cell, cell + 1] as const] : []))

/** Between each cell and the one below, row by row. */
export const edgesDown = ({ width, height }: Grid): Edge[] =>
  range(width * (height - 1)).map((cell) => [cell, cell + width])

export const wallsOf = (edges: Edge[], groups: Regions): boolean[] =>
  edges.map(([a, b]) => groups[a] !== groups[b])

/** Each cell's group, numbered by first appearance. */
export function groupsOf(grid: Grid, edges: Edge[], walls: boolean[]): Regions {
  const leaders = cellsOf(grid)
  const leaderOf = (cell: number): number =>
    leaders[cell] === cell ? cell : (leaders[cell] = leaderOf(leaders[cell]))
  edges.forEach(([a, b], i) => walls[i] || (leaders[leaderOf(b)] = leaderOf(a)))
  return renumbered(cellsOf(grid).map(leaderOf))
}

const isSplit = (grid: Grid, cells: number[]) => piecesOf(grid, cells).length > 1

export function refuseSplitRegions(grid: Grid, board: Coloured): void {
  for (const [region, cells] of regionCells(board.regions ?? []))
    if (isSplit(grid, cells))
      throw new CannotCarry(`a split region: ${regionName(board, region)} is in pieces`)
}

/** Refuses regions that walls would not give back, on a board that has one for each row. */
export function walledRegions(size: number, regions: Regions, colours?: unknown): Regions {
  refuseSplitRegions(square(size), { regions, colours })
  const { size: count } = regionCells(regions)
  if (count === size) return regions
  throw new CannotCarry(`a board of ${size} rows whose number of regions is ${count}`)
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
  const split = cages.find(({ cells }) => isSplit(square(size), cells))
  if (split) throw new CannotCarry(`a split cage: ${cageName(size, split)} is in pieces`)
  return indexes
}
