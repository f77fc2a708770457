import type { Random } from '@shared/base/random'
import type { Budget } from '@main/solving/budget'

/** A board drawn by a style's rules. Every change follows them too, so a search cannot spoil it. */
export interface Figure {
  /** A region from 0 up for each cell. One may be missing or in pieces, and the search skips those. */
  regions: number[]
  changed(random: Random): Figure
}

/** Null if the pattern has no room for an answer. `motifs` is how many regions are to carry it. */
export type Style = (size: number, random: Random, budget: Budget, motifs: number) => Figure | null

/** Mostly one step either way, and sometimes two or three. */
export const step = (random: Random): number => random.pick([-3, -2, -1, -1, -1, 1, 1, 1, 2, 3])

/** Where each cell goes under one of the eight ways to turn or flip the board. */
export function randomTurn(size: number, random: Random): (cell: number) => number {
  const [swaps, flipsRows, flipsColumns] = [0, 1, 2].map(() => random.chance(0.5))
  return (cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size]
    const [y, x] = [flipsRows ? size - 1 - row : row, flipsColumns ? size - 1 - column : column]
    return swaps ? x * size + y : y * size + x
  }
}
